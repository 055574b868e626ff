// The saved game's format, and the checks that tell a damaged save from a sound one.
/** @import { Attempt, Dealt, GameEvent } from "../game/types.js" */
import { LEVELS, VARIANTS } from "../game/grid.js";

export const VERSION = 2;

/** @typedef {(value: any) => boolean} Check */

/** @type {(limit: number) => Check} */
const below = (limit) => (value) => Number.isInteger(value) && value >= 0 && value < limit;
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(...values: unknown[]) => Check} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(shape: Record<string, Check> | Check[]) => Check} */
const shaped = (shape) => (value) =>
  value instanceof Object && Object.entries(shape).every(([key, check]) => check(value[key]));

/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(shapes: Record<string, any>, name: any) => Check} */
const shapeNamed = (shapes, name) =>
  Object.hasOwn(shapes, name) ? shaped(shapes[name]) : () => false;

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isGrid = (value) => isText(value) && /^\d{81}$/.test(value);
const isCount = below(Infinity);
const isFlag = oneOf(true, false);
const areCells = listOf(below(81));
const isMask = below(512);
const isLayer = oneOf("corner", "centre");

/** What follows each move's name.
 * @type {Record<string, Check[]>} */
const MOVES = {
  place: [areCells, below(10)],
  erase: [areCells],
  note: [areCells, isMask, isLayer],
  unnote: [areCells, isMask, isLayer],
  strike: [areCells, isMask, isLayer],
  fill: [(masks) => listOf(isMask)(masks) && masks.length === 81, isLayer],
  candidates: [areCells, isLayer],
  notes: [areCells, isMask],
  automatic: [areCells, isMask, isFlag],
  colour: [areCells, below(10)],
  combination: [below(81), isMask],
  cage: [areCells, isCount],
  cageCombination: [areCells, isText],
  checkpoint: [],
  return: [],
  together: [listOf((move) => isMove(move))],
};

/** @type {Check} */
const isMove = (move) => Array.isArray(move) && shapeNamed(MOVES, move[0])(move.slice(1));

const isCause = oneOf("hint", "explain", "check", "link", "start");

/** What each kind of event has, besides its time.
 * @type {Record<string, Record<string, Check>>} */
const EVENTS = {
  move: { move: isMove, by: optional(isCause), techniques: optional(listOf(isText)) },
  undo: { steps: optional(isCount) },
  redo: {},
  pause: {},
  resume: {},
  hint: {
    by: isCause,
    cell: optional(below(81)),
    techniques: optional(listOf(isText)),
    wrong: optional(listOf(shaped([below(81), below(10)]))),
  },
  migrated: { mistakes: isCount, hints: isCount },
  finish: { date: isText },
};

export const isEvent = /** @type {(value: any) => value is GameEvent} */ (
  (event) => isCount(event?.at) && shapeNamed(EVENTS, event.what)(event)
);

/** @typedef {[order: number, GameEvent][]} Page Some of a log's events, all from one tab. */

export const isPage = /** @type {(value: unknown) => value is Page} */ (
  listOf(shaped([isCount, isEvent]))
);

export const isPuzzle = shaped({
  givens: isGrid,
  cages: listOf(shaped([isCount, (cells) => areCells(cells) && cells.length > 0])),
});

export const isDealt = /** @type {(value: unknown) => value is Dealt} */ (
  shaped({
    ticket: isText,
    variant: oneOf(...VARIANTS),
    level: oneOf(...LEVELS),
    day: (day) => day === null || !Number.isNaN(Date.parse(day)),
    puzzle: isPuzzle,
    solution: isGrid,
    order: areCells,
  })
);

export const isAttempt = /** @type {(value: unknown) => value is Attempt} */ (
  shaped({ version: oneOf(VERSION), id: isText, dealt: isDealt, replay: isFlag })
);
