// What the board shows of a state. Each part is remembered until what it follows from changes, so
// moving the cursor works out next to nothing.
/** @import { Board, Cell, Game, Puzzle } from "../game/types.js" */
/** @import { Clash } from "../game/clashes.js" */
/** @import { State } from "../game/state.js" */
import { clashes } from "../game/clashes.js";
import { isInPlay, wrongCells } from "../game/game.js";
import { CELLS, cageOf, peersOf } from "../game/grid.js";
import { litDigit } from "../game/hand.js";
import { notesShown } from "../game/notes.js";
import { remembering } from "../game/remember.js";
import { cellName, inPlace, say } from "../ui/words.js";

/** @typedef {ReturnType<typeof viewOf>} GameView */

/** @type {never[]} */
const NONE = [];

const contentsOf = remembering(
  /** @param {Puzzle} puzzle @param {Board} board @param {boolean} automatic */
  (puzzle, board, automatic) => ({
    digits: board.digits,
    notes: notesShown(puzzle, board, "corner", automatic),
    centre: notesShown(puzzle, board, "centre", automatic),
    colours: board.marks.map(({ colour }) => colour),
    ownCages: board.ownCages,
  }),
);
const clashesOn = remembering(clashes);
const wrongOn = remembering(wrongCells);

/** A game's board with no hand on it, and its mistakes shown, as when looking back on it.
 * @param {Game} game */
export const boardView = ({ dealt, board }) => ({
  ...contentsOf(dealt.puzzle, board, false),
  wrong: wrongOn(dealt.solution, board.digits),
});

/** @param {State} state */
export function viewOf({ game, hand, options }) {
  const { puzzle, solution } = game.dealt;
  const { digits } = game.board;
  const found = clashesOn(puzzle, digits);
  /** @type {Cell[]} */
  const selected = isInPlay(game) ? hand.selected : NONE;
  const shades = options.shadePeers && selected.length === 1 && hand.sum === null;
  return {
    ...contentsOf(puzzle, game.board, options.autoNotes),
    selected,
    shaded: shades ? peersOf(puzzle, selected[0]) : NONE,
    cage: (shades && puzzle.cages[cageOf(puzzle, selected[0])]?.[1]) || NONE,
    wrong: options.showMistakes ? wrongOn(solution, digits) : /** @type {Cell[]} */ (NONE),
    clashes: found,
    clashing: found.flatMap((clash) => clash.cells),
    remarks: found.length ? clashesAloud(found) : NONE,
    lit: options.lightDigit && !game.finishedAt ? litDigit(digits, hand) : 0,
    cursor: hand.cursor,
    labels: options.showLabels,
    tinted: options.tintCages,
    large: options.largeNotes,
    concealed: game.paused,
  };
}

/** What a screen reader adds about each cell.
 * @param {Clash[]} found */
function clashesAloud(found) {
  const remarks = CELLS.map(() => "");
  for (const clash of found) {
    const sentence = clashText(clash);
    for (const cell of clash.cells) remarks[cell] = `${remarks[cell]} ${sentence}`.trimStart();
  }
  return remarks;
}

/** @param {Clash} clash */
export const clashText = ({ rule, cells, value, within }) =>
  say(`game.clash_${rule}`, {
    value,
    count: cells.length,
    cells: cells.map(cellName),
    place: inPlace(within),
  });
