// What each press does to a puzzle being entered. Pure functions, with no page.
/** @import { Cage, Cell, Puzzle } from "../../game/types.js" */
import { CELLS, cageOf, columnOf, rowOf } from "../../game/grid.js";
import { isPossible, stepsApart } from "./faults.js";

/**
 * @typedef {object} Desk
 * @property {Puzzle} puzzle
 * @property {"givens" | "cages"} tool
 * @property {Cell} cursor
 * @property {Cell[]} picked The cells that the next sum is for.
 * @property {number} tens The first digit of a sum that is still being typed, or 0.
 */

/** @type {Puzzle} */
export const EMPTY = { givens: "0".repeat(81), cages: [] };

/** @type {(puzzle: Puzzle) => Desk} */
export const deskWith = (puzzle) => ({
  puzzle,
  tool: puzzle.cages.length ? "cages" : "givens",
  cursor: 0,
  picked: [],
  tens: 0,
});

/** @type {(desk: Desk, cells: Cell[]) => Desk} */
export const pick = (desk, cells) => ({
  ...desk,
  picked: [...new Set(cells)],
  cursor: cells.at(-1) ?? desk.cursor,
  tens: 0,
});

/** The cage that is exactly the picked cells.
 * @param {Desk} desk */
export const pickedCage = ({ puzzle, picked }) =>
  puzzle.cages.find(
    ([, cells]) => cells.length === picked.length && cells.every((cell) => picked.includes(cell)),
  );

/** A tap adds a cell to the next cage or takes it out, or else picks the cage that it is in.
 * @type {(desk: Desk, cell: Cell) => Desk} */
export function tap(desk, cell) {
  const { puzzle, picked } = desk;
  if (desk.tool === "givens") return { ...desk, cursor: cell };
  const cage = puzzle.cages[cageOf(puzzle, cell)];
  let cells = [...picked, cell];
  if (picked.includes(cell)) cells = picked.filter((other) => other !== cell);
  else if (cage && (!picked.length || pickedCage(desk))) cells = cage[1];
  return { ...pick(desk, cells), cursor: cell };
}

/** A stroke that starts in the picked cells adds to them, so a cage can take several.
 * @type {(desk: Desk, cells: Cell[], adding: boolean) => Desk} */
export function stroke(desk, cells, adding) {
  const isMore = adding || (desk.picked.includes(cells[0]) && !pickedCage(desk));
  return { ...pick(desk, [...(isMore ? desk.picked : []), ...unbroken(cells)]), tool: "cages" };
}

/** A quick finger jumps over cells. They are put back where it went in a straight line.
 * @type {(cells: Cell[]) => Cell[]} */
const unbroken = (cells) =>
  cells.flatMap((cell, index) => {
    const from = cells[index - 1] ?? cell;
    if (cells.slice(0, index).some((other) => stepsApart(other, cell) <= 1)) return [cell];
    const line = [rowOf, columnOf].find((place) => place(from) === place(cell));
    const isBetween = (/** @type {Cell} */ other) => (other - from) * (other - cell) < 0;
    return [
      ...CELLS.filter((other) => line && line(other) === line(cell) && isBetween(other)),
      cell,
    ];
  });

/** @type {(desk: Desk, digit: number) => Desk} */
export function type(desk, digit) {
  if (desk.tool === "cages") return typeSum(desk, digit);
  const { puzzle, cursor } = desk;
  return { ...desk, puzzle: withGiven(puzzle, cursor, digit), cursor: Math.min(cursor + 1, 80) };
}

/** No possible sum is the start of another for the same cells, so a sum needs no Enter.
 * @type {(desk: Desk, digit: number) => Desk} */
function typeSum(desk, digit) {
  const sum = 10 * desk.tens + digit;
  if (!sum || !desk.picked.length) return desk;
  /** @type {Cage} */
  const cage = [sum, [...desk.picked].sort((one, other) => one - other)];
  const cages = [...apartFrom(desk.puzzle, desk.picked), cage];
  const puzzle = { ...desk.puzzle, cages: cages.sort((one, other) => one[1][0] - other[1][0]) };
  if (!isPossible(cage)) return { ...desk, puzzle, tens: desk.tens ? 0 : digit };
  return { ...desk, puzzle, picked: [], tens: 0, cursor: uncaged(puzzle)[0] ?? desk.cursor };
}

/** Takes away the picked cages, or a given. On an empty cell, `backward` takes the one before.
 * @type {(desk: Desk, backward?: boolean) => Desk} */
export function erase(desk, backward = false) {
  const { puzzle, picked, cursor } = desk;
  if (desk.tool === "givens") {
    const cell = backward && puzzle.givens[cursor] === "0" ? Math.max(cursor - 1, 0) : cursor;
    return { ...desk, puzzle: withGiven(puzzle, cell, 0), cursor: cell };
  }
  const cages = apartFrom(puzzle, picked);
  // After a slip in the sum, the cells stay picked for the right one.
  const hadCage = cages.length < puzzle.cages.length;
  return { ...desk, puzzle: { ...puzzle, cages }, picked: hadCage ? picked : [], tens: 0 };
}

/** @param {Puzzle} puzzle */
export const uncaged = (puzzle) => CELLS.filter((cell) => cageOf(puzzle, cell) < 0);

/** @type {(puzzle: Puzzle, cells: Cell[]) => Cage[]} */
const apartFrom = (puzzle, cells) =>
  puzzle.cages.filter((cage) => !cage[1].some((cell) => cells.includes(cell)));

/** @type {(puzzle: Puzzle, cell: Cell, digit: number) => Puzzle} */
const withGiven = ({ givens, cages }, cell, digit) => ({
  givens: givens.slice(0, cell) + digit + givens.slice(cell + 1),
  cages,
});
