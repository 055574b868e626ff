// The one sentence under the editor's board: what is wrong, what to do next, or the verdict.
/** @import { Cell, Puzzle } from "../../game/types.js" */
/** @import { Checked } from "../../engine/types.js" */
/** @import { Desk } from "./editing.js" */
import { cellName, say } from "../../ui/words.js";
import { verdictText } from "../open/checking.js";
import { uncaged, waiting } from "./caging.js";
import { EMPTY, outlined, pickedCage } from "./editing.js";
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
  return !uncaged(puzzle).length && !waiting(puzzle).length && totalOf(puzzle) === GRID_SUM;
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
  const { puzzle } = desk;
  const picked = outlined(desk);
  const [fault] = faultsOn(desk);
  if (fault && (!picked.length || pickedCage(desk))) return { tone: "fault", text: fault.text };
  if (picked.length > 9) return { tone: "fault", text: say("editor.too_many") };
  if (picked.length) {
    const count = picked.length;
    const values = { count, cage: cellName(picked[0]), ...sumRange(count) };
    const isWaiting = pickedCage(desk)?.[0] === 0;
    return { tone: "hint", text: say(isWaiting ? "editor.sum_at" : "editor.type_sum", values) };
  }
  if (isComplete(puzzle)) return verdict(desk, checked);
  if (waiting(puzzle).length && desk.tool === "cages") {
    return { tone: "hint", text: say("editor.sums_wanted") };
  }
  if (puzzle.cages.length && !uncaged(puzzle).length && !waiting(puzzle).length) {
    return { tone: "fault", text: say("puzzle.total", { found: totalOf(puzzle) }) };
  }
  return { tone: "hint", text: say(`editor.start_${desk.tool}`) };
}

/** The cage whose sum came from 405, for as long as it stands.
 * @param {Desk} desk */
export const workedOutOn = ({ puzzle, workedOut }) =>
  puzzle.cages.find((cage) => cage === workedOut);

/** @type {(desk: Desk, checked?: Checked | string) => Status} */
function verdict(desk, checked) {
  const { puzzle } = desk;
  if (!checked) return { tone: "hint", text: say("open.checking") };
  if (typeof checked === "string") return { tone: "fault", text: checked };
  if (!puzzle.givens.includes("0")) return { tone: "fault", text: say("formats.already_solved") };
  const { solutions, differ } = checked;
  if (solutions === 1) {
    return { tone: "ready", text: `${say("editor.one")}\n${verdictText(puzzle, checked)}` };
  }
  const last = workedOutOn(desk);
  if (solutions === 0 && last) {
    // The total would have shown a slip in one sum. Now the last sum has taken it up.
    const values = { sum: last[0], cage: cellName(last[1][0]) };
    return { tone: "fault", text: say("editor.doubt_last_sum", values) };
  }
  if (solutions !== 2) {
    return { tone: "fault", text: say(`formats.${solutions === 0 ? "no_solution" : "undecided"}`) };
  }
  const cells = differ.length > MOST_CELLS_NAMED ? null : differ.map(cellName);
  const text = cells ? say("editor.several_in", { cells }) : say("editor.several");
  return { tone: "several", text, differ };
}
