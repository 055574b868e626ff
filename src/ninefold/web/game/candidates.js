// What the digits on the board leave possible, in cells and in cages.
/** @import { Cage, Cell, Mask, Puzzle } from "./types.js" */
import { ALL_DIGITS, bit, CELLS, digitsOf, maskOf, peersOf, total } from "./grid.js";

/** The digits of every mask. */
const SETS = [...Array(ALL_DIGITS + 1).keys()].map(digitsOf);

/** The sets of different digits, by their size and sum, such as "2 17".
 * @type {Record<string, Mask[]>} */
const SETS_THAT_MAKE = {};
for (const set of SETS.toSorted()) {
  const key = `${set.length} ${total(set)}`;
  SETS_THAT_MAKE[key] ??= [];
  SETS_THAT_MAKE[key].push(maskOf(set));
}

/** The digits that no peer holds; a filled cell has only its own.
 * @type {(puzzle: Puzzle, digits: number[], cell: Cell) => Mask} */
export function unseen(puzzle, digits, cell) {
  if (digits[cell]) return bit(digits[cell]);
  let open = ALL_DIGITS;
  for (const peer of peersOf(puzzle, cell)) open &= ~bit(digits[peer]);
  return open;
}

/** Whether each cell from `next` on can take a digit of its own out of `left`.
 * @type {(open: Mask[], left: Mask, next: number) => boolean} */
const canShareOut = (open, left, next) =>
  next === open.length ||
  SETS[open[next] & left].some((digit) => canShareOut(open, left ^ bit(digit), next + 1));

/** Every set of digits with the cage's size and sum, and whether it still fits the board.
 * @type {(puzzle: Puzzle, digits: number[], cage: Cage) => {mask: Mask, fits: boolean}[]} */
export function combinations(puzzle, digits, [sum, cells]) {
  const open = cells.map((cell) => unseen(puzzle, digits, cell));
  // With the tightest cell first, a set that cannot fit fails early.
  open.sort((one, other) => SETS[one].length - SETS[other].length);
  const anywhere = open.reduce((all, mask) => all | mask, 0);
  return (SETS_THAT_MAKE[`${cells.length} ${sum}`] ?? []).map((mask) => ({
    mask,
    fits: !(mask & ~anywhere) && canShareOut(open, mask, 0),
  }));
}

/** Each empty cell's candidates, by its houses and by its cage's combinations. Saved moves are
 * replayed through this, so a sharper rule would have to be another function.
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
