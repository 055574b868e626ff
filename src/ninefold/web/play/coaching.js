// The play screen as the coach uses it: the position, the panel, and applying a step.
/** @import { Cell, Mask, Move } from "../game/types.js" */
/** @import { View } from "../board/board.js" */
/** @import { Drawing } from "../board/drawing.js" */
import { draw } from "../board/drawing.js";
import { allNotes, together } from "../game/entry.js";
import * as rules from "../game/game.js";
import { bit, CELLS } from "../game/grid.js";
import { select } from "../game/hand.js";
import { el } from "../ui/dom.js";
import { act, currentGame, hand, playEvents, update } from "./current.js";
import { panel, setPanel } from "./panel.js";
import { currentBoard } from "./screen.js";

/** The player's board. `notes` holds corner and centre notes together. */
export function position() {
  const game = currentGame();
  const { cells, struckCombinations } = rules.boardOf(game);
  return {
    dealt: game.dealt,
    digits: rules.digitsIn(game),
    notes: CELLS.map((cell) => allNotes(game, cell)),
    struck: cells.map(({ struck }) => struck),
    struckCombinations,
  };
}

/**
 * Opens an empty panel in place of any other. `signal` aborts, and the drawing goes, when it closes:
 * by `close`, Escape, Pause, or a change of game or language.
 * @param {string} label
 */
export function openPanel(label) {
  const element = el("section", { class: "panel", "aria-label": label, tabindex: -1 });
  const life = new AbortController();
  const board = currentBoard();
  const isOpen = () => !life.signal.aborted;
  life.signal.addEventListener("abort", () => draw(board, null));
  setPanel({ element, life });
  update((game) => game, { hand: select(hand, []) });
  return {
    element,
    signal: life.signal,
    close: () => isOpen() && setPanel(null),
    /** @param {Drawing | null} drawing */
    draw: (drawing) => isOpen() && draw(board, drawing),
    /** @param {View} standIn Digits and notes to show in place of the game's. */
    showInstead: (standIn) => isOpen() && panel && setPanel({ ...panel, standIn }),
  };
}

/** Calls back when a move, Undo, Redo or another tab changes the board.
 * @type {(listener: () => void, signal: AbortSignal) => void} */
export function onBoardChange(listener, signal) {
  const stateOf = () => JSON.stringify(position());
  let last = stateOf();
  function check() {
    const now = stateOf();
    if (now === last) return;
    last = now;
    listener();
  }
  playEvents.addEventListener("change", check, { signal });
}

/**
 * Makes a step as one move, in this order. Nothing in it counts as a mistake.
 * @param {object} step
 * @param {Record<Cell, Mask>} [step.notes] Notes to add, which are then no longer struck out.
 * @param {[Cell, number][]} [step.remove] Candidates to strike out.
 * @param {[Cell, number][]} [step.place] The digit 0 clears the cell.
 * @param {[cage: number, Mask][]} [step.restore] Combinations that are struck out, to bring back.
 */
export function applyStep({ notes = {}, remove = [], place = [], restore = [] }) {
  const { cells } = rules.boardOf(currentGame());
  /** @type {Move[]} */
  const moves = restore.map(([cage, mask]) => ["combination", cage, mask]);
  for (const cell of CELLS.filter((each) => notes[each])) {
    moves.push(["note", [cell], notes[cell], cells[cell].centre ? "centre" : "corner"]);
  }
  for (const [cell, digit] of remove) moves.push(["strike", [cell], bit(digit)]);
  for (const [cell, digit] of place) moves.push(["place", [cell], digit]);
  act({ move: together(...moves) });
}
