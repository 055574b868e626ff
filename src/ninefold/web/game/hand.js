// Cell first and digit first: what clicks and buttons do, given what is selected or armed.
/** @import { Cell, Game, Move } from "./types.js" */
/** @import { Pen } from "./entry.js" */
import { entry } from "./entry.js";
import { digitsIn } from "./game.js";

/**
 * @typedef {object} Hand
 * @property {Cell[]} selected
 * @property {Cell} cursor The cell last visited.
 * @property {number | null} armed A digit, or 0 for Erase.
 * @property {Pen} pen
 * @property {boolean} several Whether clicks add to the selection, with no key held.
 */

/** @typedef {{hand: Hand, move?: Move | null}} Outcome */

/** @type {Hand} */
export const EMPTY_HAND = { selected: [], cursor: 0, armed: null, pen: "digit", several: false };

/** @type {(hand: Hand, selected: Cell[]) => Hand} */
export const select = (hand, selected) => ({
  ...hand,
  selected: [...new Set(selected)],
  cursor: selected.at(-1) ?? hand.cursor,
  armed: null,
});

/** @type {(hand: Hand) => Hand} */
export const withoutExpertTools = (hand) => ({
  ...hand,
  selected: hand.selected.slice(-1),
  pen: hand.pen === "corner" ? "corner" : "digit",
  several: false,
});

/** A digit's button, or Erase for 0.
 * @type {(game: Game, hand: Hand, digit: number) => Outcome} */
export function pressButton(game, hand, digit) {
  const { givens } = game.dealt.puzzle;
  if (hand.selected.some((cell) => givens[cell] === "0" || hand.pen === "colour")) {
    return { hand, move: entry(game, hand.selected, digit, hand.pen) };
  }
  return { hand: { ...hand, selected: [], armed: hand.armed === digit ? null : digit } };
}

/** @type {(game: Game, hand: Hand, cell: Cell, adding: boolean) => Outcome} */
export function clickCell(game, hand, cell, adding) {
  const { selected, armed, pen } = hand;
  const moved = { ...hand, cursor: cell };
  if (armed === null) {
    const others = adding ? selected.filter((other) => other !== cell) : [];
    const wasSelected = selected.includes(cell) && (adding || selected.length === 1);
    return { hand: select(moved, wasSelected ? others : [...others, cell]) };
  }
  const held = digitsIn(game)[cell];
  if (!armed || !held || pen === "colour") {
    return { hand: moved, move: entry(game, [cell], armed, pen) };
  }
  if (held !== armed) return { hand: { ...moved, armed: held } };
  return { hand: moved, move: entry(game, [cell], armed, "digit") };
}

/** The digit that lights up across the board, or 0.
 * @type {(digits: number[], hand: Hand) => number} */
export function litDigit(digits, { armed, selected, cursor }) {
  if (armed !== null) return armed || digits[cursor];
  const held = new Set(selected.map((cell) => digits[cell]));
  return held.size === 1 ? digits[selected[0]] : 0;
}
