// What the browser keeps. Writes go to localStorage, which is immediate and so outlives a killed
// tab, and to a backup that outlives a dead battery. When both fail, play goes on from memory.
import { backedUpSince, backUp } from "./backup.js";

const PREFIX = "ninefold.";
const WRITTEN = `${PREFIX}written`;

/** Tells of "full" storage, of something "damaged", and of a "change" made by another tab. */
export const storageEvents = new EventTarget();

/** What localStorage refused.
 * @type {Map<string, string | null>} */
const unsaved = new Map();

/** @type {<T>(action: (store: Storage) => T) => T | undefined} */
function attempt(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string | null, time: number) => void} */
function put(key, text, time) {
  const saved = attempt((store) => {
    if (text === null) store.removeItem(PREFIX + key);
    else store.setItem(PREFIX + key, text);
    store.setItem(WRITTEN, String(time));
    return true;
  });
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
}

const lastWritten = () => Number(attempt((store) => store.getItem(WRITTEN))) || 0;

/** Brings back whatever never reached the disk. Call it before the first read. */
export async function recover() {
  for (const { key, text, time } of await backedUpSince(lastWritten)) put(key, text, time);
}

/** @type {(key: string) => string | null} */
export const readText = (key) =>
  (unsaved.has(key) ? unsaved.get(key) : attempt((store) => store.getItem(PREFIX + key))) ?? null;

/** @type {(key: string, text: string | null) => void} */
export function writeText(key, text) {
  const time = Math.max(Date.now(), lastWritten() + 1);
  put(key, text, time);
  backUp({ key, text, time });
  if (unsaved.has(key)) storageEvents.dispatchEvent(new Event("full"));
}

/** A stored JSON value, or undefined.
 * @type {(key: string) => any} */
export function read(key) {
  try {
    return JSON.parse(readText(key) ?? "null") ?? undefined;
  } catch {
    return setAside(key);
  }
}

/** Stores a JSON value; undefined removes it.
 * @type {(key: string, value: unknown) => void} */
export const write = (key, value) => writeText(key, JSON.stringify(value) ?? null);

/** Moves something unreadable to a key that nothing overwrites.
 * @type {(key: string) => undefined} */
export function setAside(key) {
  writeText(`damaged.${Date.now()}.${key}`, readText(key));
  writeText(key, null);
  storageEvents.dispatchEvent(new Event("damaged"));
}

/** What follows `prefix` in each key that starts with it.
 * @param {string} prefix */
export function namesUnder(prefix) {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null)
    .map((key) => key.slice(prefix.length));
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  storageEvents.dispatchEvent(new CustomEvent("change", { detail: key.slice(PREFIX.length) }));
});
