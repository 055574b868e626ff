// The move that a digit, or Erase, makes on some cells.
/** @import { Cell, Game, Layer, Move } from "./types.js" */
import { allNotes } from "./game.js";
import { bit } from "./grid.js";
import { together } from "./moves.js";
import { candidatesOn, writtenNotes } from "./notes.js";

/** @typedef {"digit" | Layer | "colour"} Pen What a digit's key writes. */

/** Writes in every cell, or takes away if all have it already. The digit 0 is Erase.
 * @type {(game: Game, selected: Cell[], digit: number, pen: Pen, automatic?: boolean) => Move | null} */
export function entry(game, selected, digit, pen, automatic = false) {
  if (pen === "colour") return colouring(game, selected, digit);
  const { digits } = game.board;
  const editable = selected.filter((cell) => game.dealt.puzzle.givens[cell] === "0");
  if (!digit) return erasing(game, editable, automatic) ?? colouring(game, selected, 0);
  if (!editable.length) return null;
  if (pen === "digit") {
    return ["place", editable, editable.every((cell) => digits[cell] === digit) ? 0 : digit];
  }

  const empty = editable.filter((cell) => !digits[cell]);
  if (pen === "corner" && automatic) return striking(game, empty, digit);
  if (empty.length) {
    const allHaveIt = empty.every((cell) => writtenNotes(game.board, cell, pen) & bit(digit));
    return [allHaveIt ? "unnote" : "note", empty, bit(digit), pen];
  }
  // A note takes the place of one cell's digit, but never wipes several.
  if (selected.length > 1) return null;
  return together(["place", editable, 0], ["note", editable, bit(digit), pen]);
}

/** @type {(game: Game, cells: Cell[], colour: number) => Move | null} */
function colouring({ board: { marks } }, cells, colour) {
  if (!cells.some((cell) => colour || marks[cell].colour)) return null;
  return ["colour", cells, cells.every((cell) => marks[cell].colour === colour) ? 0 : colour];
}

/** @type {(game: Game, cells: Cell[], automatic: boolean) => Move | null} */
function erasing(game, cells, automatic) {
  const { board } = game;
  /** @param {Cell} cell */
  const hasNotes = (cell) =>
    automatic
      ? board.marks[cell].struck | writtenNotes(board, cell, "centre")
      : allNotes(game, cell);
  const used = cells.filter((cell) => board.digits[cell] || hasNotes(cell));
  return used.length ? ["erase", used] : null;
}

/** Strikes an automatic note wherever it shows, or else brings it back where it is a candidate.
 * @type {(game: Game, cells: Cell[], digit: number) => Move | null} */
function striking({ dealt, board }, cells, digit) {
  const possible = candidatesOn(dealt.puzzle, board);
  const open = cells.filter((cell) => possible[cell] & bit(digit));
  if (!open.length) return null;
  const shows = open.some((cell) => !(board.marks[cell].struck & bit(digit)));
  return ["automatic", open, bit(digit), shows];
}
