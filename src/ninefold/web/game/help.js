// Explain, as far as the rules go: what is still paid for, and the move that Apply makes.
/** @import { Cell, Game, Mask, Move, Placed, Way } from "./types.js" */
import { lookAlike } from "./alike.js";
import { record, wrongCells } from "./game.js";
import { cageOf } from "./grid.js";
import { afterMove, together } from "./moves.js";
import { candidatesOn } from "./notes.js";

/**
 * What Explain may show without charging again. A way stays paid until its cell has its right digit,
 * whatever happens between. A list of wrong digits stays paid while it names all that are wrong.
 * @type {(game: Game) => {ways: Way[], wrongDigits: boolean}}
 */
export function stillPaid({ dealt, board: { digits }, paidWays, paidLists }) {
  const wrong = wrongCells(dealt.solution, digits);
  /** @param {Placed[]} list */
  const namesAll = (list) =>
    wrong.every((cell) =>
      list.some(([listed, digit]) => listed === cell && digit === digits[cell]),
    );
  return { ways: paidWays, wrongDigits: wrong.length > 0 && paidLists.some(namesAll) };
}

/** Charges one hint for an explanation, unless it is still paid for. While a digit is paid for, the
 * engine turns to another only if that has to come first, so the way to it is free too.
 * @type {(game: Game, bought: Way | {wrong: Placed[]}) => Game} */
export function chargeExplain(game, bought) {
  const { ways, wrongDigits } = stillPaid(game);
  const isPaid = "wrong" in bought ? wrongDigits : ways.length > 0;
  return isPaid ? game : record(game, { what: "hint", by: "explain", ...bought });
}

/**
 * @typedef {object} Changes What Explain's Apply does, in this order.
 * @property {Record<Cell, Mask>} [notes] Exactly the notes that these cells are to show.
 * @property {Placed[]} [place] The digit 0 clears the cell.
 * @property {{cells: Cell[], sum: number}[]} [cages] Own cages to add.
 * @property {string[]} [techniques] For the log.
 */

/** Makes the changes as one move, in which nothing is a mistake.
 * @type {(game: Game, changes: Changes) => Game} */
export function applyExplained(game, { notes = {}, place = [], cages = [], techniques = [] }) {
  const { puzzle } = game.dealt;
  const noted = Object.keys(notes).map(Number);
  // Automatic notes could not show a digit that the player has struck with its combinations.
  const possible = candidatesOn(puzzle, game.board);
  const blocked = noted.filter((cell) => notes[cell] & ~possible[cell]);
  /** @type {Move[]} */
  const moves = [];
  for (const cage of new Set(blocked.map((cell) => cageOf(puzzle, cell)))) {
    const struck = game.board.struckCombinations[cage] ?? [];
    for (const mask of struck) moves.push(["combination", cage, mask]);
  }
  for (const cell of noted) moves.push(["notes", [cell], notes[cell]]);
  for (const [cell, digit] of place) moves.push(["place", [cell], digit]);
  for (const { cells, sum } of cages) moves.push(["cage", cells, sum]);
  const move = together(...moves);
  if (lookAlike(game.board, afterMove(puzzle, game.board, move))) return game;
  return record(game, { what: "move", move, by: "explain", techniques });
}
