// The board on the page, for play, the editor and diagrams. It knows no rule: it shows a view.
// From the bottom up it has cells, the notes, the lines and sums, and an overlay for drawings.
/** @import { Cell, Mask, Puzzle } from "../game/types.js" */
/** @import { OwnCage } from "./cages.js" */
/** @import { Room } from "./places.js" */
import { bit, CELLS, columnOf, DIGITS, HOUSES, rowOf } from "../game/grid.js";
import { attempt } from "../shell/attempt.js";
import { el, set, svg } from "../ui/dom.js";
import { rowName } from "../ui/words.js";
import { CagesView, canDrawOwnCages, loadOwnCages, tints } from "./cages.js";
import { CellView, STATE } from "./cell.js";
import { NotesView } from "./notes.js";
import { placesOf, roomIn } from "./places.js";

/**
 * @typedef {object} View Lists of 81 say what cells hold; lists of cells say which are marked.
 * @property {number[]} [digits] The givens, if left out.
 * @property {Mask[]} [notes]
 * @property {Mask[]} [centre]
 * @property {number[]} [colours]
 * @property {string[]} [remarks] Said after a cell's contents, by a screen reader.
 * @property {Cell[]} [selected]
 * @property {Cell[]} [shaded]
 * @property {Cell[]} [cage] The cells of the selected cage, which stands out from what is shaded.
 * @property {Cell[]} [wrong]
 * @property {Cell[]} [clashing]
 * @property {OwnCage[]} [ownCages]
 * @property {number} [lit] A digit to light up.
 * @property {Cell} [cursor] The tab stop.
 * @property {boolean} [labels]
 * @property {boolean} [tinted]
 * @property {boolean} [large] Larger notes and sums.
 * @property {boolean} [concealed] Hides digits and sums, from screen readers too.
 */

/**
 * @typedef {object} Annotations What a drawing on the overlay asks of the board beneath it.
 * @property {(string | undefined)[]} [tones] By cell. Each becomes that cell's `data-tone`.
 * @property {Cell[]} [sums] The first cells of the cages whose sums stand out.
 * @property {Cell[]} [withoutNotes] Cells whose notes make way for the drawing's candidates.
 */

/** @type {(every: number) => string} */
const gridLines = (every) =>
  DIGITS.filter((line) => line < 9 && line % every === 0)
    .map((line) => `M${line * 100},0v900M0,${line * 100}h900`)
    .join("");

/** @type {(view: View) => View} */
const withoutContents = ({ cursor, labels, tinted, large }) => ({
  cursor,
  labels,
  tinted,
  large,
  digits: [],
  concealed: true,
});

export class BoardView {
  #cellViews;
  #cages = new CagesView();
  #notes = new NotesView();
  #rowLabels = el("div", { class: "row-labels", "aria-hidden": true });
  /** @type {View} */
  #view = {};
  /** @type {Annotations} */
  #annotations = {};
  /** @type {Room[]} */
  #rooms = [];
  /** The options and own cages that the board was last arranged for, as text. */
  #arrangement = "";

