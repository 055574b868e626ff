// Changes that give a position a new look and leave its logic as it was. Drills are turned here,
// and not by the server, so that they do not run out offline either.
/** @import { Cell } from "../../game/types.js" */
import { CELLS, columnOf, DIGITS, rowOf } from "../../game/grid.js";

/** Cell `c` moves to `cells[c]`, and digit `d` becomes `digits[d - 1]`.
 * @typedef {{cells: Cell[], digits: number[]}} Symmetry */

/** @type {(symmetry: Symmetry, digit: number) => number} */
export const renamed = ({ digits }, digit) => digits[digit - 1];

/** What each cell holds, in its new place.
 * @type {<T>(symmetry: Symmetry, contents: T[]) => T[]} */
export function moved({ cells }, contents) {
  const result = [...contents];
  for (const cell of CELLS) result[cells[cell]] = contents[cell];
  return result;
}

/** @type {<T>(items: T[]) => T[]} */
export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** @type {<T>(items: T[]) => T[]} */
const maybeReversed = (items) => (Math.random() < 0.5 ? [...items] : [...items].reverse());

const LINES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** An order of the rows, or of the columns, that keeps each band of three together. */
const shuffledLines = () =>
  shuffled([0, 3, 6]).flatMap((first) => shuffled([first, first + 1, first + 2]));

/** Only turns and flips keep cages whole, and only d → 10 − d keeps their sums meaningful.
 * @type {(hasCages: boolean) => Symmetry} */
export function randomSymmetry(hasCages) {
  const order = hasCages ? () => maybeReversed(LINES) : shuffledLines;
  const [rows, columns] = [order(), order()];
  const [down, across] = maybeReversed([9, 1]);
  return {
    cells: CELLS.map((cell) => down * rows[rowOf(cell)] + across * columns[columnOf(cell)]),
    digits: hasCages ? maybeReversed(DIGITS) : shuffled(DIGITS),
  };
}
