// Days, written 2026-12-25. Arithmetic is in UTC, where every day has 24 hours.
import { language } from "../../ui/words.js";

const DAY = 24 * 3600_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The player's own date. */
export const today = () => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** Calls back when the player's date changes. A timer set for midnight would miss it if the device
 * slept or changed its zone, so the date is looked at every second.
 * @type {(changed: () => unknown, signal: AbortSignal) => void} */
export function onNewDay(changed, signal) {
  let day = today();
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    changed();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {string | null} text
 * @returns {text is string} */
export function isDay(text) {
  const time = Date.parse(text ?? "");
  return Number.isFinite(time) && dayAt(time) === text;
}

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY);

/** 0 for Monday.
 * @param {string} day */
export const weekday = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(day: string, first: string, last: string) => string} */
export const within = (day, first, last) => [day, first, last].sort()[1];

/** @type {(day: string, parts?: Intl.DateTimeFormatOptions) => string} */
export const dayText = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
  new Date(day).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });

/** Runs of consecutive days. The current one is not over until today is.
 * @type {(days: string[], now: string) => {current: number, longest: number}} */
export function streaks(days, now) {
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of days.toSorted()) runTo.set(day, (runTo.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: runTo.get(now) ?? runTo.get(addDays(now, -1)) ?? 0,
    longest: Math.max(0, ...runTo.values()),
  };
}
