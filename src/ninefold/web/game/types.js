// The shapes of the game's data. Only the type checker reads this file.

/** @typedef {number} Cell 0 to 80, in reading order. */
/** @typedef {number} Mask A set of digits: bit 0 is the digit 1. */
/** @typedef {"classic" | "killer"} Variant */
/** @typedef {"easy" | "medium" | "hard" | "expert" | "master" | "legendary"} Level */
/** @typedef {[sum: number, cells: Cell[]]} Cage */
/** @typedef {{givens: string, cages: Cage[]}} Puzzle */

/**
 * @typedef {object} Dealt A puzzle as the server hands it out.
 * @property {string} ticket
 * @property {string} owner Changes when the server no longer knows this browser.
 * @property {boolean} replay True for a puzzle from the player's history.
 * @property {Variant} variant
 * @property {Level} level
 * @property {number} rating
 * @property {number | null} number Its place in the catalogue.
 * @property {string | null} day Set for a daily puzzle.
 * @property {boolean} imported
 * @property {Puzzle} puzzle
 * @property {string} solution
 * @property {Cell[]} order The empty cells, as logic fills them.
 */

/** @typedef {{digits: string, notes: Mask[]}} Progress What a shared link holds of a game. */

/** @typedef {"corner" | "centre"} Layer Ordinary notes are corner notes. */

/**
 * @typedef {object} Marks What one cell holds.
 * @property {number} digit 0 when empty.
 * @property {Mask} corner Notes as written, including those hidden for now.
 * @property {Mask} centre
 * @property {Mask} struck Candidates that the player ruled out.
 * @property {Cell[]} hiddenBy Cells whose digit, when placed, took a note from this one.
 * @property {number} colour 0 for none.
 */

/**
 * @typedef {object} Board The puzzle after some moves.
 * @property {Marks[]} cells
 * @property {Record<number, Mask[]>} struckCombinations By the index of the cage.
 * @property {Board | null} checkpoint
 */

/**
 * @typedef {["place", Cell[], digit: number]
 *   | ["erase", Cell[]]
 *   | ["note", Cell[], Mask, Layer]
 *   | ["unnote", Cell[], Mask, Layer]
 *   | ["strike", Cell[], Mask]
 *   | ["fill", Mask[], Layer]
 *   | ["colour", Cell[], colour: number]
 *   | ["combination", cage: number, Mask]
 *   | ["checkpoint"]
 *   | ["return"]
 *   | ["together", Move[]]} Move Moves are saved as they are, so their meaning never changes.
 */

/**
 * @typedef {object} Verdict The server's answer to a result.
 * @property {boolean} ranked
 * @property {string | null} reason
 * @property {boolean} replay
 * @property {number | null} best_ms
 * @property {boolean} new_best
 * @property {number | null} place
 */

/**
 * @typedef {object} Game One attempt at a puzzle. Undo and redo change only `position`.
 * @property {string} id Also the id of its result.
 * @property {Dealt} dealt
 * @property {Move[]} moves
 * @property {number} position How many of the moves are on the board.
 * @property {number} elapsed Milliseconds played.
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} replay
 * @property {boolean} paused
 * @property {string | null} finishedAt ISO 8601, with the local offset.
 * @property {Verdict | null} verdict
 * @property {string[]} [explained] Steps that the coach has already charged for.
 */

export {};
