// The notes in a cell: what shows, and how writing and rubbing out change them.
//
// Notes must never be a trap, so a digit on the board never destroys one. It hides the notes that
// its peers had when it was placed, and they show again when it goes. Likewise a cell keeps account
// of what Fill notes withheld from it, in case the digits that ruled those out prove wrong.
/** @import { Board, Cell, Layer, Marks, Mask, Puzzle } from "./types.js" */
import { candidates } from "./candidates.js";
import { ALL_DIGITS, bit, CELLS } from "./grid.js";
import { remembering } from "./remember.js";

/** @type {Marks} */
export const NO_MARKS = { corner: 0, centre: 0, hiddenBy: [], withheld: 0, struck: 0, colour: 0 };

/** @type {(marks: Marks, digits: number[]) => Mask} */
function hidden({ hiddenBy }, digits) {
  let mask = 0;
  for (const peer of hiddenBy) mask |= bit(digits[peer]);
  return mask;
}

/** The written notes of one layer that show in a cell.
 * @type {(board: Board, cell: Cell, layer: Layer) => Mask} */
export const writtenNotes = ({ digits, marks }, cell, layer) =>
  digits[cell] ? 0 : marks[cell][layer] & ~hidden(marks[cell], digits);

const lastCandidates = remembering(candidates);

/** @type {(puzzle: Puzzle, board: Board) => Mask[]} */
export const candidatesOn = (puzzle, board) =>
  lastCandidates(puzzle, board.digits, board.struckCombinations);

/** What each cell shows in a layer. Automatic notes stand in for the written corner notes, which
 * are there again when the option is turned off.
 * @type {(puzzle: Puzzle, board: Board, layer: Layer, automatic: boolean) => Mask[]} */
export function notesShown(puzzle, board, layer, automatic) {
  if (layer === "centre" || !automatic) {
    return CELLS.map((cell) => writtenNotes(board, cell, layer));
  }
  return candidatesOn(puzzle, board).map((mask, cell) => mask & ~board.marks[cell].struck);
}

/** What each cell shows, in both layers together.
 * @type {(puzzle: Puzzle, board: Board, automatic: boolean) => Mask[]} */
export const notesSeen = (puzzle, board, automatic) =>
  notesShown(puzzle, board, "corner", automatic).map(
    (mask, cell) => mask | writtenNotes(board, cell, "centre"),
  );

/** The marks of a cell whose peer has just been given `digit`, or emptied.
 * @type {(marks: Marks, peer: Cell, digit: number) => Marks} */
export function besideDigit(marks, peer, digit) {
  const hides = (marks.corner | marks.centre) & bit(digit);
  if (!hides && !marks.hiddenBy.includes(peer)) return marks;
  const others = marks.hiddenBy.filter((other) => other !== peer);
  return { ...marks, hiddenBy: hides ? [...others, peer] : others };
}

/** A note that is written shows, even beside its digit. If that digit was hiding the same note, the
 * cell is still owed it, so that writing it and removing it again leaves no trace.
 * @type {(marks: Marks, digits: number[], mask: Mask, layer: Layer) => Marks} */
export function withNotes(marks, digits, mask, layer) {
  const wasHidden = hidden(marks, digits) & mask;
  return {
    ...marks,
    corner: marks.corner & ~wasHidden,
    centre: marks.centre & ~wasHidden,
    [layer]: marks[layer] | mask,
    hiddenBy: marks.hiddenBy.filter((peer) => !(bit(digits[peer]) & mask)),
    withheld: marks.withheld | wasHidden,
  };
}

/** Notes that the player did not write go where the cell already has some.
 * @type {(marks: Marks) => Layer} */
const layerInUse = ({ corner, centre }) => (centre && !corner ? "centre" : "corner");

/** The cell shows `mask` and nothing else, whether notes are written or automatic.
 * @type {(marks: Marks, mask: Mask) => Marks} */
export function withOnlyNotes(marks, mask) {
  const kept = { ...NO_MARKS, corner: marks.corner & mask, centre: marks.centre & mask };
  const layer = layerInUse(marks);
  return {
    ...kept,
    [layer]: kept[layer] | (mask & ~(kept.corner | kept.centre)),
    struck: ALL_DIGITS & ~mask,
    colour: marks.colour,
  };
}

/** Pays each cell the withheld notes that have become candidates.
 * @type {(puzzle: Puzzle, board: Board) => Board} */
export function withNotesReturned(puzzle, board) {
  if (!board.marks.some(({ withheld }) => withheld)) return board;
  const possible = candidatesOn(puzzle, board);
  const marks = board.marks.map((old, cell) => {
    const due = old.withheld & possible[cell];
    if (!due) return old;
    const layer = layerInUse(old);
    const missing = due & ~(old.corner | old.centre);
    return { ...old, [layer]: old[layer] | missing, withheld: old.withheld & ~due };
  });
  return { ...board, marks };
}
