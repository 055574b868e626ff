// Saves of version 1, which held a list of moves, a position in that list and the counts.
/** @import { GameEvent, Move } from "../game/types.js" */

/**
 * The log that leads to the same board, time, counts, Undo and Redo. The save is not trusted:
 * the caller checks these events as it would any others.
 * @type {(game: any) => GameEvent[]}
 */
export function logOfVersion1({ moves, position, elapsed, mistakes, hints, paused, finishedAt }) {
  /** @type {GameEvent[]} */
  const log = moves.map((/** @type {any} */ move, /** @type {number} */ index) => {
    // Only a shared link's board was ever a first move that ended by filling notes.
    const isLink = index === 0 && move[0] === "together" && move[1].at(-1)?.[0] === "fill";
    return { at: 0, what: "move", move: todaysMove(move), ...(isLink && { by: "link" }) };
  });
  if (position !== moves.length) log.push({ at: 0, what: "undo", steps: moves.length - position });
  log.push({ at: elapsed, what: "migrated", mistakes, hints });
  if (paused) log.push({ at: elapsed, what: "pause" });
  if (finishedAt) log.push({ at: elapsed, what: "finish", date: finishedAt });
  return log;
}

/** A note that was removed then never came back, and "strike" took it from both layers.
 * @type {(move: any) => Move} */
function todaysMove(move) {
  const [name, cells, mask, layer] = move;
  if (name === "together") return ["together", move[1].map(todaysMove)];
  if (name === "unnote") return ["strike", cells, mask, layer];
  if (name !== "strike") return move;
  return [
    "together",
    [
      ["strike", cells, mask, "corner"],
      ["strike", cells, mask, "centre"],
    ],
  ];
}
