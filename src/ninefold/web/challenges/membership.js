// What this browser keeps about challenges. Every key starts with `challenge.`.
/** @import { Dealt } from "../game/types.js" */
/** @import { Membership, Table } from "./types.js" */
import { challengeKey, challengeOf } from "../saves/challenge.js";
import { savedGames } from "../saves/listing.js";
import { namesUnder, read, write } from "../saves/storage.js";
import { hasFinished, isRemoved } from "./table.js";

/** @typedef {{name: string, races: boolean}} Choices The player's latest. */

/** @type {() => Choices} */
export const choices = () => ({ name: "", races: true, ...read("challenge.choices") });

/** @param {Partial<Choices>} changes */
export const choose = (changes) =>
  write("challenge.choices", { ...choices(), ...changes, version: 1 });

/** From now on this puzzle is played for that challenge.
 * @type {(dealt: Dealt, challenge: {id: string, help: boolean}) => void} */
export function enrol(dealt, { id, help }) {
  const inUse = [dealt, ...savedGames().map((saved) => saved.dealt)].map(challengeKey);
  for (const name of namesUnder("challenge.of.")) {
    if (!inUse.includes(`challenge.of.${name}`)) write(`challenge.of.${name}`, undefined);
  }
  if (challengeOf(dealt)?.id === id) amend(dealt, { help });
  else write(challengeKey(dealt), { version: 1, id, help });
}

/** @type {(dealt: Dealt, changes: Partial<Membership>) => void} */
export function amend(dealt, changes) {
  const kept = challengeOf(dealt);
  const amended = { ...kept, ...changes };
  if (kept && JSON.stringify(amended) !== JSON.stringify(kept)) write(challengeKey(dealt), amended);
}

/** The game goes on as an ordinary one.
 * @param {Dealt} dealt */
export const leave = (dealt) => write(challengeKey(dealt), false);

/** Help is withheld only while this player's time can still get into the table.
 * @param {Table} table */
export const allowsHelp = ({ help, status, you }) =>
  help || status === "closed" || hasFinished(you) || isRemoved(you);
