// The board on the page, for play, the editor and diagrams. It knows no rule: it shows a view.
/** @import { Cage, Cell, Mask, Puzzle } from "../game/types.js" */
import { bit, boxOf, CELLS, cageOf, DIGITS, digitsOf, HOUSES } from "../game/grid.js";
import { el, set, svg } from "../ui/dom.js";
import { cellName, rowName, say } from "../ui/words.js";
import { outline, tints } from "./cages.js";

/**
 * @typedef {object} View Lists of 81 say what cells hold; lists of cells say which are marked.
 * @property {number[]} [digits] The givens, if left out.
 * @property {Mask[]} [notes]
 * @property {Mask[]} [centre]
 * @property {number[]} [colours]
 * @property {string[]} [remarks] Said after a cell's contents, by a screen reader.
 * @property {Cell[]} [selected]
 * @property {Cell[]} [shaded]
 * @property {Cell[]} [wrong]
 * @property {Cell[]} [clashing]
 * @property {number} [lit] A digit to light up.
 * @property {Cell} [cursor] The tab stop.
 * @property {boolean} [labels]
 * @property {boolean} [tinted]
 * @property {boolean} [concealed] Hides digits and sums, from screen readers too.
 */

/** @type {(every: number) => string} */
const gridLines = (every) =>
  DIGITS.filter((line) => line < 9 && line % every === 0)
    .map((line) => `M${line * 100},0v900M0,${line * 100}h900`)
    .join("");

export class BoardView {
  /** @type {string[]} What each cell last showed, so that only changes touch the page. */
  #shown = [];
  #cages = svg("path", { class: "cages" });
  #rowLabels = el("div", { class: "row-labels", "aria-hidden": true });
  /** @type {(Cage | undefined)[]} */
  #cageOf = [];

  /**
   * @param {Puzzle} puzzle Its cages need not cover the grid, and a sum of 0 shows as "?".
   * @param {{label: string, interactive?: boolean, lockGivens?: boolean}} options
   */
  constructor(puzzle, { label, interactive = false, lockGivens = true }) {
    this.puzzle = puzzle;
    this.interactive = interactive;
    this.lockGivens = lockGivens;
    this.cells = CELLS.map((cell) =>
      el("div", {
        class: "cell",
        role: interactive ? "gridcell" : null,
        "data-odd": boxOf(cell) % 2 > 0,
      }),
    );
    const rows = HOUSES.slice(0, 9).map((row) =>
      el("div", { role: interactive ? "row" : null }, ...row.map((cell) => this.cells[cell])),
    );
    this.grid = el(
      "div",
      { class: "cells", role: interactive ? "grid" : "img", "aria-label": label },
      ...rows,
    );
    const layer = { viewBox: "0 0 900 900", "aria-hidden": true };
    const lines = svg(
      "svg",
      { class: "lines", ...layer },
      svg("path", { class: "cell-lines", d: gridLines(1) }),
      svg("path", { class: "box-lines", d: gridLines(3) }),
      this.#cages,
    );
    /** Free for drawing on. A cell is 100 units wide. */
    this.overlay = svg("svg", { class: "overlay", ...layer });
    const columns = DIGITS.map((column) => el("span", {}, `${column}`));
    this.element = el(
      "div",
      { class: "board" },
      el(
        "div",
        { class: "sheet" },
        this.#rowLabels,
        el("div", { class: "column-labels", "aria-hidden": true }, ...columns),
        this.grid,
        lines,
        this.overlay,
      ),
    );
    this.setPuzzle(puzzle);
  }

