// What each move does to a board. Boards are never changed in place.
/** @import { Board, Cell, Layer, Marks, Mask, Move, Puzzle } from "./types.js" */
import { bit, maskOf, peersOf } from "./grid.js";

/** @type {(puzzle: Puzzle) => Board} */
export const startingBoard = (puzzle) => ({
  cells: [...puzzle.givens].map((given) => blank(Number(given))),
  struckCombinations: {},
  checkpoint: null,
});

/** The notes that the player sees in a cell.
 * @type {(cells: Marks[], cell: Cell, layer: Layer) => Mask} */
export function notesIn(cells, cell, layer) {
  const marks = cells[cell];
  return marks.digit || !marks[layer] ? 0 : marks[layer] & ~hidden(cells, cell);
}

/** @type {(puzzle: Puzzle, board: Board, move: Move) => Board} */
export function afterMove(puzzle, board, move) {
  switch (move[0]) {
    case "together":
      return move[1].reduce((before, part) => afterMove(puzzle, before, part), board);
    case "checkpoint":
      return { ...board, checkpoint: board };
    case "return":
      return atCheckpoint(board);
    case "combination":
      return withCombinationToggled(board, move[1], move[2]);
    case "fill": {
      const cells = [...board.cells];
      for (const [cell, mask] of move[1].entries()) {
        if (!cells[cell].digit) write(cells, cell, mask, move[2], 0);
      }
      return { ...board, cells };
    }
    default: {
      const cells = [...board.cells];
      for (const cell of move[1]) {
        if (move[0] === "colour") cells[cell] = { ...cells[cell], colour: move[2] };
        else if (puzzle.givens[cell] !== "0") continue;
        else if (move[0] === "place") place(puzzle, cells, cell, move[2]);
        else if (move[0] === "erase") erase(puzzle, cells, cell);
        else if (move[0] === "note") write(cells, cell, move[2], move[3], cells[cell][move[3]]);
        else strike(cells, cell, move[2], move[3]);
      }
      return { ...board, cells };
    }
  }
}

/** @type {(digit: number) => Marks} */
const blank = (digit) => ({ digit, corner: 0, centre: 0, struck: 0, hiddenBy: [], colour: 0 });

/** @type {(cells: Marks[], cell: Cell) => Mask} */
const hidden = (cells, cell) => maskOf(cells[cell].hiddenBy.map((peer) => cells[peer].digit));

/** A digit only hides its peers' notes, so that they come back when it goes.
 * @type {(puzzle: Puzzle, cells: Marks[], cell: Cell, digit: number) => void} */
function place(puzzle, cells, cell, digit) {
  cells[cell] = { ...cells[cell], digit };
  for (const peer of peersOf(puzzle, cell)) {
    const marks = cells[peer];
    const hides = (marks.corner | marks.centre) & bit(digit);
    if (!hides && !marks.hiddenBy.includes(cell)) continue;
    const others = marks.hiddenBy.filter((other) => other !== cell);
    cells[peer] = { ...marks, hiddenBy: hides ? [...others, cell] : others };
  }
}

/** Rubbing out a digit keeps what was struck out; rubbing out notes starts the cell afresh.
 * @type {(puzzle: Puzzle, cells: Marks[], cell: Cell) => void} */
function erase(puzzle, cells, cell) {
  const { digit, struck, colour } = cells[cell];
  place(puzzle, cells, cell, 0);
  cells[cell] = { ...blank(0), colour, struck: digit ? struck : 0 };
}

/** A note that is written shows, even beside its digit.
 * @type {(cells: Marks[], cell: Cell, mask: Mask, layer: Layer, kept: Mask) => void} */
function write(cells, cell, mask, layer, kept) {
  const marks = cells[cell];
  const staysGone = hidden(cells, cell) & mask;
  cells[cell] = {
    ...marks,
    corner: marks.corner & ~staysGone,
    centre: marks.centre & ~staysGone,
    [layer]: kept | mask,
    struck: marks.struck & ~mask,
    hiddenBy: marks.hiddenBy.filter((peer) => !(bit(cells[peer].digit) & mask)),
  };
}

/** Takes notes from one layer or both. A digit that is left in neither is struck out.
 * @type {(cells: Marks[], cell: Cell, mask: Mask, layer?: Layer) => void} */
function strike(cells, cell, mask, layer) {
  const marks = { ...cells[cell] };
  if (layer !== "centre") marks.corner &= ~mask;
  if (layer !== "corner") marks.centre &= ~mask;
  marks.struck |= mask & ~(marks.corner | marks.centre);
  cells[cell] = marks;
}

/** Returning again, with no move between, goes to the checkpoint before.
 * @type {(board: Board) => Board} */
function atCheckpoint(board) {
  let saved = board.checkpoint;
  while (saved?.checkpoint && isSameBoard(saved, board)) saved = saved.checkpoint;
  return saved ? { ...saved, checkpoint: saved } : board;
}

/** @type {(one: Board, other: Board) => boolean} */
const isSameBoard = (one, other) =>
  one.cells === other.cells && one.struckCombinations === other.struckCombinations;

/** @type {(board: Board, cage: number, mask: Mask) => Board} */
function withCombinationToggled(board, cage, mask) {
  const struck = board.struckCombinations[cage] ?? [];
  const next = struck.includes(mask) ? struck.filter((other) => other !== mask) : [...struck, mask];
  return { ...board, struckCombinations: { ...board.struckCombinations, [cage]: next } };
}
