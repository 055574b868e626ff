// The one sentence under the editor's board: what is wrong, what to do next, or the verdict.
/** @import { Cell, Puzzle } from "../../game/types.js" */
/** @import { Checked } from "../../engine/types.js" */
/** @import { Desk } from "./editing.js" */
import { cellName, say } from "../../ui/words.js";
import { verdictText } from "../open/checking.js";
import { EMPTY, pickedCage, uncaged } from "./editing.js";
import { faults, GRID_SUM, sumRange, totalOf } from "./faults.js";

/**
 * @typedef {object} Status
 * @property {"hint" | "fault" | "ready" | "several"} tone
 * @property {string} text
 * @property {Cell[]} [differ]
 */

const MOST_CELLS_NAMED = 6;

/** Whether nothing is left to say without searching for solutions.
 * @param {Puzzle} puzzle */
export function isComplete(puzzle) {
  if (faults(puzzle).length) return false;
  if (!puzzle.cages.length) return puzzle.givens !== EMPTY.givens;
  return !uncaged(puzzle).length && totalOf(puzzle) === GRID_SUM;
}

/** The faults, but for a sum that is only half typed.
 * @param {Desk} desk */
export function faultsOn(desk) {
  const { puzzle, picked, tens } = desk;
  const canGoOn = tens > 0 && 10 * tens <= sumRange(picked.length).most;
  const cages = puzzle.cages.filter((cage) => !canGoOn || cage !== pickedCage(desk));
  const found = faults({ ...puzzle, cages });
  const isPicked = (/** @type {Cell[]} */ cells) => Number(picked.includes(cells[0]));
  return found.sort((one, other) => isPicked(other.cells) - isPicked(one.cells));
}

/** `checked` is the server's answer, or why there is none.
 * @type {(desk: Desk, checked?: Checked | string) => Status} */
export function statusOf(desk, checked) {
  const { puzzle, picked } = desk;
  const [fault] = faultsOn(desk);
  if (fault && (!picked.length || pickedCage(desk))) return { tone: "fault", text: fault.text };
  if (picked.length > 9) return { tone: "fault", text: say("editor.too_many") };
  if (picked.length) {
    const count = picked.length;
    return { tone: "hint", text: say("editor.type_sum", { count, ...sumRange(count) }) };
  }
  if (isComplete(puzzle)) return verdict(puzzle, checked);
  if (puzzle.cages.length && !uncaged(puzzle).length) {
    return { tone: "fault", text: say("puzzle.total", { found: totalOf(puzzle) }) };
  }
  return { tone: "hint", text: say(`editor.start_${desk.tool}`) };
}

/** @type {(puzzle: Puzzle, checked?: Checked | string) => Status} */
function verdict(puzzle, checked) {
  if (!checked) return { tone: "hint", text: say("open.checking") };
  if (typeof checked === "string") return { tone: "fault", text: checked };
  if (!puzzle.givens.includes("0")) return { tone: "fault", text: say("formats.already_solved") };
  const { solutions, differ } = checked;
  if (solutions === 1) {
    return { tone: "ready", text: `${say("editor.one")}\n${verdictText(puzzle, checked)}` };
  }
  if (solutions !== 2) {
    return { tone: "fault", text: say(`formats.${solutions === 0 ? "no_solution" : "undecided"}`) };
  }
  const cells = differ.length > MOST_CELLS_NAMED ? null : differ.map(cellName);
  const text = cells ? say("editor.several_in", { cells }) : say("editor.several");
  return { tone: "several", text, differ };
}
