// Reading a log to take up a game from one of its moments.
/** @import { GameEvent, Move } from "./types.js" */

/** The moves that make the board after `events`: those that are not undone.
 * @param {GameEvent[]} events */
export function standingMoves(events) {
  /** @type {Move[][]} */
  const [standing, undone] = [[], []];
  for (const event of events) {
    if (event.what === "undo") undone.push(...standing.splice(-(event.steps ?? 1)).reverse());
    if (event.what === "redo") standing.push(...undone.splice(-1));
    if (event.what === "move") {
      standing.push(event.move);
      undone.length = 0;
    }
  }
  return standing;
}
