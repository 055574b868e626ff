// Messages in the player's language, from the same files as the server's.
/** @import { Cage, Cell } from "../game/types.js" */
import { columnOf, rowOf } from "../game/grid.js";
import { settings } from "../saves/settings.js";
import { asset } from "./dom.js";

/** @typedef {string | number | (string | number)[]} Value */

/** Each language's code and its own name, as the server found them.
 * @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "");

/** @typedef {Record<string, string | {one: string, other: string}>} Topic */

/** The topics that have arrived, in each language that has been in use.
 * @type {Record<string, Record<string, Topic>>} */
const arrived = {};

/** The topics that any part of the page has asked for.
 * @type {Set<string>} */
const wanted = new Set();

/** Fires "change" once the words of another language have arrived. */
export const languageEvents = new EventTarget();

export const language = () => document.documentElement.lang;

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(asset(`words/${name}.json`));
  if (!response.ok) throw new Error(`Cannot load ${response.url}`);
  return response.json();
}

/** Fetches what is wanted in this language, and then whatever came to be wanted meanwhile.
 * @type {(code: string) => Promise<void>} */
async function fetchWanted(code) {
  // The first file holds the topics that the board needs.
  if (!arrived[code]) arrived[code] = await fetchWords(code);
  const missing = [...wanted].filter((name) => !arrived[code][name]);
  if (!missing.length) return;
  await Promise.all(
    missing.map(async (name) => {
      arrived[code][name] = await fetchWords(`${code}/${name}`);
    }),
  );
  await fetchWanted(code);
}

/** @param {string[]} names */
export async function loadWords(...names) {
  for (const name of names) wanted.add(name);
  await fetchWanted(language()).catch((error) => {
    // Or else every later call would fail over them too.
    for (const name of names) if (!arrived[language()]?.[name]) wanted.delete(name);
    throw error;
  });
}

let latestChoice = "";

/** Switches to the first of these languages that we have, or else the browser's.
 * @param {(string | null)[]} wishes */
export async function useLanguage(...wishes) {
  const codes = [...wishes, ...navigator.languages].map((tag) => tag?.split("-")[0] ?? "");
  const code = codes.find((wish) => Object.hasOwn(LANGUAGES, wish)) ?? "en";
  latestChoice = code;
  await fetchWanted(code);
  if (code !== latestChoice) return;
  document.documentElement.lang = code;
  languageEvents.dispatchEvent(new Event("change"));
}

/** The message `topic.name`. A list reads "a, b and c", and `count` picks the plural.
 * @type {(key: string, values?: Record<string, Value>) => string} */
export function say(key, values = {}) {
  const dot = key.indexOf(".");
  const entry = arrived[language()]?.[key.slice(0, dot)]?.[key.slice(dot + 1)];
  if (!entry) throw new Error(`No message ${key}`);
  const text = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => worded(values[name]));
}

/** The player's version of a sentence that the engine gave in every language.
 * @param {Record<string, string>} translations */
export const translated = (translations) => translations[language()];

/** @type {(value: Value) => string} */
function worded(value) {
  if (!Array.isArray(value) || value.length < 2) return String(value);
  return say("common.and", { first: value.slice(0, -1).join(", "), last: value[value.length - 1] });
}

/** 9:40, or 1:09:40.
 * @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const text = rest.map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${text}` : text.replace(/^0/, "");
}

/** @param {number} row */
export const rowName = (row) => (settings.notation === "a1" ? "ABCDEFGHJ"[row] : `${row + 1}`);

/** D1, or r4c1.
 * @param {Cell} cell */
export function cellName(cell) {
  const [row, column] = [rowName(rowOf(cell)), columnOf(cell) + 1];
  return settings.notation === "a1" ? `${row}${column}` : `r${row}c${column}`;
}

/** "in row D", or "in the cage of 17 at D1".
 * @param {number | Cage} place A house's index, or a cage. */
export function inPlace(place) {
  if (typeof place !== "number") {
    return say("common.in_cage", { sum: place[0], cell: cellName(Math.min(...place[1])) });
  }
  const kind = ["row", "column", "box"][Math.floor(place / 9)];
  return say(`common.in_${kind}`, { name: place < 9 ? rowName(place) : (place % 9) + 1 });
}

/** "classic", "killer" or "newspaper": what a kind is, apart from its level.
 * @param {{variant: string, style?: string}} kind */
export const familyOf = ({ variant, style }) => (style === "newspaper" ? style : variant);

/** "Killer · Hard".
 * @param {{variant: string, level: string, style?: string}} kind */
export const kindName = (kind) =>
  `${say(`common.${familyOf(kind)}`)} · ${say(`common.${kind.level}`)}`;

/** Its kind, after its date if it is a daily puzzle.
 * @param {{variant: string, level: string, day: string | null}} dealt */
export function gameName(dealt) {
  if (!dealt.day) return kindName(dealt);
  const date = new Date(`${dealt.day}T12:00`);
  return `${date.toLocaleDateString(language(), { day: "numeric", month: "short" })} · ${kindName(dealt)}`;
}