  /**
   * @param {Puzzle} puzzle Its cages need not cover the grid, and a sum of 0 shows as "?".
   * @param {{label: string, interactive?: boolean, lockGivens?: boolean}} options
   */
  constructor(puzzle, { label, interactive = false, lockGivens = true }) {
    this.puzzle = puzzle;
    this.#cellViews = CELLS.map((cell) => new CellView(cell, { interactive, lockGivens }));
    this.cells = this.#cellViews.map(({ element }) => element);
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
      this.#cages.lines,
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
        this.#notes.element,
        el("div", { class: "ruling" }, lines, this.#cages.element),
        this.overlay,
      ),
    );
    this.setPuzzle(puzzle);
  }

  /** Shows another puzzle, with nothing played.
   * @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    this.puzzle = puzzle;
    this.#arrangement = "";
    set(this.element, { "data-killer": puzzle.cages.length > 0 });
    this.#rowLabels.replaceChildren(...DIGITS.map((_, row) => el("span", {}, rowName(row))));
    for (const view of this.#cellViews) view.forget();
    this.show({});
  }

  /** It is cheap to call after every change, since only what differs is touched.
   * @param {View} view */
  show(view) {
    this.#view = view.concealed ? withoutContents(view) : view;
    this.#arrange(this.#view);
    // The canvas comes first: writing on it makes the browser catch up with any changed styles.
    this.#showNotes();
    this.#showCells();
    this.#cages.select(this.#view.cage?.[0]);
  }

  /** Makes the board the ground for a drawing, until it is called with null. That outlasts `show`.
   * @param {Annotations | null} annotations */
  annotate(annotations) {
    this.#annotations = annotations ?? {};
    const { tones = [], sums = [] } = this.#annotations;
    this.#showNotes();
    set(this.element, { "data-drawing": annotations !== null });
    for (const cell of CELLS) set(this.cells[cell], { "data-tone": tones[cell] });
    this.#cages.emphasise(sums);
  }

  /** The middle of a corner note's box on the overlay, the box's size, and the font size that fits.
   * @param {Cell} cell @param {number} digit */
  notePlace(cell, digit) {
    const [{ left, top, width, height, size }] = placesOf(this.#rooms[cell], bit(digit), 0);
    const x = 100 * columnOf(cell) + left + width / 2;
    const y = 100 * rowOf(cell) + top + height / 2;
    return { x, y, width, height, size };
  }

  /** The middle of a placed digit on the overlay. In a Killer it sits lower, clear of the sum.
   * @param {Cell} cell */
  digitPlace(cell) {
    const y = 100 * rowOf(cell) + (this.puzzle.cages.length ? 56 : 50);
    return { x: 100 * columnOf(cell) + 50, y };
  }

  /** Does what only a change of options or cages calls for.
   * @param {View} view */
  #arrange({ labels, tinted, concealed, large = false, ownCages = [] }) {
    const arrangement = JSON.stringify([
      labels,
      tinted,
      concealed,
      large,
      ownCages,
      canDrawOwnCages(),
    ]);
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    if (ownCages.length && !canDrawOwnCages()) {
      attempt(() => loadOwnCages().then(() => this.show(this.#view)));
    }
    const { cages } = this.puzzle;
    set(this.element, { "data-labels": labels, "data-tinted": tinted, "data-large": large });
    // Only on request, since cells with styles of their own are slower to highlight.
    const tintOf = tinted ? tints(cages) : [];
    for (const cell of CELLS) this.cells[cell].style.setProperty("--tint", `${tintOf[cell] ?? ""}`);
    this.#cages.draw(cages, ownCages, large);
    this.#cages.emphasise(this.#annotations.sums ?? []);
    if (concealed) this.#cages.element.replaceChildren();
    const isKiller = cages.length > 0;
    this.#rooms = this.#cages.headingWidths.map((headingWidth) =>
      roomIn({ isKiller, headingWidth, large }),
    );
    this.#notes.arrange(this.#rooms, { large, isKiller });
  }

  #showNotes() {
    const { notes = [], centre = [], lit = 0 } = this.#view;
    this.#notes.show(notes, centre, lit, this.#annotations.withoutNotes ?? []);
  }

  #showCells() {
    const view = this.#view;
    const { givens } = this.puzzle;
    const states = new Uint8Array(81);
    for (const cell of view.wrong ?? []) states[cell] |= STATE.wrong;
    for (const cell of view.clashing ?? []) states[cell] |= STATE.clashing;
    for (const cell of view.shaded ?? []) states[cell] |= STATE.shaded;
    for (const cell of view.cage ?? []) states[cell] |= STATE.caged;
    for (const cell of view.selected ?? []) states[cell] |= STATE.selected;
    states[view.cursor ?? 0] |= STATE.cursor;
    for (const cell of CELLS) {
      const digit = (view.digits ? view.digits[cell] : Number(givens[cell])) || 0;
      if (digit && givens[cell] !== "0") states[cell] |= STATE.given;
      if (digit && digit === view.lit) states[cell] |= STATE.lit;
      this.#cellViews[cell].show({
        digit,
        notes: view.notes?.[cell] ?? 0,
        centre: view.centre?.[cell] ?? 0,
        colour: view.colours?.[cell] ?? 0,
        state: states[cell],
        cages: this.#cages.descriptions[cell],
        remark: view.remarks?.[cell] ?? "",
        concealed: view.concealed ?? false,
      });
    }
  }
}
