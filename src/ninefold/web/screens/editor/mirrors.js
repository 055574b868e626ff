// The symmetries that a Killer's pattern of cages may have.
/** @import { Cell } from "../../game/types.js" */
import { columnOf, rowOf } from "../../game/grid.js";

/** @type {(cell: Cell) => Cell} */
const across = (cell) => 9 * rowOf(cell) + 8 - columnOf(cell);
/** @type {(cell: Cell) => Cell} */
const halfTurned = (cell) => 80 - cell;
/** @type {(cell: Cell) => Cell} */
const upended = (cell) => halfTurned(across(cell));
/** @type {(cell: Cell) => Cell} */
const transposed = (cell) => 9 * columnOf(cell) + rowOf(cell);

/** For each mirror, all the ways in which it moves a cell. */
const MOVES = {
  off: [],
  half_turn: [halfTurned],
  quarter_turn: [
    /** @param {Cell} cell */ (cell) => across(transposed(cell)),
    halfTurned,
    /** @param {Cell} cell */ (cell) => upended(transposed(cell)),
  ],
  left_right: [across],
  top_bottom: [upended],
  both_ways: [across, upended, halfTurned],
  falling: [transposed],
  rising: [/** @param {Cell} cell */ (cell) => halfTurned(transposed(cell))],
};

/** @typedef {keyof typeof MOVES} Mirror */

export const MIRRORS = /** @type {Mirror[]} */ (Object.keys(MOVES));

/** @type {(cells: Cell[]) => Cell[]} */
export const inOrder = (cells) => [...new Set(cells)].sort((one, other) => one - other);

/** @type {(mirror: Mirror, cells: Cell[]) => Cell[][]} */
const imagesOf = (mirror, cells) => MOVES[mirror].map((move) => inOrder(cells.map(move)));

/** Cells that overlap their own image can only be part of one cage with it.
 * @type {(mirror: Mirror, cells: Cell[]) => Cell[]} */
export function completed(mirror, cells) {
  const touching = imagesOf(mirror, cells).filter((image) => overlap(image, cells));
  const whole = inOrder([...cells, ...touching.flat()]);
  return whole.length > cells.length ? completed(mirror, whole) : whole;
}

/** The other cages that the mirror makes of this one.
 * @type {(mirror: Mirror, cells: Cell[]) => Cell[][]} */
export function twinsOf(mirror, cells) {
  const shapes = [cells];
  for (const image of imagesOf(mirror, cells)) {
    if (!overlap(image, shapes.flat())) shapes.push(image);
  }
  return shapes.slice(1);
}

/** @type {(one: Cell[], other: Cell[]) => boolean} */
export const overlap = (one, other) => one.some((cell) => other.includes(cell));
