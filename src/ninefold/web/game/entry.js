// The move that a digit, or Erase, makes on some cells.
/** @import { Cell, Game, Layer, Mask, Move, Progress } from "./types.js" */
import { boardOf } from "./game.js";
import { bit, CELLS } from "./grid.js";
import { notesIn } from "./moves.js";

/** @typedef {"digit" | Layer | "colour"} Pen What a digit's key writes. */

/** Writes in every cell, or takes away if all have it already. The digit 0 is Erase.
 * @type {(game: Game, selected: Cell[], digit: number, pen: Pen) => Move | null} */
export function entry(game, selected, digit, pen) {
  const { cells } = boardOf(game);
  if (pen === "colour") {
    if (!selected.some((cell) => digit || cells[cell].colour)) return null;
    return ["colour", selected, selected.every((cell) => cells[cell].colour === digit) ? 0 : digit];
  }
  const editable = selected.filter((cell) => game.dealt.puzzle.givens[cell] === "0");
  if (!digit) {
    const used = editable.filter((cell) => cells[cell].digit || allNotes(game, cell));
    return used.length ? ["erase", used] : entry(game, selected, 0, "colour");
  }
  if (!editable.length) return null;
  if (pen === "digit") {
    return ["place", editable, editable.every((cell) => cells[cell].digit === digit) ? 0 : digit];
  }
  const empty = editable.filter((cell) => !cells[cell].digit);
  if (empty.length) {
    const noted = empty.every((cell) => notesIn(cells, cell, pen) & bit(digit));
    return [noted ? "unnote" : "note", empty, bit(digit), pen];
  }
  if (selected.length > 1) return null;
  return together(["place", editable, 0], ["note", editable, bit(digit), pen]);
}

/** @type {(...moves: Move[]) => Move} */
export const together = (...moves) => ["together", moves];

/** A cell's notes of both kinds.
 * @type {(game: Game, cell: Cell) => Mask} */
export function allNotes(game, cell) {
  const { cells } = boardOf(game);
  return notesIn(cells, cell, "corner") | notesIn(cells, cell, "centre");
}

/** Someone's digits and notes as one move, in which nothing counts as a mistake.
 * @type {(progress: Progress) => Move} */
export const copyOf = ({ digits, notes }) =>
  together(
    ...CELLS.filter((cell) => digits[cell] !== "0").map(
      (cell) => /** @type {Move} */ (["place", [cell], Number(digits[cell])]),
    ),
    ["fill", notes, "corner"],
  );
