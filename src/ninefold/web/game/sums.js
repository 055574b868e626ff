// What some cells can add up to.
/** @import { Cell, Puzzle } from "./types.js" */
import { unseen } from "./candidates.js";
import { DIGITS, digitsOf, HOUSES, total } from "./grid.js";

/** @typedef {[least: number, most: number]} Range */

/** Bounds on the sum of `cells`: the tightest that cages, rows, columns or boxes give.
 * @type {(puzzle: Puzzle, digits: number[], cells: Cell[]) => Range} */
export function sumRange(puzzle, digits, cells) {
  /** Cells that share a house or cage, and so all differ.
   * @type {(group: Cell[]) => Range} */
  function distinct(group) {
    const placed = total(group.map((cell) => digits[cell]));
    const open = group.filter((cell) => !digits[cell]).map((cell) => unseen(puzzle, digits, cell));
    const each = open.map((mask) => (mask ? digitsOf(mask) : DIGITS));
    const pool = DIGITS.filter((digit) => each.some((options) => options.includes(digit)));
    /** @param {number[]} ordered */
    const firstOf = (ordered) => total(ordered.slice(0, open.length));
    return [
      placed + Math.max(firstOf(pool), total(each.map((options) => Math.min(...options)))),
      placed + Math.min(firstOf(pool.toReversed()), total(each.map((all) => Math.max(...all)))),
    ];
  }

  /** A cage or house bounds its chosen cells directly, and by what the others leave.
   * @type {(whole: [number, Cell[]]) => Range} */
  function within([sum, whole]) {
    const [least, most] = distinct(whole.filter((cell) => cells.includes(cell)));
    const [restLeast, restMost] = distinct(whole.filter((cell) => !cells.includes(cell)));
    return [Math.max(least, sum - restMost), Math.min(most, sum - restLeast)];
  }

  /** @type {[number, Cell[]][][]} */
  const divisions = [0, 9, 18].map((at) => HOUSES.slice(at, at + 9).map((house) => [45, house]));
  if (puzzle.cages.length) divisions.push(puzzle.cages);
  const ranges = divisions.map((parts) =>
    parts.filter(([, whole]) => whole.some((cell) => cells.includes(cell))).map(within),
  );
  const least = Math.max(...ranges.map((parts) => total(parts.map(([low]) => low))));
  const most = Math.min(...ranges.map((parts) => total(parts.map(([, high]) => high))));
  if (least <= most) return [least, most];
  // Wrong digits make the rules disagree, so count only what is written.
  const written = total(cells.map((cell) => digits[cell]));
  const empty = cells.filter((cell) => !digits[cell]).length;
  return [written + empty, written + 9 * empty];
}

/** @type {(range: Range) => number} */
export const nearest45 = ([least, most]) => 45 * Math.max(1, Math.round((least + most) / 90));
