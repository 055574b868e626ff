// What is wrong with a puzzle on its face, before any search.
/** @import { Cage, Cell, Puzzle } from "../../game/types.js" */
import { clashes } from "../../game/clashes.js";
import { columnOf, rowOf, total } from "../../game/grid.js";
import { cellName, inPlace, say } from "../../ui/words.js";

/** @typedef {{cells: Cell[], text: string}} Fault */

export const GRID_SUM = 405;

/** The least and the most that this many different digits add up to.
 * @param {number} size */
export function sumRange(size) {
  const least = (size * (size + 1)) / 2;
  return { least, most: 10 * size - least };
}

/** @param {Cage} cage */
export function isPossible([sum, cells]) {
  const { least, most } = sumRange(cells.length);
  return cells.length <= 9 && least <= sum && sum <= most;
}

/** @param {Puzzle} puzzle */
export const totalOf = ({ cages }) => total(cages.map(([sum]) => sum));

/** @type {(puzzle: Puzzle) => Fault[]} */
export function faults(puzzle) {
  const ofCages = puzzle.cages.flatMap((cage) => {
    const text = cageFault(cage);
    return text ? [{ cells: cage[1], text }] : [];
  });
  const withSums = { ...puzzle, cages: puzzle.cages.filter(([sum]) => sum) };
  const ofGivens = clashes(withSums, [...puzzle.givens].map(Number)).map(
    ({ rule, cells, value, within }) => {
      const values = { value, place: inPlace(within), count: cells.length };
      return { cells, text: say(`game.clash_${rule}`, { ...values, cells: cells.map(cellName) }) };
    },
  );
  return [...ofCages, ...ofGivens];
}

/** @param {Cage} cage */
function cageFault(cage) {
  const [sum, cells] = cage;
  const [name, size] = [cellName(cells[0]), cells.length];
  if (size > 9) return say("puzzle.cage_too_big", { cage: name, size });
  const apart = cellApart(cells);
  if (apart !== undefined) return say("puzzle.cage_apart", { cage: name, cell: cellName(apart) });
  if (!sum || isPossible(cage)) return "";
  return say("puzzle.impossible_sum", { cage: name, sum, count: size, ...sumRange(size) });
}

/** As a king moves.
 * @type {(one: Cell, other: Cell) => number} */
export const stepsApart = (one, other) =>
  Math.max(...[rowOf, columnOf].map((place) => Math.abs(place(one) - place(other))));

/** A cell that no path over sides and corners joins to the first.
 * @param {Cell[]} cells */
export function cellApart(cells) {
  const reached = new Set([cells[0]]);
  for (const from of reached) {
    for (const cell of cells) if (stepsApart(from, cell) <= 1) reached.add(cell);
  }
  return cells.find((cell) => !reached.has(cell));
}
