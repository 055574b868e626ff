// Broken rules that anyone can see, without the solution.
/** @import { Cage, Cell, Puzzle } from "./types.js" */
import { bit, digitsOf, HOUSES, total } from "./grid.js";

/**
 * @typedef {object} Clash
 * @property {"repeat" | "sum" | "over"} rule A digit twice, a full cage's sum, or too much too soon.
 * @property {Cell[]} cells
 * @property {number} value The repeated digit, or what the cells add up to.
 * @property {number | Cage} within A house's index, or a cage.
 */

/** @type {(puzzle: Puzzle, digits: number[]) => Clash[]} */
export const clashes = (puzzle, digits) => [
  ...HOUSES.flatMap((cells, house) => repeats(digits, cells, house)),
  ...puzzle.cages.flatMap((cage) => [...repeats(digits, cage[1], cage), ...badSum(digits, cage)]),
];

/** @type {(digits: number[], cells: Cell[], within: number | Cage) => Clash[]} */
function repeats(digits, cells, within) {
  let [seen, repeated] = [0, 0];
  for (const cell of cells) {
    repeated |= seen & bit(digits[cell]);
    seen |= bit(digits[cell]);
  }
  if (!repeated) return [];
  return digitsOf(repeated).map((value) => {
    const same = cells.filter((cell) => digits[cell] === value);
    return { rule: "repeat", cells: same, value, within };
  });
}

/** @type {(digits: number[], cage: Cage) => Clash[]} */
function badSum(digits, within) {
  const [sum, all] = within;
  const cells = all.filter((cell) => digits[cell]);
  const value = total(cells.map((cell) => digits[cell]));
  const full = cells.length === all.length;
  if (full ? value === sum : value < sum) return [];
  return [{ rule: full ? "sum" : "over", cells, value, within }];
}
