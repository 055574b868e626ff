// A game is a puzzle, a list of moves and a position in that list.
/** @import { Board, Cell, Dealt, Game, Move } from "./types.js" */
import { CELLS } from "./grid.js";
import { afterMove, startingBoard } from "./moves.js";

export const HINT_COST = 30_000;

/** @type {(id: string, dealt: Dealt, replay: boolean) => Game} */
export const newGame = (id, dealt, replay) => ({
  id,
  dealt,
  moves: [],
  position: 0,
  elapsed: 0,
  mistakes: 0,
  hints: 0,
  replay,
  paused: false,
  finishedAt: null,
  verdict: null,
});

/** The board after each move, so that a long game is no slower than a short one.
 * @type {WeakMap<Move, Board>} */
const boards = new WeakMap();

/** @type {(game: Game, position?: number) => Board} */
export function boardOf({ dealt, moves, position: now }, position = now) {
  let known = position;
  while (known > 0 && !boards.has(moves[known - 1])) known--;
  let board = boards.get(moves[known - 1]) ?? startingBoard(dealt.puzzle);
  for (const move of moves.slice(known, position)) {
    board = afterMove(dealt.puzzle, board, move);
    boards.set(move, board);
  }
  return board;
}

/** @type {(game: Game, position?: number) => number[]} */
export const digitsIn = (game, position) => boardOf(game, position).cells.map(({ digit }) => digit);

/** @type {(game: Game, position?: number) => Cell[]} */
export function wrongCells(game, position) {
  const digits = digitsIn(game, position);
  return CELLS.filter((cell) => digits[cell] && digits[cell] !== Number(game.dealt.solution[cell]));
}

/** Makes a move, or nothing. Each wrong digit that it places is a mistake.
 * @type {(game: Game, move: Move | null) => Game} */
export function play(game, move) {
  if (!move) return game;
  // A copy, since `boards` knows a move by its identity.
  const moves = [...game.moves.slice(0, game.position), /** @type {Move} */ ([...move])];
  const next = { ...game, moves, position: moves.length };
  if (move[0] !== "place") return next;
  const before = digitsIn(game);
  const slips = wrongCells(next).filter(
    (cell) => move[1].includes(cell) && before[cell] !== move[2],
  );
  return { ...next, mistakes: game.mistakes + slips.length };
}

/** @type {(game: Game) => Game} */
export const undo = (game) => (game.position ? { ...game, position: game.position - 1 } : game);

/** @type {(game: Game) => Game} */
export const redo = (game) =>
  game.position < game.moves.length ? { ...game, position: game.position + 1 } : game;

/** Undoes moves until no wrong digit is left. A mistake already put right is passed over.
 * @type {(game: Game) => Game} */
export function rewind(game) {
  let position = game.position;
  while (wrongCells(game, position).length) position--;
  return { ...game, position };
}

/** @type {(game: Game) => Game} */
export const chargeHint = (game) => ({ ...game, hints: game.hints + 1 });

/** @param {Game} game */
export const isSolved = (game) => digitsIn(game).join("") === game.dealt.solution;

/** @param {Game} game */
export const hasProgress = (game) => !game.finishedAt && game.moves.length + game.hints > 0;

/** The time played, with the cost of the hints.
 * @param {Pick<Game, "elapsed" | "hints">} game */
export const score = ({ elapsed, hints }) => elapsed + hints * HINT_COST;
