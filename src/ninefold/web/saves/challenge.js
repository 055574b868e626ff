// The challenge that a puzzle is being played for. The first board needs to know no more than this.
/** @import { Dealt } from "../game/types.js" */
/** @import { Membership } from "../challenges/types.js" */
import { read } from "./storage.js";

/** By the puzzle, so that the terms hold in whichever slot or tab it is played, and after Restart.
 * @param {Dealt} dealt */
export const challengeKey = ({ puzzle, solution }) => `challenge.of.${solution}${puzzle.givens}`;

/** A game that has come from a linked device brings its own. False is stored for one that has left.
 * @type {(dealt: Dealt) => Membership | undefined} */
export const challengeOf = (dealt) => (read(challengeKey(dealt)) ?? dealt.challenge) || undefined;
