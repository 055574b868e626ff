// The saved game's format, and the checks that tell a damaged save from a sound one.
/** @import { Dealt, Game } from "../game/types.js" */
import { LEVELS, VARIANTS } from "../game/grid.js";

export const VERSION = 1;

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
  strike: [areCells, isMask],
  fill: [(masks) => listOf(isMask)(masks) && masks.length === 81, isLayer],
  colour: [areCells, below(10)],
  combination: [below(81), isMask],
  checkpoint: [],
  return: [],
  together: [listOf((move) => isMove(move))],
};

/** @type {Check} */
const isMove = (move) =>
  Array.isArray(move) && Object.hasOwn(MOVES, move[0]) && shaped(MOVES[move[0]])(move.slice(1));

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

const hasGameFields = shaped({
  id: isText,
  dealt: isDealt,
  moves: listOf(isMove),
  position: isCount,
  elapsed: isCount,
  mistakes: isCount,
  hints: isCount,
  replay: isFlag,
  paused: isFlag,
  finishedAt: (time) => time === null || isText(time),
});

/** @param {any} save
 * @returns {save is {version: number, game: Game, writers?: Record<string, number>}} */
export const isSave = (save) =>
  save?.version === VERSION &&
  hasGameFields(save.game) &&
  save.game.position <= save.game.moves.length;
