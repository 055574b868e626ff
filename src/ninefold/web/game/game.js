// A game is a puzzle and a log of events, which only ever grows. The board, what Undo and Redo lead
// to, the mistakes and the hints all follow from the log. A `Game` carries them beside it, so that
// one more event costs the same however long the log is.
/** @import { Attempt, Board, Cell, Game, GameEvent, Happening } from "./types.js" */
/** @import { Mask, Move, Outcome, Placed } from "./types.js" */
import { CELLS } from "./grid.js";
import { afterMove, startingBoard } from "./moves.js";
import { writtenNotes } from "./notes.js";

export const HINT_COST = 30_000;

/** The game after `events`.
 * @type {(attempt: Attempt, events?: GameEvent[]) => Game} */
export function gameFrom({ id, dealt, replay, verdict = null }, events = []) {
  const board = startingBoard(dealt.puzzle);
  /** @type {Game} */
  let game = {
    ...{ id, dealt, replay, verdict, log: [] },
    ...{ board, opening: board, past: null, future: null, hasMoved: false },
    ...{ mistakes: 0, hints: 0, paidWays: [], paidLists: [], checked: null },
    ...{ paused: false, finishedAt: null, elapsed: 0 },
  };
  const log = [];
  for (const event of events) {
    // Another tab may have moved in the instant that this one finished.
    if (game.finishedAt) break;
    game = after(game, event);
    log.push(event);
  }
  return { ...game, log };
}

/** The game after one more event. Nothing follows the finish.
 * @type {(game: Game, event: GameEvent) => Game} */
export const append = (game, event) =>
  game.finishedAt ? game : { ...after(game, event), log: [...game.log, event] };

/** Logs something that happens now.
 * @type {(game: Game, happening: Happening) => Game} */
export const record = (game, happening) => append(game, { at: game.elapsed, ...happening });

/** Logs a move of the player's own, or nothing.
 * @type {(game: Game, move: Move | null) => Game} */
export const play = (game, move) => (move ? record(game, { what: "move", move }) : game);

/** The clock never falls, and stands still from the finish on.
 * @type {(game: Game, elapsed: number) => Game} */
export const withClockAt = (game, elapsed) =>
  game.finishedAt || !(elapsed > game.elapsed) ? game : { ...game, elapsed };

/** @type {(game: Game, event: GameEvent) => Game} */
function after(game, event) {
  const next = { ...game, elapsed: Math.max(game.elapsed, event.at), ...changesBy(game, event) };
  if (next.paidWays.length)
    next.paidWays = next.paidWays.filter(({ cell }) => !isRight(next, cell));
  return next;
}

/** @type {(game: Game, event: GameEvent) => Partial<Outcome>} */
function changesBy(game, event) {
  let { board, past, future } = game;
  switch (event.what) {
    case "move": {
      const next = afterMove(game.dealt.puzzle, board, event.move);
      if (event.by === "start") return { board: next, opening: next };
      return {
        board: next,
        past: { board, rest: past },
        future: null,
        opening: event.by === "link" ? next : game.opening,
        hasMoved: true,
        mistakes: game.mistakes + (event.by ? 0 : mistakesIn(game, event.move, next)),
      };
    }
    case "undo":
      for (let steps = event.steps ?? 1; steps > 0 && past; steps--) {
        future = { board, rest: future };
        ({ board, rest: past } = past);
      }
      return { board, past, future };
    case "redo":
      return future
        ? { board: future.board, past: { board, rest: past }, future: future.rest }
        : {};
    case "pause":
    case "resume":
      return { paused: event.what === "pause" };
    case "hint":
      return { hints: game.hints + 1, ...boughtBy(game, event) };
    case "migrated":
      return { mistakes: event.mistakes, hints: event.hints };
    case "finish":
      return { finishedAt: event.date, elapsed: event.at };
  }
}

/** Each wrong digit that the player writes is one mistake.
 * @type {(game: Game, move: Move, next: Board) => number} */
function mistakesIn({ dealt, board }, move, next) {
  if (move[0] !== "place" || !move[2]) return 0;
  const written = move[1].filter((cell) => next.digits[cell] !== board.digits[cell]);
  return written.filter((cell) => move[2] !== Number(dealt.solution[cell])).length;
}

/** @type {(game: Game, event: GameEvent & {what: "hint"}) => Partial<Outcome>} */
function boughtBy(game, { by, cell, techniques = [], wrong }) {
  if (by === "check") return { checked: game.board.digits };
  if (wrong) return { paidLists: [...game.paidLists, wrong] };
  if (by !== "explain" || cell === undefined) return {};
  return { paidWays: [...game.paidWays, { cell, techniques }] };
}

/** @param {Game} game */
export const digitsIn = (game) => game.board.digits;

/** A cell's written notes, of both layers.
 * @type {(game: Game, cell: Cell) => Mask} */
export const allNotes = ({ board }, cell) =>
  writtenNotes(board, cell, "corner") | writtenNotes(board, cell, "centre");

/** @type {(game: Game, cell: Cell) => boolean} */
export const isRight = ({ board, dealt }, cell) =>
  board.digits[cell] === Number(dealt.solution[cell]);

/** @type {(solution: string, digits: number[]) => Cell[]} */
export const wrongCells = (solution, digits) =>
  CELLS.filter((cell) => digits[cell] && digits[cell] !== Number(solution[cell]));

/** @param {Game} game */
export const isSolved = (game) => CELLS.every((cell) => isRight(game, cell));

/** Whether it takes moves.
 * @param {Game} game */
export const isInPlay = (game) => !game.paused && !game.finishedAt;

/** @param {Game} game */
export const hasProgress = (game) => !game.finishedAt && (game.hasMoved || game.hints > 0);

/** The time played, with the cost of the hints.
 * @param {Pick<Game, "elapsed" | "hints">} game */
export const score = ({ elapsed, hints }) => elapsed + hints * HINT_COST;

/** Whether it began from a board that was partly solved, as Try it again does.
 * @param {Game} game */
export const hasHeadStart = ({ log: [first] }) => first?.what === "move" && first.by === "start";

/** In seconds. Part of a puzzle has no par.
 * @param {Game} game */
export const parOf = (game) => (hasHeadStart(game) ? null : game.dealt.par_seconds);

/** The log as it goes with a result. An event that changed digits also lists them, so that a reader
 * needs none of the rules of play. Two tabs' clocks may differ a little, so times are evened out.
 * @param {Game} game */
export function logToSend(game) {
  let now = gameFrom(game);
  const events = game.log.map((event) => {
    const before = digitsIn(now);
    now = after(now, event);
    const held = digitsIn(now);
    const changed = held === before ? [] : CELLS.filter((cell) => held[cell] !== before[cell]);
    /** @type {Placed[]} */
    const digits = changed.map((cell) => [cell, held[cell]]);
    return { ...event, at: Math.min(now.elapsed, game.elapsed), ...(digits.length && { digits }) };
  });
  return { version: /** @type {const} */ (1), events };
}
