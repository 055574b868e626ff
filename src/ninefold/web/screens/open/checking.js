// Asking the server about a player's own puzzle.
/** @import { Level, Progress, Puzzle } from "../../game/types.js" */
import { api } from "../../shell/api.js";
import { kindName, language, say } from "../../ui/words.js";

/** @typedef {{solutions: 0 | 1 | 2 | null, level: Level | null, differ: number[]}} Checked */
/** @typedef {{puzzle: Puzzle, remarks: string[], progress?: Progress}} Listed */
/** @typedef {{puzzles: Listed[], faults: string[], complete: boolean}} Listing */

/** @type {(puzzle: Puzzle) => Promise<Checked>} */
export const check = (puzzle) => api("/api/puzzles/check", { body: { puzzle, lang: language() } });

/** `file` is in base 64.
 * @type {(source: {text: string} | {file: string}) => Promise<Listing>} */
export const readPuzzles = (source) =>
  api("/api/puzzles/read", { body: { ...source, lang: language() } });

/** @param {Puzzle} puzzle */
export const variantOf = ({ cages }) => (cages.length ? "killer" : "classic");

/** "Killer · Hard", or why it has no level.
 * @type {(puzzle: Puzzle, checked: Checked) => string} */
export const verdictText = (puzzle, { solutions, level }) =>
  level
    ? kindName({ variant: variantOf(puzzle), level })
    : say(solutions === null ? "open.undecided" : `open.solutions_${solutions}`);

/** The address of a screen that starts from this puzzle.
 * @type {(screen: string, puzzle: Puzzle) => string} */
export const addressWith = (screen, puzzle) =>
  `${screen}?${new URLSearchParams({ puzzle: JSON.stringify(puzzle) })}`;
