// The player's hand: what is selected or armed, and what a digit would write. It is never saved.
/** @import { Cell } from "./types.js" */
/** @import { Pen } from "./entry.js" */

/**
 * @typedef {object} Hand
 * @property {Cell[]} selected
 * @property {Cell} cursor The cell last visited.
 * @property {boolean} byHint Hint chose the selected cell, so the next digit is not meant for it.
 * @property {number | null} armed A digit, or 0 for Erase.
 * @property {Pen} pen
 * @property {boolean} several Whether clicks add to the selection, with no key held.
 * @property {string | null} sum While the player makes an own cage, what they have typed of its sum.
 */

/** @type {Hand} */
export const EMPTY_HAND = {
  selected: [],
  cursor: 0,
  byHint: false,
  armed: null,
  pen: "digit",
  several: false,
  sum: null,
};

/** @type {(hand: Hand, selected: Cell[]) => Hand} */
export const select = (hand, selected) => ({
  ...hand,
  selected: [...new Set(selected)],
  cursor: selected.at(-1) ?? hand.cursor,
  byHint: false,
  armed: null,
});

/** Whether the player is picking cells one by one.
 * @param {Hand} hand */
export const isPicking = (hand) => hand.several || hand.sum !== null;

/** @type {(hand: Hand) => Hand} */
export const withoutExpertTools = (hand) => ({
  ...hand,
  selected: hand.sum === null ? hand.selected.slice(-1) : hand.selected,
  pen: hand.pen === "corner" ? "corner" : "digit",
  several: false,
});

/** The digit that lights up across the board, or 0.
 * @type {(digits: number[], hand: Hand) => number} */
export function litDigit(digits, { armed, selected, cursor }) {
  if (armed !== null) return armed || digits[cursor];
  const held = new Set(selected.map((cell) => digits[cell]));
  return held.size === 1 ? digits[selected[0]] : 0;
}
