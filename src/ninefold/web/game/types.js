// The shapes of the game's data. Only the type checker reads this file.

/** @typedef {number} Cell 0 to 80, in reading order. */
/** @typedef {number} Mask A set of digits: bit 0 is the digit 1. */
/** @typedef {"classic" | "killer"} Variant */
/** @typedef {"easy" | "medium" | "hard" | "expert" | "master" | "legendary"} Level */
/** @typedef {"standard" | "newspaper"} Style A newspaper Killer has no givens. */
/** @typedef {[sum: number, cells: Cell[]]} Cage */
/** @typedef {{givens: string, cages: Cage[]}} Puzzle */

/**
 * @typedef {object} Dealt A puzzle as the server hands it out.
 * @property {string} ticket
 * @property {string} owner Changes when the server no longer knows this browser.
 * @property {boolean} replay True for a puzzle from the player's history.
 * @property {Variant} variant
 * @property {Level} level
 * @property {Style} [style] A game dealt before there were styles is a standard one.
 * @property {number} rating
 * @property {number | null} [par_seconds] A game dealt before there were pars has none.
 * @property {number | null} number Its place in the catalogue.
 * @property {string | null} day Set for a daily puzzle.
 * @property {boolean} imported
 * @property {Puzzle} puzzle
 * @property {string} solution
 * @property {{course: Variant, technique: string}} [unit] Set for the puzzle that ends a unit.
 * @property {import("../challenges/types.js").Membership} [challenge] As it stood at the start.
 * @property {Cell[]} order The empty cells, as logic fills them.
 */

/** @typedef {{digits: string, notes: Mask[]}} Progress What a shared link holds of a game. */

/** @typedef {"corner" | "centre"} Layer Ordinary notes are corner notes. */

/**
 * @typedef {object} Marks What one cell holds besides its digit.
 * @property {Mask} corner Notes as written, including those hidden for now.
 * @property {Mask} centre
 * @property {Cell[]} hiddenBy Cells whose digit, when placed, took a note from this one.
 * @property {Mask} withheld Notes that the cell is owed as soon as they are candidates again, such
 *   as those that Fill notes left out because of the digits then on the board.
 * @property {Mask} struck Automatic notes that the player has struck. Nothing else heeds it.
 * @property {number} colour 0 for none.
 */

/**
 * @typedef {object} OwnCage Some cells and their sum, as the player worked it out.
 * @property {Cell[]} cells In reading order. They need not touch, nor see each other.
 * @property {number} sum
 * @property {string[]} struck Combinations that the player has struck, such as "113".
 */

/**
 * @typedef {object} Board The puzzle after some moves. A part that a move leaves alone keeps its
 *   identity, so that what is worked out from it can be remembered.
 * @property {number[]} digits Givens included; 0 for an empty cell.
 * @property {Marks[]} marks
 * @property {Record<number, Mask[]>} struckCombinations By the index of the cage.
 * @property {OwnCage[]} ownCages
 * @property {Board | null} checkpoint
 */

/**
 * Moves are saved as they are, so their meaning never changes. `moves.js` says what each does.
 * @typedef {["place", Cell[], digit: number]
 *   | ["erase", Cell[]]
 *   | ["note", Cell[], Mask, Layer]
 *   | ["unnote", Cell[], Mask, Layer]
 *   | ["strike", Cell[], Mask, Layer]
 *   | ["fill", Mask[], Layer]
 *   | ["candidates", Cell[], Layer]
 *   | ["notes", Cell[], Mask]
 *   | ["automatic", Cell[], Mask, struck: boolean]
 *   | ["colour", Cell[], colour: number]
 *   | ["combination", cage: number, Mask]
 *   | ["cage", Cell[], sum: number]
 *   | ["cageCombination", Cell[], combination: string]
 *   | ["checkpoint"]
 *   | ["return"]
 *   | ["together", Move[]]} Move
 */

/**
 * Why something happened, if the player did not simply do it. "check" is Back to before my first
 * mistake. "link" and "start" set out the board that a game opens with: that of a shared link,
 * which can be undone, or that of a drill or a second try, which cannot.
 * @typedef {"hint" | "explain" | "check" | "link" | "start"} Cause
 */

/** @typedef {{cell: Cell, techniques: string[]}} Way Explain's way to a cell's digit. */
/** @typedef {[Cell, digit: number]} Placed */

/**
 * Something that happens in a game. Each "hint" is one hint charged, and says what it bought; a
 * move that it leads to is an event of its own. Events before "migrated" come from a save that
 * kept neither times nor causes, and it gives the counts that they ended with.
 * @typedef {{what: "move", move: Move, by?: Cause, techniques?: string[]}
 *   | {what: "undo", steps?: number, by?: Cause}
 *   | {what: "redo" | "pause" | "resume"}
 *   | {what: "hint", by: Cause, cell?: Cell, techniques?: string[], wrong?: Placed[]}
 *   | {what: "migrated", mistakes: number, hints: number}
 *   | {what: "finish", date: string}} Happening
 */

/** @typedef {Happening & {at: number}} GameEvent `at` is milliseconds on the game's clock. */

/**
 * @typedef {object} Verdict The server's answer to a result.
 * @property {boolean} ranked
 * @property {string | null} reason
 * @property {boolean} replay
 * @property {number | null} best_ms
 * @property {boolean} new_best
 * @property {number | null} place
 * @property {number | null} [par_seconds]
 */

/**
 * @typedef {object} Attempt What a game is, before anything has happened in it.
 * @property {string} id Also the id of its result.
 * @property {Dealt} dealt
 * @property {boolean} replay
 * @property {Verdict | null} [verdict]
 */

/** @typedef {{board: Board, rest: Boards} | null} Boards A stack, which games share. */

/**
 * @typedef {object} Outcome All that follows from a log. None of it is saved.
 * @property {Board} board
 * @property {Boards} past What Undo goes back to.
 * @property {Boards} future What Redo goes on to.
 * @property {Board} opening The board that the player was given.
 * @property {boolean} hasMoved
 * @property {number} mistakes
 * @property {number} hints
 * @property {Way[]} paidWays Ways that Explain has charged for, to digits not yet placed.
 * @property {Placed[][]} paidLists Lists of wrong digits that Explain has charged for.
 * @property {number[] | null} checked The digits when the player last paid for a check.
 * @property {boolean} paused
 * @property {string | null} finishedAt ISO 8601, with the local offset.
 * @property {number} elapsed Milliseconds played: the last event's time, and the time since.
 */

/** @typedef {Attempt & Outcome & {log: GameEvent[]}} Game One attempt at a puzzle. */

export {};
