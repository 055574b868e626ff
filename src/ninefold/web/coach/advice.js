// The server's advice, whether a step or a slip, in the one shape that Explain shows and applies.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { Drawing } from "../board/drawing.js" */
/** @import { applyStep, position } from "../play/coaching.js" */
/** @import { Step } from "./step.js" */
import { candidates, unseen } from "../game/candidates.js";
import { bit, HOUSES, housesOf, maskOf } from "../game/grid.js";
import { cellName, inPlace, say } from "../ui/words.js";

/** @typedef {ReturnType<typeof position>} Position */
/** @typedef {{kind: "wrong_digit" | "lost_note", cells: Cell[]}} Slip */

/**
 * @typedef {object} Remedy
 * @property {string} key The same whenever the advice is, so that it is paid for once.
 * @property {string} title
 * @property {string} [technique]
 * @property {Parameters<typeof applyStep>[0]} move
 * @property {string} done What to say once the move is made.
 */

/** @typedef {Remedy & Pick<Step, "where" | "drawing" | "arithmetic" | "sentences">} Advice */

/** @type {(step: Step, board: Position) => Advice} */
export function fromStep(step, board) {
  const { place, remove, drawing, technique, sentences } = step;
  /** A removal from a cell with no notes would not show, so the cell gets what is left.
   * @type {Record<Cell, Mask>} */
  const notes = {};
  for (const [cell, digit] of remove.filter(([each]) => !board.notes[each])) {
    notes[cell] = (notes[cell] ?? drawing.candidates?.[cell] ?? 0) & ~bit(digit);
  }
  const placed = place.map(([cell, digit]) => say("coach.placed", { cell: cellName(cell), digit }));
  return {
    ...step,
    key: `${place}/${remove}`,
    title: say(`techniques.${technique}`),
    move: { notes, remove, place },
    done: placed[0] ?? sentences.result,
  };
}

/** @type {(cells: Cell[], tone: "area" | "bad") => Drawing} */
const marked = (cells, tone) => ({ shades: [{ cells, tone }], outlines: [{ cells, tone }] });

/** @type {(slip: Slip, board: Position) => Advice} */
export function fromSlip({ kind, cells }, { dealt, digits, struck }) {
  const boxes = [...new Set(cells.map((cell) => housesOf(cell)[2]))].sort();
  const values = { cells: cells.map(cellName), count: cells.length, where: boxes.map(inPlace) };
  /** @param {string} part */
  const words = (part) => say(`coach.${kind}_${part}`, values);
  // All that was struck out comes back, so as not to give the right digit away.
  const restored = cells.map((cell) => [cell, struck[cell] & unseen(dealt.puzzle, digits, cell)]);
  return {
    key: `${kind} ${cells.map((cell) => [cell, digits[cell] || struck[cell]])}`,
    title: say(`coach.${kind}`),
    where: marked(
      boxes.flatMap((box) => HOUSES[box]),
      "area",
    ),
    drawing: { ...marked(cells, "bad"), alone: false },
    arithmetic: null,
    sentences: { look: words("look"), why: words("why"), links: [], result: words("fix") },
    move:
      kind === "wrong_digit"
        ? { place: cells.map((cell) => [cell, 0]) }
        : { notes: Object.fromEntries(restored) },
    done: words("done"),
  };
}

/** What the player has struck out of each cell: as notes, or with its cage's combinations.
 * @param {Position} board */
export function allStruck({ dealt, digits, struck, struckCombinations }) {
  const left = candidates(dealt.puzzle, digits, struckCombinations);
  return candidates(dealt.puzzle, digits, {}).map((all, cell) => struck[cell] | (all ^ left[cell]));
}

/** The slip of striking out the combination that a cage really has.
 * @type {(board: Position) => Advice | undefined} */
export function lostCombination({ dealt, digits, notes, struckCombinations }) {
  const { puzzle, solution } = dealt;
  const index = puzzle.cages.findIndex(([, cells], at) => {
    const right = maskOf(cells.map((cell) => Number(solution[cell])));
    return cells.some((cell) => !digits[cell]) && struckCombinations[at]?.includes(right);
  });
  if (index < 0) return undefined;
  const [cage, masks] = [puzzle.cages[index], struckCombinations[index]];
  /** @param {string} part */
  const words = (part) => say(`coach.lost_combination_${part}`, { where: inPlace(cage) });
  const possible = candidates(puzzle, digits, {});
  const noted = cage[1].filter((cell) => notes[cell]).map((cell) => [cell, possible[cell]]);
  return {
    key: `combination ${index} ${masks}`,
    title: say("coach.lost_combination"),
    where: marked(cage[1], "area"),
    drawing: { ...marked(cage[1], "bad"), alone: false },
    arithmetic: null,
    sentences: { look: words("look"), why: words("why"), links: [], result: words("fix") },
    move: { restore: masks.map((mask) => [index, mask]), notes: Object.fromEntries(noted) },
    done: words("done"),
  };
}
