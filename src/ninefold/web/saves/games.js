// Saved games, one to a slot. Any number of tabs may play the same one.
//
//   game.SLOT          the attempt: its id, its puzzle, and in the end its verdict
//   log.SLOT.ID.PAGE   a few events of its log, each with its order in the whole
//   clock.SLOT         the time played, which moves on between events
//
// A move rewrites only one short page, so saving costs the same in the longest game. A page belongs
// to the tab that began it, so tabs need no lock and cannot overwrite each other. Every tab sorts
// the same pages into the same log.
/** @import { Attempt, Game } from "../game/types.js" */
/** @import { Page } from "./format.js" */
import { gameFrom, withClockAt } from "../game/game.js";
import { isAttempt, isPage, VERSION } from "./format.js";
import { logOfVersion1 } from "./migration.js";
import { namesUnder, read, readText, setAside, write } from "./storage.js";

const EVENTS_IN_A_PAGE = 32;

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** @type {(prefix: string) => string[]} */
const keysUnder = (prefix) => namesUnder(prefix).map((name) => prefix + name);

/** @type {(slot: string, attempt: Attempt) => void} */
const writeAttempt = (slot, { id, dealt, replay, verdict = null }) =>
  write(`game.${slot}`, { version: VERSION, id, dealt, replay, verdict });

/** Rewrites a save of version 1, unless it is damaged. The log goes first, so that a crash between
 * the two writes leaves the old save whole; and its page has a fixed name, so that two tabs that do
 * this at once write the same.
 * @type {(slot: string, old: any) => void} */
function migrate(slot, old) {
  try {
    const page = logOfVersion1(old).map((event, order) => [order, event]);
    if (!isPage(page) || !isAttempt({ ...old, version: VERSION })) return;
    write(`log.${slot}.${old.id}.migrated`, page);
    writeAttempt(slot, old);
  } catch {
    // It has not even the shape of a game. The caller sets it aside.
  }
}

/** A slot's attempt and its events in order. If any part is damaged, all are set aside together.
 * @type {(slot: string, logKeys?: string[]) => {attempt: Attempt, events: Page} | undefined} */
function readSave(slot, logKeys) {
  let attempt = read(`game.${slot}`);
  if (attempt?.version === 1) {
    migrate(slot, attempt.game);
    [attempt, logKeys] = [read(`game.${slot}`), undefined];
  }
  if (attempt === undefined) return undefined;
  const prefix = `log.${slot}.${isAttempt(attempt) ? `${attempt.id}.` : ""}`;
  const keys = (logKeys ?? keysUnder(prefix)).filter((key) => key.startsWith(prefix)).sort();
  const pages = keys.map(read);
  if (isAttempt(attempt) && pages.every(isPage)) {
    // Sorting is stable, so events made in the same instant go by the names of their pages.
    return { attempt, events: pages.flat().sort(([one], [other]) => one - other) };
  }
  for (const key of [`game.${slot}`, ...keys]) if (readText(key) !== null) setAside(key);
  return undefined;
}

/** @type {(slot: string, id: string) => {elapsed: number, seen: number}} */
function readClock(slot, id) {
  const clock = read(`clock.${slot}`);
  const { elapsed, seen } = clock?.id === id ? clock : { elapsed: 0, seen: 0 };
  return { elapsed: Math.floor(elapsed) || 0, seen: Number(seen) || 0 };
}

/** @type {(slot: string, save: {attempt: Attempt, events: Page}) => Game} */
function gameOf(slot, { attempt, events }) {
  const log = events.map(([, event]) => event);
  return withClockAt(gameFrom(attempt, log), readClock(slot, attempt.id).elapsed);
}

/** @type {(slot: string, logKeys?: string[]) => Game | undefined} */
export function gameIn(slot, logKeys) {
  const save = readSave(slot, logKeys);
  return save && gameOf(slot, save);
}

/** Every game in this browser, finished or not, the last played first. */
export function savedGames() {
  // Listing the keys is slow, so it is done once for all.
  const logKeys = keysUnder("log.");
  return namesUnder("game.")
    .flatMap((slot) => {
      const game = gameIn(slot, logKeys);
      return game ? [{ slot, game, seen: readClock(slot, game.id).seen }] : [];
    })
    .sort((one, other) => other.seen - one.seen);
}

export const gamesInProgress = () => savedGames().filter(({ game }) => !game.finishedAt);

/** @param {string} slot */
export function removeGame(slot) {
  for (const key of [`game.${slot}`, `clock.${slot}`, ...keysUnder(`log.${slot}.`)]) {
    write(key, undefined);
  }
}

/** One tab's way to a slot. It is told of every change to the game, and writes what is new. */
export class Slot {
  /** The game as this tab last read or wrote it. @type {Game | undefined} */
  #game;
  /** How many events were stored then. */
  #count = 0;
  /** The order of the next event: after all that this tab has seen. */
  #order = 0;
  /** The page that this tab is filling. @type {{key: string, events: Page} | undefined} */
  #page;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** Resumes the game if the slot holds it, and otherwise puts it there.
   * @param {Game} game */
  open(game) {
    if (read(`game.${this.name}`)?.id === game.id) return this.catchUp(game);
    this.save(game);
    return game;
  }

  /** @param {Game} game */
  hasUnsavedEvents(game) {
    return game.log !== this.#game?.log;
  }

  /** Whether a key that another tab has written is part of this slot's game.
   * @param {string} key */
  holds(key) {
    return key === `game.${this.name}` || key.startsWith(`log.${this.name}.`);
  }

  /** The game with all that other tabs have added, or the game that one has put in its place.
   * @param {Game} mine */
  catchUp(mine) {
    const save = readSave(this.name);
    if (!save) return mine;
    const { attempt, events } = save;
    const isSame = attempt.id === mine.id;
    if (isSame && this.#game && events.length === this.#count) {
      this.#game = { ...mine, verdict: attempt.verdict };
      return withClockAt(this.#game, readClock(this.name, mine.id).elapsed);
    }
    if (!isSame) this.#page = undefined;
    this.#count = events.length;
    this.#order = (events.at(-1)?.[0] ?? -1) + 1;
    this.#game = withClockAt(gameOf(this.name, save), isSame ? mine.elapsed : 0);
    return this.#game;
  }

  /** @param {Game} game */
  save(game) {
    const known = this.#game;
    if (known?.log === game.log && known.verdict === game.verdict) return;
    // Another tab may have given the game up, which a player who goes on with it overrules.
    const isStored = known?.id === game.id && readText(`game.${this.name}`) !== null;
    if (!isStored) {
      removeGame(this.name);
      [this.#page, this.#count, this.#order] = [undefined, 0, 0];
    }
    this.#writeEvents(game, isStored ? known.log.length : 0);
    if (!isStored || known.verdict !== game.verdict) writeAttempt(this.name, game);
    this.#game = game;
  }

  /** @param {Game} game */
  saveClock({ id, elapsed }) {
    write(`clock.${this.name}`, { id, elapsed, seen: Date.now() });
  }

  /** All in one write, so that a crash cannot part a hint's charge from its move.
   * @param {Game} game @param {number} first */
  #writeEvents({ id, log }, first) {
    if (first === log.length) return;
    if (!this.#page || this.#page.events.length >= EVENTS_IN_A_PAGE) {
      this.#page = { key: `log.${this.name}.${id}.${randomId()}`, events: [] };
    }
    for (const event of log.slice(first)) this.#page.events.push([this.#order++, event]);
    this.#count += log.length - first;
    write(this.#page.key, this.#page.events);
  }
}
