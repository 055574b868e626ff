// Saved games, one to a slot. Any number of tabs may play the same one.
/** @import { Game } from "../game/types.js" */
import { isSave, VERSION } from "./format.js";
import { namesUnder, read, readText, setAside, write, writeText } from "./storage.js";

/** How long another tab's write may take to arrive, with a wide margin. */
const RACE = 10_000;

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** @param {string} slot */
function readSave(slot) {
  const save = read(`game.${slot}`);
  if (!isSave(save)) return save === undefined ? undefined : setAside(`game.${slot}`);
  // Between moves only the clock is saved, since that is cheap enough to do every second.
  const clock = read(`clock.${slot}`);
  if (clock?.id === save.game.id && !save.game.finishedAt && clock.elapsed > save.game.elapsed) {
    save.game.elapsed = Math.floor(clock.elapsed);
  }
  return save;
}

/** @type {(slot: string) => Game | undefined} */
export const gameIn = (slot) => readSave(slot)?.game;

/** Every unfinished game. */
export const gamesInProgress = () =>
  namesUnder("game.").flatMap((slot) => {
    const game = gameIn(slot);
    return game && !game.finishedAt ? [{ slot, game }] : [];
  });

/** @param {string} slot */
export function removeGame(slot) {
  write(`game.${slot}`, undefined);
  write(`clock.${slot}`, undefined);
}

/**
 * A game that is saved at every change. Tabs share storage without a lock, so each change starts
 * from what is stored, and the save counts the changes of each writer. A tab that finds its latest
 * changes missing, because another wrote at the same moment, makes them again.
 */
export class SavedGame {
  #name = randomId();
  #count = 0;
  /** @type {{count: number, time: number, change: (game: Game) => Game}[]} */
  #latest = [];
  /** @type {Record<string, number>} */
  #writers = {};
  /** @type {string | null} */
  #text = null;

  /** Resumes `game` if the slot holds it, and otherwise puts it there.
   * @param {string} slot @param {Game} game */
  constructor(slot, game) {
    this.slot = slot;
    this.key = `game.${slot}`;
    this.game = game;
    if (gameIn(slot)?.id === game.id) this.catchUp();
    else this.#save();
  }

  /** @param {(game: Game) => Game} change */
  update(change) {
    this.catchUp();
    const game = change(this.game);
    if (game === this.game) return;
    this.game = game;
    this.#latest = [...this.#recent(), { count: ++this.#count, time: Date.now(), change }];
    this.#save();
  }

  /** @param {number} milliseconds */
  addTime(milliseconds) {
    this.game = { ...this.game, elapsed: this.game.elapsed + milliseconds };
  }

  saveTime() {
    write(`clock.${this.slot}`, { id: this.game.id, elapsed: this.game.elapsed });
  }

  /** Takes in what other tabs have saved. */
  catchUp() {
    const text = readText(this.key);
    if (text === this.#text || text === null) return;
    const save = readSave(this.slot);
    if (!save) return this.#save();
    const mine = this.game;
    this.#text = text;
    this.#writers = save.writers ?? {};
    this.game = save.game;
    if (save.game.id !== mine.id || save.game.finishedAt) return;
    this.game.elapsed = Math.max(mine.elapsed, save.game.elapsed);
    const lost = this.#recent().filter(({ count }) => count > (this.#writers[this.#name] ?? 0));
    this.game = lost.reduce((game, { change }) => change(game), this.game);
    if (lost.length) this.#save();
  }

  #recent() {
    return this.#latest.filter(({ time }) => time > Date.now() - RACE);
  }

  #save() {
    const others = Object.entries(this.#writers).filter(([name]) => name !== this.#name);
    this.#writers = Object.fromEntries([...others.slice(-8), [this.#name, this.#count]]);
    this.#text = JSON.stringify({ version: VERSION, writers: this.#writers, game: this.game });
    writeText(this.key, this.#text);
  }
}
