// Coming to the board with a slot's game, or with a new one: all that the first board needs.
/** @import { Dealt, GameEvent } from "../game/types.js" */
/** @import { Kind } from "../saves/stock.js" */
import { gameFrom } from "../game/game.js";
import { gameIn, randomId } from "../saves/games.js";
import { deal, slotOf } from "../saves/stock.js";
import { read } from "../saves/storage.js";
import { navigate } from "../shell/navigation.js";
import { setGame } from "./current.js";
import { ifStillWanted } from "./dealing.js";

/** Goes to the board with the slot's unfinished game, and tells whether it had one.
 * @param {string} slot */
export function resume(slot) {
  const game = gameIn(slot);
  if (!game || game.finishedAt) return false;
  setGame(slot, game);
  navigate("/");
  return true;
}

/** @type {(slot: string, dealt: Dealt, replay?: boolean, events?: GameEvent[]) => void} */
export function begin(slot, dealt, replay = dealt.replay, events = []) {
  setGame(slot, gameFrom({ id: randomId(), dealt, replay: Boolean(replay) }, events));
  navigate("/");
}

/** @type {(slot: string, request: () => Promise<Dealt>) => Promise<void>} */
export async function resumeOrDeal(slot, request) {
  if (resume(slot)) return;
  const dealt = await ifStillWanted(slot, request);
  // Another tab may have started one meanwhile.
  if (dealt && !resume(slot)) begin(slot, dealt);
}

/** Resumes the game of this variant and level, or deals one.
 * @param {Kind} kind */
export const playKind = (kind) => resumeOrDeal(slotOf(kind), () => deal(kind));

/** Opens the game last played, finished or not, and tells whether there was one. */
export function reopen() {
  for (const slot of [history.state?.slot, read("current")]) {
    const game = slot && gameIn(slot);
    if (!game) continue;
    setGame(slot, game);
    return true;
  }
  return false;
}
