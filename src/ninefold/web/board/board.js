// The board on the page, for play, the editor and diagrams. It knows no rule: it shows a view.
/** @import { Cage, Cell, Mask, Puzzle } from "../game/types.js" */
import { bit, CELLS, cageOf, DIGITS, HOUSES } from "../game/grid.js";
import { el, set, svg } from "../ui/dom.js";
import { rowName } from "../ui/words.js";
import { outline, tints } from "./cages.js";
import { CellView } from "./cell.js";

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
  #views;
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
    this.#views = CELLS.map((cell) => new CellView(cell, { interactive, lockGivens }));
    this.cells = this.#views.map(({ element }) => element);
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
    for (const view of this.#views) view.forget();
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
  show({ labels, tinted, cursor = 0, concealed = false, ...contents }) {
    /** @type {View} */
    const view = concealed ? { digits: [] } : contents;
    set(this.element, { "data-labels": labels, "data-tinted": tinted });
    for (const cell of CELLS) {
      const digit = (view.digits ? view.digits[cell] : Number(this.puzzle.givens[cell])) || 0;
      const notes = view.notes?.[cell] ?? 0;
      const centre = view.centre?.[cell] ?? 0;
      this.#views[cell].show({
        digit,
        notes,
        centre,
        lit: (bit(digit) | notes | centre) & bit(view.lit ?? 0),
        colour: view.colours?.[cell] ?? 0,
        given: digit > 0 && this.puzzle.givens[cell] !== "0",
        wrong: view.wrong?.includes(cell) ?? false,
        clashing: view.clashing?.includes(cell) ?? false,
        shaded: view.shaded?.includes(cell) ?? false,
        selected: view.selected?.includes(cell) ?? false,
        cursor: cell === cursor,
        concealed,
        cage: concealed ? undefined : this.#cageOf[cell],
        remark: view.remarks?.[cell] ?? "",
      });
    }
  }
}
