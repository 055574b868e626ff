// Starting and resuming games. Each kind, day and imported puzzle has a slot of its own.
/** @import { Dealt, GameEvent, Progress, Variant } from "../game/types.js" */
/** @import { Kind } from "../saves/stock.js" */
import { gameFrom, hasProgress, standingMoves } from "../game/game.js";
import { copyOf, lookAlike, together } from "../game/moves.js";
import { gameIn, randomId } from "../saves/games.js";
import { deal, LONGEST_DEAL } from "../saves/stock.js";
import { read } from "../saves/storage.js";
import { api } from "../shell/api.js";
import { navigate } from "../shell/navigation.js";
import { ask, closeDialogs } from "../ui/dialog.js";
import { gameName, kindName, say } from "../ui/words.js";
import { currentGame, currentSlot, setGame } from "./current.js";
import { ifStillWanted } from "./dealing.js";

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

/** @type {(slot: string, dealt: Dealt, replay?: boolean, events?: GameEvent[]) => void} */
function begin(slot, dealt, replay = dealt.replay, events = []) {
  setGame(slot, gameFrom({ id: randomId(), dealt, replay: Boolean(replay) }, events));
  navigate("/");
}

/** @type {(slot: string, request: () => Promise<Dealt>) => Promise<void>} */
async function resumeOrDeal(slot, request) {
  if (resume(slot)) return;
  const dealt = await ifStillWanted(slot, request);
  // Another tab may have started one meanwhile.
  if (dealt && !resume(slot)) begin(slot, dealt);
}

/** Resumes the game of this variant and level, or deals one.
 * @param {Kind} kind */
export const playKind = (kind) => resumeOrDeal(slotOf(kind), () => deal(kind));

/** @type {(variant: Variant, day: string) => Promise<void>} */
export const playDay = (variant, day) =>
  resumeOrDeal(`daily-${variant}-${day}`, () =>
    api("/api/games", { body: { variant, day }, timeout: LONGEST_DEAL }),
  );

/** Deals another puzzle, asking first if that discards progress.
 * @param {Kind} kind */
export async function playNew(kind) {
  const slot = slotOf(kind);
  const old = gameIn(slot);
  if (old && hasProgress(old)) {
    const warning = say("game.discard", { kind: kindName(kind) });
    if (!(await ask(say("game.ask_new"), warning, say("game.new_game")))) return;
  }
  const dealt = await ifStillWanted(slot, () => deal(kind));
  if (dealt) begin(slot, dealt);
}

/** Starts the same puzzle afresh, as a replay. Before a move or a hint there is nothing to take
 * back, so the first attempt goes on, and so does its clock: the puzzle has been seen. */
export async function restart() {
  const [game, slot = ""] = [currentGame(), currentSlot()];
  if (!game.finishedAt && !hasProgress(game) && !game.log.some(({ what }) => what === "move")) {
    return closeDialogs();
  }
  const title = say("game.ask_restart", { game: gameName(game.dealt) });
  if (!hasProgress(game) || (await ask(title, say("game.restart_warning"), say("game.restart")))) {
    begin(slot, game.dealt, true);
  }
}

/** The slot of whatever `contents` describe. Saved games are found by it, so it never changes.
 * @param {unknown[]} contents */
function slotFor(...contents) {
  let hash = 0n;
  for (const letter of JSON.stringify(contents)) {
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(letter.charCodeAt(0)));
  }
  return `puzzle-${hash.toString(36)}`;
}

/** Plays an imported, shared or replayed puzzle. Opening the same one again resumes it, and offers
 * the board that came with it if the player has changed that.
 * @type {(dealt: Dealt, progress?: Progress | null) => void} */
export function playDealt(dealt, progress) {
  const slot = slotFor(dealt.puzzle, dealt.imported, progress ?? null);
  if (!progress) return void (resume(slot) || begin(slot, dealt));

  /** @type {GameEvent[]} */
  const events = [
    { at: 0, what: "move", move: copyOf(progress.digits, progress.notes), by: "link" },
  ];
  // A time that starts from digits already placed is no first attempt's.
  const replay = dealt.replay || /[1-9]/.test(progress.digits);
  if (!resume(slot)) return begin(slot, dealt, replay, events);
  if (lookAlike(currentGame().board, gameFrom(currentGame(), events).board)) return;
  const question = ask(say("game.ask_link"), say("game.link_warning"), say("game.take_link"));
  question.then((yes) => yes && begin(slot, dealt, true, events));
}

/** Starts a replay on the board that `events` lead to. Undo stops there. A try from the same
 * digits that is not finished is resumed instead.
 * @type {(dealt: Dealt, events: GameEvent[]) => void} */
export function playFrom(dealt, events) {
  const { board } = gameFrom({ id: "", dealt, replay: true }, events);
  const slot = slotFor(dealt.puzzle, "again", board.digits);
  const move = together(...standingMoves(events));
  if (!resume(slot)) begin(slot, dealt, true, [{ at: 0, what: "move", move, by: "start" }]);
}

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
