// Back to before my first mistake.
/** @import { Board, Game } from "./types.js" */
import { record, wrongCells } from "./game.js";

/** A check says which digits are wrong, so it stays paid until there is a digit that it did not see.
 * @param {Game} game */
export const isCheckPaid = ({ checked, board }) =>
  checked !== null && board.digits.every((digit, cell) => !digit || digit === checked[cell]);

/**
 * Undoes moves until none of the player's digits is wrong; a mistake already put right is passed
 * over. Wrong digits that came with the opening board have no move of their own to undo, so they
 * are cleared instead.
 * @type {(game: Game) => Game}
 */
export function beforeFirstMistake(game) {
  /** @param {Board} board */
  const wrongOn = (board) => wrongCells(game.dealt.solution, board.digits);
  /** @param {Board} board */
  const hasOwnMistake = (board) =>
    wrongOn(board).some((cell) => board.digits[cell] !== game.opening.digits[cell]);

  let { board, past } = game;
  let steps = 0;
  for (; past && hasOwnMistake(board); steps++) ({ board, rest: past } = past);
  const undone = steps ? record(game, { what: "undo", steps, by: "check" }) : game;
  const inherited = wrongOn(board);
  if (!inherited.length) return undone;
  return record(undone, { what: "move", move: ["place", inherited, 0], by: "check" });
}
