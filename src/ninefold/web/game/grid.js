// The grid, and sets of digits.
/** @import { Cage, Cell, Level, Mask, Puzzle, Variant } from "./types.js" */

/** @type {Variant[]} */
export const VARIANTS = ["classic", "killer"];
/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert", "master", "legendary"];

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {Cell} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {Cell} cell */
export const columnOf = (cell) => cell % 9;
/** @param {Cell} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26. */
export const HOUSES = [rowOf, columnOf, boxOf].flatMap((placeOf) =>
  DIGITS.map((_, index) => CELLS.filter((cell) => placeOf(cell) === index)),
);

/** @param {Cell} cell */
export const housesOf = (cell) => [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)];

/** The cell some steps away, or -1 off the grid.
 * @type {(cell: Cell, down: number, right: number) => Cell} */
export function cellAt(cell, down, right) {
  const row = rowOf(cell) + down;
  const column = columnOf(cell) + right;
  return row < 0 || row > 8 || column < 0 || column > 8 ? -1 : row * 9 + column;
}

/** The index of the cell's cage, or -1.
 * @type {(puzzle: Puzzle, cell: Cell) => number} */
export const cageOf = (puzzle, cell) => puzzle.cages.findIndex(([, cells]) => cells.includes(cell));

/** Every move asks for peers, so they are worked out once for each list of cages.
 * @type {WeakMap<Cage[], Cell[][]>} */
const knownPeers = new WeakMap();

/** The other cells of its row, column, box and cage.
 * @type {(puzzle: Puzzle, cell: Cell) => Cell[]} */
export function peersOf(puzzle, cell) {
  let known = knownPeers.get(puzzle.cages);
  if (!known) {
    known = [];
    knownPeers.set(puzzle.cages, known);
  }
  if (!known[cell]) {
    const cage = puzzle.cages[cageOf(puzzle, cell)]?.[1] ?? [];
    const peers = new Set([...cage, ...housesOf(cell).flatMap((house) => HOUSES[house])]);
    peers.delete(cell);
    known[cell] = [...peers];
  }
  return known[cell];
}

/** The set of all nine digits. */
export const ALL_DIGITS = 511;

/** The set of one digit; empty for 0.
 * @param {number} digit */
export const bit = (digit) => (1 << digit) >> 1;
/** @param {number[]} digits */
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | bit(digit), 0);
/** @param {Mask} mask */
export const digitsOf = (mask) => DIGITS.filter((digit) => mask & bit(digit));
/** @param {number[]} numbers */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
