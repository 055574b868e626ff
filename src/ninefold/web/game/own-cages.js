// Own cages: cells to which the player gives a sum. Unlike a real cage, one may repeat a digit in
// cells that do not see each other.
/** @import { Cell, Mask, Puzzle } from "./types.js" */
/** @import { Change, State } from "./state.js" */
import { acted, makeMove } from "./actions.js";
import { unseen } from "./candidates.js";
import { ALL_DIGITS, bit, DIGITS, peersOf } from "./grid.js";
import { select } from "./hand.js";

export const SIZES = { least: 2, most: 9 };

/** Every way to make `sum` of `count` digits, each in rising order, with repeats.
 * @type {(sum: number, count: number, least?: number) => number[][]} */
function waysToMake(sum, count, least = 1) {
  if (sum < least * count || sum > 9 * count) return [];
  if (!count) return [[]];
  return DIGITS.slice(least - 1).flatMap((digit) =>
    waysToMake(sum - digit, count - 1, digit).map((rest) => [digit, ...rest]),
  );
}

/**
 * Whether the digits, in rising order, can be given one to a cell, each where `open` allows it and
 * never twice where cells see each other. `sees` has, for each cell, a bit for each cell that it sees.
 *
 * All copies of a digit are placed together, in rising cells. What is left to do then depends only
 * on which cells are taken, so a set of cells that has failed once is not tried again.
 * @type {(digits: number[], open: Mask[], sees: number[]) => boolean}
 */
function canLayOut(digits, open, sees) {
  /** @type {Set<number>} */
  const failed = new Set();
  /** @type {(next: number, taken: number, barred: number) => boolean} */
  function place(next, taken, barred) {
    if (next === digits.length) return true;
    const isFirstCopy = digits[next] !== digits[next - 1];
    if (isFirstCopy && failed.has(taken)) return false;
    const closed = taken | (isFirstCopy ? 0 : barred);
    const fits = open.some((mask, at) => {
      if (closed & (1 << at) || !(mask & bit(digits[next]))) return false;
      const earlierCells = (1 << at) - 1;
      return place(next + 1, taken | (1 << at), closed | sees[at] | earlierCells);
    });
    if (isFirstCopy && !fits) failed.add(taken);
    return fits;
  }
  return place(0, 0, 0);
}

/** The combinations that such cells can hold, such as "113": first those that still fit the board,
 * then the others. Nine scattered cells can have hundreds, so it stops at the `most` that are wanted.
 * @type {(puzzle: Puzzle, digits: number[], cells: Cell[], sum: number, most: number) => {text: string, fits: boolean}[]} */
export function ownCombinations(puzzle, digits, cells, sum, most) {
  const sees = cells.map((cell) =>
    cells.reduce(
      (all, other, at) => all | (Number(peersOf(puzzle, cell).includes(other)) << at),
      0,
    ),
  );
  const anything = cells.map(() => ALL_DIGITS);
  const open = cells.map((cell) => unseen(puzzle, digits, cell));
  /** @type {number[][][]} */
  const [fitting, ruledOut] = [[], []];
  for (const way of waysToMake(sum, cells.length)) {
    if (fitting.length === most) break;
    if (canLayOut(way, open, sees)) fitting.push(way);
    else if (ruledOut.length < most && canLayOut(way, anything, sees)) ruledOut.push(way);
  }
  return [...fitting, ...ruledOut]
    .slice(0, most)
    .map((way, at) => ({ text: way.join(""), fits: at < fitting.length }));
}

/** Why the selected cells and the typed sum are no cage yet, or null. It goes by the givens alone,
 * so it tells nothing of the solution.
 * @type {(state: State) => "few" | "many" | "no_sum" | "impossible" | null} */
export function cageFault({ game, hand: { selected, sum } }) {
  if (selected.length < SIZES.least) return "few";
  if (selected.length > SIZES.most) return "many";
  if (!sum) return "no_sum";
  const { puzzle } = game.dealt;
  const [way] = ownCombinations(puzzle, [...puzzle.givens].map(Number), selected, Number(sum), 1);
  return way?.fits ? null : "impossible";
}

/** Starts picking cells, from those that are selected.
 * @type {Change} */
export function beginCage(state) {
  const { hand } = state;
  return acted(state, { hand: { ...select(hand, hand.byHint ? [] : hand.selected), sum: "" } });
}

/** Adds a figure to the sum, or takes the last away for null. A third figure starts it afresh.
 * @type {(state: State, figure: number | null) => State} */
export function typeSum(state, figure) {
  const typed = state.hand.sum ?? "";
  const longer = `${typed.length < 2 ? typed : ""}${figure}`.replace(/^0/, "");
  return acted(state, {
    hand: { ...state.hand, sum: figure === null ? typed.slice(0, -1) : longer },
  });
}

/** @type {Change} */
export const leaveCage = (state) =>
  state.hand.sum === null
    ? state
    : acted(state, { hand: { ...select(state.hand, []), sum: null } });

/** Makes the cage, and leaves one of its cells selected so that its combinations show.
 * @type {Change} */
export function keepCage(state) {
  if (cageFault(state)) return state;
  const { selected, sum } = state.hand;
  const hand = { ...select(state.hand, selected.slice(-1)), sum: null };
  return makeMove({ ...state, hand }, ["cage", selected, Number(sum)]);
}
