// What each press does to a puzzle being entered. Pure functions, with no page.
/** @import { Cage, Cell, Puzzle } from "../../game/types.js" */
/** @import { Mirror } from "./mirrors.js" */
import { CELLS, cageOf, columnOf, rowOf } from "../../game/grid.js";
import {
  cageWith,
  lastCage,
  twinCages,
  uncaged,
  waiting,
  withCage,
  withoutCages,
} from "./caging.js";
import { isPossible, stepsApart } from "./faults.js";
import { completed, inOrder } from "./mirrors.js";

/**
 * @typedef {object} Desk
 * @property {Puzzle} puzzle
 * @property {"givens" | "cages"} tool
 * @property {Cell} cursor
 * @property {Cell[]} picked The cells that the next sum is for.
 * @property {number} tens The first digit of a sum that is still being typed, or 0.
 * @property {Mirror} mirror
 * @property {Cage} [workedOut] The cage whose sum came from 405, and not from the player.
 */

/** @type {Puzzle} */
export const EMPTY = { givens: "0".repeat(81), cages: [] };

/** @type {(puzzle: Puzzle, mirror?: Mirror) => Desk} */
export const deskWith = (puzzle, mirror = "off") => ({
  puzzle,
  mirror,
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
export const pickedCage = ({ puzzle, picked }) => cageWith(puzzle, picked);

/** The cells that the next sum is for: the picked ones, and what the mirror adds to their cage.
 * @param {Desk} desk */
export const outlined = (desk) =>
  pickedCage(desk) ? inOrder(desk.picked) : completed(desk.mirror, desk.picked);

/** A tap adds a cell to the next cage or takes it out, or else picks the cage that it is in.
 * @type {(desk: Desk, cell: Cell) => Desk} */
export function tap(desk, cell) {
  const { puzzle, picked } = desk;
  if (desk.tool === "givens") return { ...desk, cursor: cell };
  const cage = puzzle.cages[cageOf(puzzle, cell)];
  let cells = [...picked, cell];
  if (picked.includes(cell)) cells = picked.filter((other) => other !== cell);
  else if (cage && (!picked.length || pickedCage(desk))) cells = cage[1];
  // A twin is picked unasked, so the player may pass over it and start another cage.
  else if (pickedCage(desk)?.[0] === 0) cells = [cell];
  return withLastSum({ ...pick(desk, cells), cursor: cell });
}

/** A stroke that starts in the picked cells adds to them, so a cage can take several.
 * @type {(desk: Desk, cells: Cell[], adding: boolean) => Desk} */
export function stroke(desk, cells, adding) {
  const isMore = adding || (desk.picked.includes(cells[0]) && !pickedCage(desk));
  const picked = [...(isMore ? desk.picked : []), ...unbroken(cells)];
  return withLastSum({ ...pick(desk, picked), tool: "cages" });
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
  const after = giveSum(desk, 10 * desk.tens + digit);
  const cage = pickedCage(after);
  const isUnfinished = cage?.[0] && !isPossible(cage);
  return { ...after, tens: isUnfinished && !desk.tens ? digit : 0 };
}

/** Makes a cage of the picked cells. If its sum is possible, goes on to the next that needs one.
 * @type {(desk: Desk, sum: number) => Desk} */
export function giveSum(desk, sum) {
  if (!sum || !desk.picked.length) return desk;
  const cells = outlined(desk);
  const puzzle = withCage(desk.puzzle, desk.mirror, [sum, cells]);
  if (!isPossible([sum, cells])) return { ...desk, puzzle, picked: cells };
  const [free] = uncaged(puzzle);
  const twin = twinCages(puzzle, desk.mirror, cells).find((cage) => !cage[0]);
  const next = twin ?? (free === undefined ? waiting(puzzle)[0] : undefined);
  const cursor = next?.[1][0] ?? free ?? desk.cursor;
  return withLastSum({ ...desk, puzzle, picked: next?.[1] ?? [], tens: 0, cursor });
}

/** @type {(desk: Desk) => Desk} */
function withLastSum(desk) {
  const cage = lastCage(desk.puzzle, outlined(desk));
  if (!cage) return desk;
  return { ...pick(desk, []), puzzle: withCage(desk.puzzle, "off", cage), workedOut: cage };
}

/** Takes away the picked cages, or a given. On an empty cell, `backward` takes the one before.
 * @type {(desk: Desk, backward?: boolean) => Desk} */
export function erase(desk, backward = false) {
  const { puzzle, picked, cursor } = desk;
  if (desk.tool === "givens") {
    const cell = backward && puzzle.givens[cursor] === "0" ? Math.max(cursor - 1, 0) : cursor;
    return { ...desk, puzzle: withGiven(puzzle, cell, 0), cursor: cell };
  }
  const erased = withoutCages(puzzle, desk.mirror, picked);
  // After a slip in the sum, the cells stay picked for the right one.
  const hadCage = erased.cages.length < puzzle.cages.length;
  return { ...desk, puzzle: erased, picked: hadCage ? picked : [], tens: 0 };
}

/** @type {(puzzle: Puzzle, cell: Cell, digit: number) => Puzzle} */
const withGiven = ({ givens, cages }, cell, digit) => ({
  givens: givens.slice(0, cell) + digit + givens.slice(cell + 1),
  cages,
});