  /** Shows another puzzle, with nothing played.
   * @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    this.puzzle = puzzle;
    this.#shown = [];
    set(this.element, { "data-killer": puzzle.cages.length > 0 });
    set(this.#cages, { d: puzzle.cages.map(outline).join("") });
    this.#rowLabels.replaceChildren(...DIGITS.map((_, row) => el("span", {}, rowName(row))));
    const tintOf = tints(puzzle.cages);
    this.#cageOf = CELLS.map((cell) => {
      const index = cageOf(puzzle, cell);
      this.cells[cell].style.setProperty("--tint", `${tintOf[index] ?? ""}`);
      return puzzle.cages[index];
    });
    this.show({});
  }

  /** @param {View} view */
  show(view) {
    set(this.element, { "data-labels": view.labels, "data-tinted": view.tinted });
    for (const cell of CELLS) {
      const content = this.#content(cell, view.concealed ? { digits: [] } : view);
      const look = {
        "data-shaded": view.shaded?.includes(cell),
        "data-selected": view.selected?.includes(cell) ?? false,
        tabindex: this.interactive ? (cell === (view.cursor ?? 0) ? 0 : -1) : null,
      };
      const state = JSON.stringify([content, view.concealed]);
      const element = this.cells[cell];
      if (state !== this.#shown[cell]) this.#fill(cell, content, view.concealed);
      this.#shown[cell] = state;
      set(element, look);
      if (this.interactive) set(element, { "aria-selected": look["data-selected"] });
    }
  }

  /** @param {Cell} cell @param {View} view */
  #content(cell, view) {
    const digit = (view.digits ? view.digits[cell] : Number(this.puzzle.givens[cell])) || 0;
    const notes = view.notes?.[cell] ?? 0;
    const centre = view.centre?.[cell] ?? 0;
    return {
      digit,
      notes,
      centre,
      lit: (bit(digit) | notes | centre) & bit(view.lit ?? 0),
      colour: view.colours?.[cell] ?? 0,
      wrong: view.wrong?.includes(cell) ?? false,
      clashing: view.clashing?.includes(cell) ?? false,
      remark: view.remarks?.[cell] ?? "",
    };
  }

  /** @param {Cell} cell @param {Content} content @param {boolean} [concealed] */
  #fill(cell, content, concealed) {
    const { digit, notes, centre, lit } = content;
    const cage = concealed ? undefined : this.#cageOf[cell];
    const given = digit > 0 && this.puzzle.givens[cell] !== "0";
    this.cells[cell].replaceChildren();
    set(
      this.cells[cell],
      {
        "data-given": given,
        "data-lit": digit > 0 && lit > 0,
        "data-colour": content.colour || null,
        "data-wrong": content.wrong,
        "data-clashing": content.clashing,
      },
      cage && Math.min(...cage[1]) === cell && el("span", { class: "sum" }, `${cage[0] || "?"}`),
      digit > 0 && el("span", { class: "digit" }, `${digit}`),
      notes > 0 && smallDigits(notes, lit, centre ? "notes apart" : "notes"),
      centre > 0 && smallDigits(centre, lit, "centre"),
    );
    if (!this.interactive) return;
    set(this.cells[cell], {
      "aria-label": concealed ? cellName(cell) : describe(cell, content, given, cage),
      "aria-readonly": (given && this.lockGivens) || null,
    });
  }
}

/** @typedef {Record<"digit" | "notes" | "centre" | "lit" | "colour", number> & {wrong: boolean, clashing: boolean, remark: string}} Content */

/** @type {(mask: Mask, lit: Mask, kind: string) => HTMLElement} */
function smallDigits(mask, lit, kind) {
  const group = el("span", { class: kind });
  for (const digit of digitsOf(mask)) {
    const note = el("span", { "data-note": true, "data-lit": bit(digit) === lit }, `${digit}`);
    if (kind !== "centre") note.style.gridArea = `n${digit}`;
    group.append(note);
  }
  group.style.setProperty("--count", `${group.childElementCount}`);
  return group;
}

/** @type {(cell: Cell, content: Content, given: boolean, cage?: Cage) => string} */
function describe(cell, { digit, notes, centre, colour, wrong, remark }, given, cage) {
  const parts = [
    cellName(cell),
    digit || say("game.cell_empty"),
    given && say("game.cell_given"),
    wrong && say("game.cell_wrong"),
    notes && say("game.cell_notes", { digits: digitsOf(notes).join(" ") }),
    centre && say("game.cell_centre", { digits: digitsOf(centre).join(" ") }),
    colour && say("game.cell_colour", { colour: say(`game.colour_${colour}`) }),
    cage && say("game.cell_cage", { sum: cage[0] || "?", count: cage[1].length }),
    remark,
  ];
  return parts.filter(Boolean).join(", ");
}
