// Going through the places in which a picture's reading is in doubt. Pure functions, with no page.
/** @import { Doubt } from "../../engine/types.js" */
/** @import { Cell, Puzzle } from "../../game/types.js" */
/** @import { Desk } from "./editing.js" */
import { cageOf } from "../../game/grid.js";
import { pick } from "./editing.js";
import { isPossible } from "./faults.js";

/** @type {(puzzle: Puzzle, doubt: Doubt) => Cell[]} */
export const cellsOf = (puzzle, { cell, part }) =>
  (part !== "given" && puzzle.cages[cageOf(puzzle, cell)]?.[1]) || [cell];

/** The desk on which one press of a key corrects the doubt.
 * @type {(desk: Desk, doubt: Doubt) => Desk} */
export const turnedTo = (desk, doubt) =>
  doubt.part === "given"
    ? { ...pick(desk, []), tool: "givens", cursor: doubt.cell }
    : { ...pick(desk, cellsOf(desk.puzzle, doubt)), tool: "cages", cursor: doubt.cell };

/** @type {(desk: Desk, doubt: Doubt) => boolean} */
export const isAt = ({ tool, cursor, picked }, { cell, part }) =>
  part === "given" ? tool === "givens" && cursor === cell : picked.includes(cell);

/** Whether the player has entered something there, even if it is what was there before.
 * @type {(before: Desk, after: Desk, doubt: Doubt) => boolean} */
export function isAnswered(before, after, doubt) {
  if (before.puzzle === after.puzzle) return false;
  if (doubt.part === "given") return isAt(before, doubt);
  const [old, cage] = [before, after].map(({ puzzle }) => puzzle.cages[cageOf(puzzle, doubt.cell)]);
  return cage !== undefined && cage !== old && isPossible(cage);
}
