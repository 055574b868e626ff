// What the player has done in the courses. It is all in the journal, which works offline and
// follows the private link, as entries of two kinds. Everything else is worked out from those.
/** @import { Variant } from "../../game/types.js" */
import { addEntry, entriesOf } from "../../saves/journal.js";

/** Of the entries' data. Those of any other version are left alone, and not counted. */
const VERSION = 1;

/** How a position ended. "right": at the first try, unaided. "helped": after a slip or a nudge.
 * "missed": the answer was shown. "other": by a true move that was not the technique's.
 * @typedef {"right" | "helped" | "missed" | "other"} Result */

/**
 * @typedef {object} Answered An entry of the kind "drill".
 * @property {"practice" | "train" | "placement"} mode
 * @property {Variant} course
 * @property {string} technique
 * @property {number} position Its place among the technique's drills.
 * @property {Result} result
 */

/**
 * @typedef {object} Reached An entry of the kind "unit".
 * @property {"lesson" | "puzzle" | "placed"} part "placed": the placement drill chose this unit.
 * @property {string} technique
 * @property {Variant} [course] A lesson is the same in both.
 * @property {Variant} [variant] Of the puzzle.
 */

/** Oldest first. `at` is in milliseconds since 1970.
 * @typedef {{answers: (Answered & {at: number})[], reached: (Reached & {at: number})[]}} Studied */

/** @type {(kind: string) => any[]} */
const entries = (kind) =>
  entriesOf(kind)
    .filter(({ data }) => data.v === VERSION && typeof data.technique === "string")
    .map(({ data, at }) => ({ ...data, at }));

/** @type {() => Studied} */
export const readStudied = () => ({ answers: entries("drill"), reached: entries("unit") });

/** The `id` is made when the position is dealt, so that a copy of the tab cannot count it again.
 * @type {(answered: Answered, id: string) => unknown} */
export const noteAnswer = (answered, id) => addEntry("drill", { v: VERSION, ...answered }, id);

/** @param {string} technique */
export const noteLessonRead = (technique) =>
  addEntry("unit", { v: VERSION, part: "lesson", technique }, `lesson.${technique}`);

/** @type {(course: Variant, technique: string) => unknown} */
export const notePlacement = (course, technique) =>
  addEntry("unit", { v: VERSION, part: "placed", course, technique });

/** @type {(unit: {course: Variant, technique: string}, variant: Variant) => unknown} */
export const notePuzzleSolved = ({ course, technique }, variant) =>
  addEntry(
    "unit",
    { v: VERSION, part: "puzzle", course, technique, variant },
    `puzzle.${course}.${technique}`,
  );
