// One game that was played on two devices, neither of which knew of the other's latest moves.
/** @import { GameEvent } from "./types.js" */

/** How many events two logs begin with alike. Each has its millisecond, so alike is the same.
 * @type {(one: GameEvent[], other: GameEvent[]) => number} */
export function eventsInCommon(one, other) {
  const first = one.findIndex(
    (event, place) => JSON.stringify(event) !== JSON.stringify(other[place]),
  );
  return first < 0 ? one.length : first;
}

/** All of `theirs`, and then what only `mine` has, put off until theirs is over. So every move and
 * hint of both counts, and so does the time that each took.
 * @type {(mine: GameEvent[], theirs: GameEvent[]) => GameEvent[]} */
export function joined(mine, theirs) {
  const own = mine.slice(eventsInCommon(mine, theirs));
  const delay = Math.max(0, (theirs.at(-1)?.at ?? 0) - (own[0]?.at ?? 0));
  return [...theirs, ...own.map((event) => ({ ...event, at: event.at + delay }))];
}
