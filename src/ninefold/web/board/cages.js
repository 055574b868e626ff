// The cages on the page: the puzzle's, the selected one and the player's own, with their sums.
/** @import { Cage, Cell } from "../game/types.js" */
import { CELLS, cellAt, columnOf, rowOf, total } from "../game/grid.js";
import { el, set, styled, svg } from "../ui/dom.js";
import { cellName, say } from "../ui/words.js";
import { bridges, outline, SIDES } from "./outlines.js";

/** @typedef {{cells: Cell[], sum: number}} OwnCage Its cells need not touch. */

const INSET = 6.5;

/** Few games have own cages, so what draws them is loaded with the first.
 * @type {typeof import("./own-cages.js") | undefined} */
let ownDrawing;

export const canDrawOwnCages = () => ownDrawing !== undefined;

export async function loadOwnCages() {
  ownDrawing = await styled(import("./own-cages.js"));
}

export class CagesView {
  #dashes = svg("path", { class: "cages" });
  #selected = svg("path", { class: "selected-cage" });
  #own = svg("g", { class: "own-cages" });
  /** Goes in the board's SVG. */
  lines = svg("g", {}, this.#dashes, this.#own, this.#selected);
  /** The sums and tags at the top of cells. */
  element = el("div", { class: "headings", "aria-hidden": true });

  /** How much of each cell's top its sum and tags take. */
  headingWidths = CELLS.map(() => 0);
  /** What a screen reader says of each cell's cages. */
  descriptions = CELLS.map(() => "");

  /** @type {Cage[]} */
  #cages = [];
  #large = false;
  /** By the cage's first cell.
   * @type {Map<Cell, HTMLElement>} */
  #sums = new Map();
  /** @type {Cage | undefined} */
  #selectedCage;

  /** @param {Cage[]} cages @param {OwnCage[]} ownCages @param {boolean} large */
  draw(cages, ownCages, large) {
    this.#cages = cages;
    this.#large = large;
    this.select(undefined);
    /** @type {HTMLElement[][]} */
    const headings = CELLS.map(() => []);
    /** @param {Cell} cell */
    const widthIn = (cell) => widthOf(headings[cell], large);
    /** @type {string[][]} */
    const phrases = CELLS.map(() => []);

    set(this.#dashes, { d: cages.map((cage) => this.#outlineOf(cage, true)).join("") });
    this.#sums.clear();
    for (const [sum, cells] of cages) {
      const element = el("span", { class: "sum" }, `${sum || "?"}`);
      this.#sums.set(Math.min(...cells), element);
      headings[Math.min(...cells)].push(element);
      const phrase = say("game.cell_cage", { sum: sum || "?", count: cells.length });
      for (const cell of cells) phrases[cell].push(phrase);
    }

    for (const { cells, sum } of ownCages) {
      const phrase = say("game.cell_own_cage", { sum, cells: cells.map(cellName) });
      for (const cell of cells) phrases[cell].push(phrase);
    }
    this.#own.replaceChildren(...(ownDrawing?.drawOwnCages(ownCages, headings, widthIn) ?? []));

    this.element.replaceChildren(...headings.flatMap(headingOf));
    this.headingWidths = CELLS.map(widthIn);
    this.descriptions = phrases.map((parts) => parts.join(", "));
  }

  /** Inks in the outline of the cage that holds this cell.
   * @param {Cell | undefined} cell */
  select(cell) {
    const cage = this.#cages.find(([, cells]) => cells.includes(cell ?? -1));
    if (cage === this.#selectedCage) return;
    this.#selectedCage = cage;
    set(this.#selected, { d: cage ? this.#outlineOf(cage, false) : null });
  }

  /** @param {Cell[]} firstCells Of the cages whose sums stand out. */
  emphasise(firstCells) {
    for (const [cell, sum] of this.#sums) set(sum, { "data-counted": firstCells.includes(cell) });
  }

  /** @param {Cage} cage @param {boolean} dashed */
  #outlineOf([sum, cells], dashed) {
    const [digitWidth, height] = this.#large ? [23, 37] : [18, 30];
    const gap = { width: 10 + digitWidth * `${sum}`.length, height };
    return outline(cells, { inset: INSET, dashed, gap }) + bridges(cells, INSET);
  }
}

/** How far a heading reaches into its cell, in the widest of fonts.
 * @type {(parts: HTMLElement[], large: boolean) => number} */
function widthOf(parts, large) {
  const widths = parts.map(({ className, textContent }) => {
    const digits = `${textContent}`.length;
    return className === "sum" ? digits * (large ? 22 : 18) : 25 + digits * 16;
  });
  return parts.length ? 6 + total(widths) : 0;
}

/** @type {(parts: HTMLElement[], cell: Cell) => HTMLElement[]} */
function headingOf(parts, cell) {
  if (!parts.length) return [];
  const heading = el("div", {}, ...parts);
  heading.style.top = `${rowOf(cell)}em`;
  heading.style.left = `${columnOf(cell)}em`;
  return [heading];
}

/** A number for each cell, which is the same within a cage and differs in the cages beside it.
 * @param {Cage[]} cages */
export function tints(cages) {
  /** @type {number[]} */
  const ofCell = [];
  for (const [, cells] of cages) {
    const taken = cells.flatMap((cell) =>
      SIDES.map(([down, right]) => ofCell[cellAt(cell, down, right)]),
    );
    let tint = 0;
    while (taken.includes(tint)) tint++;
    for (const cell of cells) ofCell[cell] = tint;
  }
  return ofCell;
}
