// A move that changes nothing would still discard what Redo has, so some are tried out first.
/** @import { Board } from "./types.js" */
import { CELLS } from "./grid.js";
import { writtenNotes } from "./notes.js";

/** Whether the player could tell two boards apart.
 * @type {(one: Board, other: Board) => boolean} */
export function lookAlike(one, other) {
  /** @param {Board} board */
  const look = (board) =>
    JSON.stringify([
      board.digits,
      CELLS.map((cell) => [
        writtenNotes(board, cell, "corner"),
        writtenNotes(board, cell, "centre"),
      ]),
      board.marks.map(({ struck, colour }) => [struck, colour]),
      Object.entries(board.struckCombinations).filter(([, struck]) => struck.length),
      board.ownCages,
    ]);
  return look(one) === look(other);
}
