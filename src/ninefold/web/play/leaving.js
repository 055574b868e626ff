// Taking away the game on the board, when it no longer exists for its player.
import { gameFrom } from "../game/game.js";
import { gameIn, randomId, removeGame } from "../saves/games.js";
import { deal, slotOf } from "../saves/stock.js";
import { currentGame, currentSlot, setGame } from "./current.js";

/** The board gets the unfinished game of the same kind, or a new one. The screen stays as it is. */
export async function leaveGame() {
  const { id, dealt: kind } = currentGame();
  const [left = "", slot] = [currentSlot(), slotOf(kind)];
  const saved = gameIn(slot);
  const next =
    saved && saved.id !== id && !saved.finishedAt
      ? saved
      : gameFrom({ id: randomId(), dealt: await deal(kind), replay: false });
  if (currentGame().id !== id) return;
  setGame(slot, next);
  if (left !== slot) removeGame(left);
}
