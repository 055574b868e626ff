// Changes to a puzzle's cages. A cage whose sum is 0 is waiting for it, and shows as "?".
/** @import { Cage, Cell, Puzzle } from "../../game/types.js" */
/** @import { Mirror } from "./mirrors.js" */
import { CELLS, cageOf } from "../../game/grid.js";
import { cellApart, GRID_SUM, isPossible, totalOf } from "./faults.js";
import { overlap, twinsOf } from "./mirrors.js";

/** @param {Puzzle} puzzle */
export const uncaged = (puzzle) => CELLS.filter((cell) => cageOf(puzzle, cell) < 0);

/** @param {Puzzle} puzzle */
export const waiting = ({ cages }) => cages.filter(([sum]) => !sum);

/** The cage that is exactly these cells.
 * @type {(puzzle: Puzzle, cells: Cell[]) => Cage | undefined} */
export const cageWith = ({ cages }, cells) =>
  cages.find(([, own]) => own.length === cells.length && own.every((cell) => cells.includes(cell)));

/** The mirror images of a cage that the puzzle has.
 * @type {(puzzle: Puzzle, mirror: Mirror, cells: Cell[]) => Cage[]} */
export const twinCages = (puzzle, mirror, cells) =>
  twinsOf(mirror, cells).flatMap((twin) => {
    const cage = cageWith(puzzle, twin);
    return cage ? [cage] : [];
  });

/** @type {(puzzle: Puzzle, cells: Cell[]) => Cage[]} */
const cagesOver = ({ cages }, cells) => cages.filter((cage) => overlap(cage[1], cells));

/** @type {(puzzle: Puzzle, gone: Cage[], added?: Cage[]) => Puzzle} */
function changed(puzzle, gone, added = []) {
  const cages = [...puzzle.cages.filter((cage) => !gone.includes(cage)), ...added];
  return { ...puzzle, cages: cages.sort((one, other) => one[1][0] - other[1][0]) };
}

/** The cage replaces those that it overlaps, and its twins replace their twins. A twin takes no
 * other cage's cells, so a mirror that was left on by mistake destroys nothing.
 * @type {(puzzle: Puzzle, mirror: Mirror, cage: Cage) => Puzzle} */
export function withCage(puzzle, mirror, cage) {
  const same = cageWith(puzzle, cage[1]);
  if (same) return changed(puzzle, [same], [cage]);
  const replaced = cagesOver(puzzle, cage[1]);
  const theirTwins = replaced.flatMap(([, cells]) => twinCages(puzzle, mirror, cells));
  const drawn = changed(puzzle, [...replaced, ...theirTwins], [cage]);
  const twins = twinsOf(mirror, cage[1]).filter((cells) => !cagesOver(drawn, cells).length);
  return changed(
    drawn,
    [],
    twins.map((cells) => [0, cells]),
  );
}

/** Takes away the cages over these cells, and those of their twins that have no sum yet.
 * @type {(puzzle: Puzzle, mirror: Mirror, cells: Cell[]) => Puzzle} */
export function withoutCages(puzzle, mirror, cells) {
  const gone = cagesOver(puzzle, cells);
  const twins = gone.flatMap((cage) => twinCages(puzzle, mirror, cage[1]));
  return changed(puzzle, [...gone, ...twins.filter(([sum]) => !sum)]);
}

/** If these cells are all that has no sum, and can be a cage, 405 gives its sum.
 * @type {(puzzle: Puzzle, cells: Cell[]) => Cage | undefined} */
export function lastCage(puzzle, cells) {
  const open = CELLS.filter((cell) => !puzzle.cages[cageOf(puzzle, cell)]?.[0]);
  /** @type {Cage} */
  const cage = [GRID_SUM - totalOf(puzzle), open];
  const isLast = open.length === cells.length && open.every((cell) => cells.includes(cell));
  return isLast && open.length && isPossible(cage) && cellApart(open) === undefined
    ? cage
    : undefined;
}
