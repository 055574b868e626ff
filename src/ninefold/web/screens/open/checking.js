// Naming a player's own puzzle, and taking it to another screen.
/** @import { Checked } from "../../engine/types.js" */
/** @import { Puzzle } from "../../game/types.js" */
import { isPuzzle } from "../../saves/format.js";
import { kindName, say } from "../../ui/words.js";

/** @param {Puzzle} puzzle */
export const variantOf = ({ cages }) => (cages.length ? "killer" : "classic");

/** @param {Puzzle} puzzle */
export const isFull = ({ givens }) => !givens.includes("0");

/** Why a puzzle cannot be played.
 * @type {(puzzle: Puzzle, solutions: number | null) => string} */
export function flawText(puzzle, solutions) {
  if (solutions === null) return say("open.undecided");
  return say(solutions === 1 && isFull(puzzle) ? "open.full" : `open.solutions_${solutions}`);
}

/** "Killer · Hard", or why it has no level.
 * @type {(puzzle: Puzzle, checked: Checked) => string} */
export const verdictText = (puzzle, { solutions, level }) =>
  level && !isFull(puzzle)
    ? kindName({ variant: variantOf(puzzle), level })
    : flawText(puzzle, solutions);

/** The address of a screen that starts from this puzzle.
 * @type {(screen: string, puzzle: Puzzle) => string} */
export const addressWith = (screen, puzzle) =>
  `${screen}?${new URLSearchParams({ puzzle: JSON.stringify(puzzle) })}`;

/** The puzzle that `addressWith` put in an address, if it is there and whole.
 * @type {(query: URLSearchParams) => Puzzle | undefined} */
export function puzzleInAddress(query) {
  try {
    const puzzle = JSON.parse(query.get("puzzle") ?? "");
    return isPuzzle(puzzle) ? puzzle : undefined;
  } catch {
    return undefined;
  }
}
