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
import { isStored, namesUnder, read, readText, setAside, write } from "./storage.js";

const EVENTS_IN_A_PAGE = 32;

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** @type {(prefix: string) => string[]} */
export const keysUnder = (prefix) => namesUnder(prefix).map((name) => prefix + name);

/** @type {(slot: string, attempt: Attempt) => void} */
const writeAttempt = (slot, { id, dealt, replay, verdict = null }) =>
  write(`game.${slot}`, { version: VERSION, id, dealt, replay, verdict });

/** Rewrites a save of version 1 and gives its attempt, or null if it is damaged. The old save is
 * replaced only once its log is safely stored. That log's page has a fixed name, so that doing all
 * this twice, or in two tabs at once, writes the same.
 * @type {(slot: string, old: any) => object | null} */
function migrate(slot, old) {
  try {
    const [attempt, key] = [{ ...old, version: VERSION }, `log.${slot}.${old.id}.migrated`];
    const page = logOfVersion1(old).map((event, order) => [order, event]);
    if (!isPage(page) || !isAttempt(attempt)) return null;
    write(key, page);
    if (isStored(key)) writeAttempt(slot, attempt);
    return attempt;
  } catch {
    // It has not even the shape of a game.
    return null;
  }
}

/** A slot's attempt and its events in order. If any part is damaged, all are set aside together.
 * @type {(slot: string, logKeys?: string[]) => {attempt: Attempt, events: Page} | undefined} */
export function readSave(slot, logKeys) {
  let attempt = read(`game.${slot}`);
  if (attempt?.version === 1) [attempt, logKeys] = [migrate(slot, attempt.game), undefined];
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
export function readClock(slot, id) {
  const clock = read(`clock.${slot}`);
  const { elapsed, seen } = clock?.id === id ? clock : { elapsed: 0, seen: 0 };
  return { elapsed: Math.floor(elapsed) || 0, seen: Number(seen) || 0 };
}

/** @type {(slot: string, save: {attempt: Attempt, events: Page}) => Game} */
export function gameOf(slot, { attempt, events }) {
  const log = events.map(([, event]) => event);
  return withClockAt(gameFrom(attempt, log), readClock(slot, attempt.id).elapsed);
}

/** @type {(slot: string) => Game | undefined} */
export function gameIn(slot) {
  const save = readSave(slot);
  return save && gameOf(slot, save);
}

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
    if (readSave(this.name)?.attempt.id === game.id) return this.catchUp(game);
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
    // The log may have been written afresh, and this tab's page with it.
    this.#page = undefined;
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
    const isInSlot = known?.id === game.id && readText(`game.${this.name}`) !== null;
    if (!isInSlot) {
      removeGame(this.name);
      [this.#page, this.#count, this.#order] = [undefined, 0, 0];
    }
    this.#writeEvents(game, isInSlot ? known.log.length : 0);
    if (!isInSlot || known.verdict !== game.verdict) writeAttempt(this.name, game);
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
