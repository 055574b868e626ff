// What the digits on the board leave possible, in cells and in cages.
/** @import { Cage, Cell, Mask, Puzzle } from "./types.js" */
import { bit, CELLS, digitsOf, maskOf, peersOf, total } from "./grid.js";

const ALL = 511;
const SETS = [...Array(ALL + 1).keys()].map(digitsOf);

/** The digits that no peer holds; a filled cell has only its own.
 * @type {(puzzle: Puzzle, digits: number[], cell: Cell) => Mask} */
export const unseen = (puzzle, digits, cell) =>
  bit(digits[cell]) || ALL & ~maskOf(peersOf(puzzle, cell).map((peer) => digits[peer]));

/** @type {(open: Mask[], left: Mask) => boolean} */
const canShareOut = ([first, ...rest], left) =>
  first === undefined || SETS[first & left].some((digit) => canShareOut(rest, left ^ bit(digit)));

/** Every set of digits with the cage's size and sum, and whether it still fits the board.
 * @type {(puzzle: Puzzle, digits: number[], cage: Cage) => {mask: Mask, fits: boolean}[]} */
export function combinations(puzzle, digits, [sum, cells]) {
  const open = cells.map((cell) => unseen(puzzle, digits, cell));
  open.sort((one, other) => SETS[one].length - SETS[other].length);
  const anywhere = open.reduce((all, mask) => all | mask, 0);
  return SETS.filter((set) => set.length === cells.length && total(set) === sum)
    .sort()
    .map(maskOf)
    .map((mask) => ({ mask, fits: !(mask & ~anywhere) && canShareOut(open, mask) }));
}

/** Each empty cell's candidates, by its houses and by its cage's combinations.
 * @type {(puzzle: Puzzle, digits: number[], struck: Record<number, Mask[]>) => Mask[]} */
export function candidates(puzzle, digits, struck) {
  const masks = CELLS.map((cell) => (digits[cell] ? 0 : unseen(puzzle, digits, cell)));
  for (const [index, cage] of puzzle.cages.entries()) {
    const possible = combinations(puzzle, digits, cage)
      .filter(({ mask, fits }) => fits && !struck[index]?.includes(mask))
      .reduce((all, { mask }) => all | mask, 0);
    for (const cell of cage[1]) masks[cell] &= possible;
  }
  return masks;
}
