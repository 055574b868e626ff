// What Train asks for. A technique that is answered well returns after ever longer gaps, and one
// that is missed returns at once. Pure functions of what was studied.
/** @import { Studied } from "./progress.js" */

const HOUR = 3_600_000;

/** The days until a technique is due, by how many times running it was known when due. */
const GAPS = [0, 1, 3, 7, 14, 30, 60];

/** So that a day's gap has passed for someone who trains each evening, at whatever hour. */
const EARLY = 6 * HOUR;

/** So many other techniques come between two positions of one, or the name would be given away. */
const APART = 2;

/** When each technique that the player has met is due, in milliseconds since 1970.
 * @type {(studied: Studied) => Map<string, number>} */
export function dueTimes({ answers }) {
  /** @type {Map<string, number>} */
  const due = new Map();
  /** @type {Map<string, number>} */
  const streaks = new Map();
  for (const { technique, result, at } of answers) {
    const streak = streaks.get(technique) ?? 0;
    // Five right answers in one sitting show no more of what is remembered than one does.
    const isCramming = result === "right" && at < (due.get(technique) ?? 0);
    if (result === "other" || isCramming) continue;
    const next = result === "right" ? streak + 1 : result === "helped" ? Math.floor(streak / 2) : 0;
    const days = result === "right" ? GAPS[Math.min(next, GAPS.length - 1)] : 0;
    streaks.set(technique, next);
    due.set(technique, days ? at + days * 24 * HOUR - EARLY : at);
  }
  return due;
}

/** The techniques that need work now: the weak ones, unless they were answered well just lately,
 * and then the others that are due, the longest due first.
 * @type {(weak: string[], due: Map<string, number>, now: number) => string[]} */
export function pressing(weak, due, now) {
  const met = [...due].sort(([, one], [, other]) => one - other).map(([technique]) => technique);
  return [...new Set([...weak, ...met])].filter((technique) => (due.get(technique) ?? 0) <= now);
}

/**
 * The technique to ask for next. Those that are `pressing` each get a turn, and a second if they
 * are missed again. The `others` fill the time that is left, and keep the round mixed.
 * @type {(pressing: string[], others: string[], asked: string[]) => string}
 */
export function nextTechnique(pressing, others, asked) {
  /** @param {string} technique */
  const turn = (technique) =>
    asked.filter((each) => each === technique).length + (pressing.includes(technique) ? 0 : 1);
  const choices = [...pressing, ...others].filter((each) => !asked.slice(-APART).includes(each));
  // The sort is stable, so of two with the same turn the more pressing comes first.
  return choices.sort((one, other) => turn(one) - turn(other))[0];
}
