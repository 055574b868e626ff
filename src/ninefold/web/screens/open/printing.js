// Printing a list, after a warning about any puzzle in it that nobody could solve.
/** @import { Puzzle } from "../../game/types.js" */
import { engine } from "../../engine/client.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { MOST_PRINTED, openPrinting } from "../share/printing.js";
import { flawText, isFull } from "./checking.js";

const MOST_NAMED = 8;

/** @type {(puzzles: Puzzle[], signal: AbortSignal) => Promise<void>} */
export async function printChecked(puzzles, signal) {
  const first = puzzles.slice(0, MOST_PRINTED);
  const { solutions } = await engine("count_solutions", { puzzles: first });
  if (signal.aborted) return;
  const flawed = [...first.keys()].filter((at) => solutions[at] !== 1 || isFull(first[at]));
  if (!flawed.length) return openPrinting(puzzles);
  const sound = first.filter((_, at) => !flawed.includes(at));
  const reasons = flawed.map(
    (at) => `${say("printing.puzzle", { number: at + 1 })}: ${flawText(first[at], solutions[at])}`,
  );
  const choice = await warn(reasons, sound.length > 0, puzzles.length > first.length);
  if (choice) await openPrinting(choice === "all" ? puzzles : sound);
}

/** Gives "all", "sound", or nothing if the player gave up.
 * @type {(reasons: string[], areSomeSound: boolean, isCut: boolean) => Promise<string>} */
function warn(reasons, areSomeSound, isCut) {
  const named = reasons.length > MOST_NAMED ? [...reasons.slice(0, MOST_NAMED), "…"] : reasons;
  const safe = { class: "button primary", autofocus: true };
  const dialog = openDialog(
    say("open.flawed", { count: reasons.length }),
    el("ul", { class: "open-reasons" }, ...named.map((reason) => el("li", {}, reason))),
    isCut && el("p", { class: "muted" }, say("share.first_only", { count: MOST_PRINTED })),
    el(
      "div",
      { class: "actions" },
      button(say("open.print_anyway"), () => dialog.close("all")),
      areSomeSound
        ? button(say("open.print_others"), () => dialog.close("sound"), safe)
        : button(say("game.cancel"), () => dialog.close(), safe),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}
