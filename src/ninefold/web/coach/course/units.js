// A course's units: what is done in each, and what comes next. Pure functions of what was studied.
/** @import { Level, Variant } from "../../game/types.js" */
/** @import { Book } from "../../screens/learn/book.js" */
/** @import { Studied } from "./progress.js" */

/** @typedef {"lesson" | "drill" | "puzzle"} Part */

/**
 * @typedef {object} Unit
 * @property {string} technique Or, for the first unit, the page of the guide that has the rules.
 * @property {Level} level
 * @property {Variant} variant Of its puzzle.
 * @property {Part[]} parts
 * @property {Part[]} left The parts that are not done.
 * @property {number} found The positions that the player has solved in its drill.
 * @property {number} goal How many finish the drill.
 * @property {boolean} skipped The placement drill put the player beyond it.
 */

/** @type {Record<Variant, string>} */
export const RULES = { classic: "sudoku", killer: "killer" };

/** A position of the harder levels takes minutes, so fewer are asked for.
 * @type {Record<Level, number>} */
const GOALS = { easy: 5, medium: 5, hard: 4, expert: 3, master: 3, legendary: 2 };

/** A lesson or a drill counts in both courses, and so does a puzzle that both end the unit with.
 * @type {(book: Book, course: Variant, studied: Studied) => Unit[]} */
export function unitsOf({ ladder, courses }, course, { answers, reached }) {
  /** @type {(technique: string, part: string, variant?: Variant) => boolean} */
  const has = (technique, part, variant) =>
    reached.some(
      (each) => each.technique === technique && each.part === part && each.variant === variant,
    );
  const placed = reached.findLast((each) => each.part === "placed" && each.course === course);
  const start = courses[course].findIndex(({ technique }) => technique === placed?.technique);

  /** @type {Unit} */
  const rules = {
    ...{ technique: RULES[course], level: "easy", variant: course, found: 0, goal: 0 },
    parts: ["lesson"],
    left: has(RULES[course], "lesson") ? [] : ["lesson"],
    skipped: start >= 0,
  };
  const taught = courses[course].map(({ technique, variant }, index) => {
    const level = ladder.find(({ name }) => name === technique)?.level ?? "easy";
    const goal = GOALS[level];
    const found = answers.filter(
      ({ mode, technique: asked, result }) =>
        mode === "practice" && asked === technique && (result === "right" || result === "helped"),
    ).length;
    const done = {
      // Someone who finishes the drill has no need to be sent back to read.
      lesson: has(technique, "lesson") || found >= goal,
      drill: found >= goal,
      puzzle: has(technique, "puzzle", variant),
    };
    /** @type {Part[]} */
    const parts = ["lesson", "drill", "puzzle"];
    const left = parts.filter((part) => !done[part]);
    return { technique, level, variant, parts, left, found, goal, skipped: index < start };
  });
  return [rules, ...taught];
}

/** @type {(book: Book, course: Variant, studied: Studied, technique: string) => Unit} */
export function unitOf(book, course, studied, technique) {
  const unit = unitsOf(book, course, studied).find((each) => each.technique === technique);
  if (!unit) throw new Error(`The ${course} course has no unit ${technique}`);
  return unit;
}

/** Where Continue leads: the first unfinished unit from the one last worked on. After the last
 * unit come those that the player left unfinished on the way, but not those that they placed out of.
 * @type {(units: Unit[], course: Variant, studied: Studied) => Unit | undefined} */
export function nextUnit(units, course, { answers, reached }) {
  const latest = [...answers.filter(({ mode }) => mode === "practice"), ...reached]
    .filter((each) => each.course === course)
    .sort((one, other) => one.at - other.at)
    .at(-1);
  const index = units.findIndex(({ technique }) => technique === latest?.technique);
  const onward = units.filter((unit, at) => at === index || (at > index && !unit.skipped));
  return [...onward, ...units.filter(({ skipped }) => !skipped)].find(({ left }) => left.length);
}

/** The position that the player has met least often, and of those the plainest.
 * @type {(technique: string, count: number, studied: Studied) => number} */
export function freshestPosition(technique, count, { answers }) {
  const met = Array(count).fill(0);
  for (const { technique: asked, position } of answers) {
    if (asked === technique && position < count) met[position]++;
  }
  return met.indexOf(Math.min(...met));
}
