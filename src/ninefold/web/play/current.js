// The game being played, and the player's hand. Every change goes through here.
/** @import { Game, Move } from "../game/types.js" */
/** @import { Hand } from "../game/hand.js" */
import { isSolved, play } from "../game/game.js";
import { EMPTY_HAND, withoutExpertTools } from "../game/hand.js";
import { removeGame, SavedGame } from "../saves/games.js";
import { outboxEvents, postResult } from "../saves/outbox.js";
import { settings, settingsEvents } from "../saves/settings.js";
import { storageEvents, write } from "../saves/storage.js";
import { Clock } from "./clock.js";

/** Fires "change" when there is something new to show, and "tick" each second of play. */
export const playEvents = new EventTarget();

/** @type {SavedGame} */
let saved;
let onScreen = false;

export let hand = EMPTY_HAND;
/** A sentence about the last action, until the next. */
export let remark = "";

export const currentGame = () => saved.game;
/** Undefined until a game is open.
 * @type {() => string | undefined} */
export const currentSlot = () => saved?.slot;
export const isPlaying = () => Boolean(saved) && !saved.game.paused && !saved.game.finishedAt;

const clock = new Clock({
  add(milliseconds) {
    saved.addTime(milliseconds);
    return saved.game.elapsed;
  },
  tick() {
    saved.saveTime();
    playEvents.dispatchEvent(new Event("tick"));
  },
});

function changed() {
  clock.run(onScreen && !document.hidden && isPlaying());
  if (saved) playEvents.dispatchEvent(new Event("change"));
}

/** @type {(slot: string, game: Game) => void} */
export function setGame(slot, game) {
  stopClock();
  if (saved?.game.finishedAt && saved.slot !== slot) removeGame(saved.slot);
  saved = new SavedGame(slot, game);
  write("current", slot);
  hand = EMPTY_HAND;
  update((same) => same);
}

/** Changes the game, saves it and shows it. A solved game stays as it is.
 * @type {(change: (game: Game) => Game, also?: {hand?: Hand, remark?: string}) => void} */
export function update(change, also = {}) {
  clock.read();
  saved.update((game) => (game.finishedAt ? game : finishedIfSolved(change(game))));
  hand = also.hand ?? hand;
  remark = also.remark ?? "";
  changed();
}

/** Takes up a hand, and makes a move if there is one.
 * @param {{hand?: Hand, move?: Move | null, remark?: string}} outcome */
export function act({ move = null, ...also }) {
  update((game) => (game.paused ? game : play(game, move)), also);
}

/** The result is put by before the game is saved as finished, so a crash between loses neither.
 * @param {Game} game */
function finishedIfSolved(game) {
  if (!isSolved(game)) return game;
  const finished = { ...game, finishedAt: localTime(new Date()) };
  postResult(finished);
  return finished;
}

/** ISO 8601 with the offset, which tells the server the player's own date.
 * @param {Date} date */
function localTime(date) {
  const offset = -date.getTimezoneOffset() * 60_000;
  const zone = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return new Date(date.getTime() + offset)
    .toISOString()
    .replace("Z", (offset < 0 ? "-" : "+") + zone);
}

function stopClock() {
  if (clock.run(false)) saved.update((game) => ({ ...game }));
}

/** The clock runs only while the board is the screen in view.
 * @param {boolean} shown */
export function setOnScreen(shown) {
  onScreen = shown;
  if (!shown || document.hidden) stopClock();
  saved?.catchUp();
  changed();
}

settingsEvents.addEventListener("change", () => {
  if (!settings.expert) hand = withoutExpertTools(hand);
  changed();
});

document.addEventListener("visibilitychange", () => setOnScreen(onScreen));
addEventListener("pagehide", stopClock);
addEventListener("pageshow", () => setOnScreen(onScreen));

storageEvents.addEventListener("change", (event) => {
  if (/** @type {CustomEvent} */ (event).detail !== saved?.key) return;
  clock.read();
  saved.catchUp();
  changed();
});

outboxEvents.addEventListener("verdict", (event) => {
  const { id, verdict } = /** @type {CustomEvent} */ (event).detail;
  saved?.update((game) => (game.id === id ? { ...game, verdict } : game));
});
