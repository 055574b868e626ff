// A finished game to look back on: from this device if it is still here, and else from the server.
/** @import { Dealt, Game, GameEvent } from "../../game/types.js" */
import { append, gameFrom, logToSend } from "../../game/game.js";
import { savedGames } from "../../saves/listing.js";
import { waitingSolve } from "../../saves/outbox.js";
import { api } from "../../shell/api.js";

/** @typedef {{version: 1, events: GameEvent[]}} Log */

/**
 * @typedef {object} Solve
 * @property {Dealt} dealt
 * @property {Log} log
 * @property {Game[]} frames `frames[n]` is the game after `n` events.
 */

/** @typedef {"none" | "too_long" | "damaged"} NoLog Why a result has no log. */

/** @type {(id: string) => Promise<Solve | NoLog>} */
export async function findSolve(id) {
  const saved = savedGames().find((each) => each.isFinished && each.game.id === id)?.game;
  const kept = saved ? { dealt: saved.dealt, log: logToSend(saved) } : waitingSolve(id);
  if (kept) return withFrames(kept.dealt, kept.log);
  const { result, game, log } = await api("/api/solves", { body: { id } });
  return log ? withFrames(game, log) : result.log_status;
}

/** @type {(dealt: Dealt, log: Log) => Solve | NoLog} */
function withFrames(dealt, log) {
  const frames = [gameFrom({ id: "", dealt, replay: true })];
  try {
    for (const event of log.events) frames.push(append(frames[frames.length - 1], event));
  } catch {
    // The server checks a log's shape, but only the rules can tell that a move makes no sense.
    return "damaged";
  }
  if (frames.some(({ board }) => !board)) return "damaged";
  if (frames[frames.length - 1].board.digits.join("") !== dealt.solution) return "damaged";
  // A game that was finished before there were logs has its moves, but none of their times.
  const untimed = log.events.findIndex(({ what }) => what === "migrated");
  const isTimed = log.events.slice(untimed + 1).some(({ what }) => what === "move");
  return isTimed ? { dealt, log, frames } : "none";
}
