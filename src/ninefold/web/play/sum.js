// What several selected cells add up to, in words. It is loaded with the expert tools.
/** @import { Cell, Game } from "../game/types.js" */
import { nearest45, sumRange } from "../game/sums.js";
import { say } from "../ui/words.js";

/** @type {(game: Game, digits: number[], cells: Cell[]) => string} */
export function sumText(game, digits, cells) {
  const range = sumRange(game.dealt.puzzle, digits, cells);
  const multiple = nearest45(range);
  const ends = [...new Set(range)];
  /** @param {number} sum */
  const signed = (sum) =>
    sum < multiple ? `−${multiple - sum}` : `${sum > multiple ? "+" : ""}${sum - multiple}`;
  /** @param {(string | number)[]} values */
  const span = ([least, most]) => (most === undefined ? least : say("game.range", { least, most }));
  return say("game.sum", {
    count: cells.length,
    sum: span(ends),
    multiple,
    difference: span(ends.map(signed)),
  });
}
