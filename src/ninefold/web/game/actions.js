// What a player can do to a game, as pure functions from one state to the next. `expert.js` and
// `own-cages.js` have more.
/** @import { Cell, Move } from "./types.js" */
/** @import { Pen } from "./entry.js" */
/** @import { Change, State } from "./state.js" */
import { entry } from "./entry.js";
import { isInPlay, play, record, wrongCells } from "./game.js";
import { isPicking, select } from "./hand.js";
import { hintCell } from "./hint.js";
import { toggled } from "./moves.js";
import { beforeFirstMistake, isCheckPaid } from "./rewind.js";

/** The state after an action, which ends the remark about the one before.
 * @type {(state: State, changes: Partial<State>) => State} */
export const acted = (state, changes) => ({ ...state, remark: null, ...changes });

/** @type {(state: State, move: Move | null) => State} */
export const makeMove = (state, move) =>
  isInPlay(state.game) ? acted(state, { game: play(state.game, move) }) : state;

// Selecting

/** Without Expert tools only one cell is selected at a time, except to make an own cage.
 * @param {State} state */
export const maySelectSeveral = ({ options, hand }) => options.expert || hand.sum !== null;

/** Selects cells, beside those already selected if the player is picking or holds a key.
 * @type {(state: State, cells: Cell[], keyHeld?: boolean) => State} */
export function selectCells(state, cells, keyHeld = false) {
  const { hand } = state;
  const adds = maySelectSeveral(state) && (keyHeld || isPicking(hand));
  const selected = select(hand, adds ? [...hand.selected, ...cells] : cells);
  return acted(state, { hand: selected });
}

/** An arrow key. While cells are being picked it passes over them, so that they need not touch.
 * @type {(state: State, cell: Cell, keyHeld: boolean) => State} */
export function moveCursor(state, cell, keyHeld) {
  const { hand } = state;
  if (!isPicking(hand)) return selectCells(state, [cell], keyHeld);
  if (keyHeld) return selectCells(state, [hand.cursor, cell]);
  return acted(state, { hand: { ...hand, cursor: cell } });
}

/** @type {Change} */
export const deselect = (state) => acted(state, { hand: select(state.hand, []) });

// Writing, cell first and digit first

/** @type {(state: State, pen: Pen) => State} */
export const takePen = (state, pen) => acted(state, { hand: { ...state.hand, pen } });

/** @type {(state: State, pen: Pen) => State} */
export const togglePen = (state, pen) => takePen(state, state.hand.pen === pen ? "digit" : pen);

/** @type {(state: State, cells: Cell[], digit: number, pen: Pen) => State} */
function write(state, cells, digit, pen) {
  const { game, options } = state;
  const move = entry(game, cells, digit, pen, options.autoNotes);
  const isStriking = options.autoNotes && pen === "corner" && digit > 0;
  if (!move && isStriking && cells.some((cell) => !game.board.digits[cell])) {
    return acted(state, { remark: { key: "no_candidate", digit } });
  }
  return makeMove(state, move);
}

/** @type {(state: State, digit: number, pen: Pen) => boolean} */
const wouldOverwriteHint = ({ hand }, digit, pen) => hand.byHint && digit > 0 && pen !== "colour";

/** A digit's key, or Erase for 0. Keys never arm.
 * @type {(state: State, digit: number, pen: Pen) => State} */
export const typeDigit = (state, digit, pen) =>
  wouldOverwriteHint(state, digit, pen) ? state : write(state, state.hand.selected, digit, pen);

/** A digit's button, or Erase for 0. With no cell to write in, it arms the digit.
 * @type {(state: State, digit: number) => State} */
export function pressButton(state, digit) {
  const { game, hand } = state;
  if (!isInPlay(game) || hand.sum !== null) return state;
  /** @param {Cell} cell */
  const isWritable = (cell) => game.dealt.puzzle.givens[cell] === "0" || hand.pen === "colour";
  if (hand.selected.some(isWritable) && !wouldOverwriteHint(state, digit, hand.pen)) {
    return write(state, hand.selected, digit, hand.pen);
  }
  return acted(state, {
    hand: { ...select(hand, []), armed: hand.armed === digit ? null : digit },
  });
}

/** @type {(state: State, cell: Cell, keyHeld: boolean) => State} */
export function clickCell(state, cell, keyHeld) {
  if (!isInPlay(state.game)) return state;
  const hand = { ...state.hand, cursor: cell };
  const { selected, armed, pen } = hand;
  if (armed === null) {
    const adds = maySelectSeveral(state) && (keyHeld || isPicking(hand));
    const isOnlyOne = selected.length === 1 && selected[0] === cell && !hand.byHint;
    const next = adds ? toggled(selected, cell) : isOnlyOne ? [] : [cell];
    return acted(state, { hand: { ...select(hand, next), cursor: cell } });
  }
  const held = state.game.board.digits[cell];
  if (!armed || !held || pen === "colour") return write({ ...state, hand }, [cell], armed, pen);
  if (held !== armed) return acted(state, { hand: { ...hand, armed: held } });
  return write({ ...state, hand }, [cell], armed, "digit");
}

// Going back

/** @type {Change} */
export const undo = (state) =>
  state.game.past ? acted(state, { game: record(state.game, { what: "undo" }) }) : state;

/** @type {Change} */
export const redo = (state) =>
  state.game.future ? acted(state, { game: record(state.game, { what: "redo" }) }) : state;

// Help

/** @type {Change} */
export function hint(state) {
  const { game, hand } = state;
  const cell = hintCell(game, hand.selected.at(-1));
  const digit = Number(game.dealt.solution[cell]);
  const charged = record(game, { what: "hint", by: "hint", cell });
  const byHint = !hand.selected.includes(cell);
  return acted(state, {
    game: record(charged, { what: "move", move: ["place", [cell], digit], by: "hint" }),
    hand: hand.armed === null ? { ...select(hand, [cell]), byHint } : hand,
    remark: { key: "hint_given", cell, digit },
  });
}

/** While mistakes are hidden, whether there is one is itself help.
 * @param {State} state */
export const rewindCostsHint = ({ game, options }) => !options.showMistakes && !isCheckPaid(game);

/** Back to before my first mistake.
 * @type {Change} */
export function rewind(state) {
  const { game } = state;
  const hasMistake = wrongCells(game.dealt.solution, game.board.digits).length > 0;
  const charged = rewindCostsHint(state) ? record(game, { what: "hint", by: "check" }) : game;
  return acted(state, {
    game: beforeFirstMistake(charged),
    remark: { key: hasMistake ? "rewound" : "no_mistake" },
  });
}

/** @type {Change} */
export const togglePause = (state) =>
  acted(state, { game: record(state.game, { what: state.game.paused ? "resume" : "pause" }) });
