// Starting and resuming games. Each kind, day and imported puzzle has a slot of its own.
/** @import { Dealt, Progress, Variant } from "../game/types.js" */
/** @import { Kind } from "../saves/stock.js" */
import { copyOf } from "../game/entry.js";
import { hasProgress, newGame, play } from "../game/game.js";
import { gameIn, randomId } from "../saves/games.js";
import { deal } from "../saves/stock.js";
import { read } from "../saves/storage.js";
import { api } from "../shell/api.js";
import { navigate } from "../shell/navigation.js";
import { ask } from "../ui/dialog.js";
import { kindName, say } from "../ui/words.js";
import { currentGame, currentSlot, setGame } from "./current.js";

/** @param {Kind} kind */
export const slotOf = ({ variant, level }) => `${variant}-${level}`;

/** Goes to the board with the slot's unfinished game, and tells whether it had one.
 * @param {string} slot */
export function resume(slot) {
  const game = gameIn(slot);
  if (!game || game.finishedAt) return false;
  setGame(slot, game);
  navigate("/");
  return true;
}

/** @type {(slot: string, dealt: Dealt, replay?: boolean, progress?: Progress) => void} */
function begin(slot, dealt, replay = dealt.replay, progress = undefined) {
  const game = newGame(randomId(), dealt, Boolean(replay));
  setGame(slot, play(game, progress ? copyOf(progress) : null));
  navigate("/");
}

/** Resumes the game of this variant and level, or deals one.
 * @param {Kind} kind */
export async function playKind(kind) {
  if (resume(slotOf(kind))) return;
  const dealt = await deal(kind);
  // Another tab may have started one meanwhile.
  if (!resume(slotOf(kind))) begin(slotOf(kind), dealt);
}

/** Deals another puzzle, asking first if that discards progress.
 * @param {Kind} kind */
export async function playNew(kind) {
  const old = gameIn(slotOf(kind));
  const question = say("game.discard", { kind: kindName(kind) });
  if (old && hasProgress(old) && !(await ask(say("game.ask_new"), question, say("game.new_game"))))
    return;
  begin(slotOf(kind), await deal(kind));
}

/** Starts the same puzzle afresh, as a replay. */
export async function restart() {
  const [game, slot = ""] = [currentGame(), currentSlot()];
  const texts = /** @type {const} */ ([
    say("game.ask_restart"),
    say("game.restart_warning"),
    say("game.restart"),
  ]);
  if (!hasProgress(game) || (await ask(...texts))) begin(slot, game.dealt, true);
}

/** @type {(variant: Variant, day: string) => Promise<void>} */
export async function playDay(variant, day) {
  const slot = `daily-${variant}-${day}`;
  if (resume(slot)) return;
  const dealt = await api("/api/games", { body: { variant, day } });
  if (!resume(slot)) begin(slot, dealt);
}

/** Plays an imported, shared or replayed puzzle. Opening the same one again resumes it.
 * @type {(dealt: Dealt, progress?: Progress | null) => void} */
export function playDealt(dealt, progress) {
  let hash = 0n;
  for (const letter of JSON.stringify([dealt.puzzle, dealt.imported, progress ?? null])) {
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(letter.charCodeAt(0)));
  }
  const slot = `puzzle-${hash.toString(36)}`;
  // A time that starts from digits already placed is no first attempt's.
  const hasHeadStart = /[1-9]/.test(progress?.digits ?? "");
  if (!resume(slot)) begin(slot, dealt, dealt.replay || hasHeadStart, progress ?? undefined);
}

/** Opens the game last played, finished or not, and tells whether there was one. */
export function reopen() {
  for (const slot of [history.state?.slot, read("current")]) {
    const game = gameIn(slot);
    if (!game) continue;
    setGame(slot, game);
    return true;
  }
  return false;
}
