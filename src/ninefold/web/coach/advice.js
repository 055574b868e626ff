// The server's advice, whether a step or a slip, in the one shape that Explain shows and applies.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { Drawing } from "../board/drawing.js" */
/** @import { apply, charge, position } from "../play/coaching.js" */
/** @import { Step } from "./step.js" */
import { bit, HOUSES, housesOf } from "../game/grid.js";
import { cellName, inPlace, say } from "../ui/words.js";

/** @typedef {ReturnType<typeof position>} Position */
/** @typedef {{kind: "wrong_digit", cells: Cell[]}} Slip */

/**
 * @typedef {object} Remedy
 * @property {Parameters<typeof charge>[0]} bought
 * @property {string} title
 * @property {string} [technique]
 * @property {Parameters<typeof apply>[0]} move
 * @property {string} done What to say once the move is made.
 */

/** @typedef {Remedy & Pick<Step, "where" | "drawing" | "arithmetic" | "sentences">} Advice */

/** @type {(step: Step, board: Position) => Advice} */
export function fromStep(step, board) {
  const { place, remove, drawing, technique, sentences } = step;
  /** A removal from a cell with no notes would not show, so the cell gets what is left.
   * @type {Record<Cell, Mask>} */
  const notes = {};
  for (const [cell, digit] of remove) {
    notes[cell] =
      (notes[cell] ?? (board.notes[cell] || drawing.candidates?.[cell] || 0)) & ~bit(digit);
  }
  const placed = place.map(([cell, digit]) => say("coach.placed", { cell: cellName(cell), digit }));
  return {
    ...step,
    bought: { cell: [...place, ...remove][0][0], techniques: [technique] },
    title: say(`techniques.${technique}`),
    move: { notes, place, techniques: [technique] },
    done: placed[0] ?? sentences.result,
  };
}

/** @type {(cells: Cell[], tone: "area" | "bad") => Drawing} */
const marked = (cells, tone) => ({ shades: [{ cells, tone }], outlines: [{ cells, tone }] });

/** @type {(slip: Slip, board: Position) => Advice} */
export function fromSlip({ kind, cells }, { digits }) {
  const boxes = [...new Set(cells.map((cell) => housesOf(cell)[2]))].sort();
  const values = { cells: cells.map(cellName), count: cells.length, where: boxes.map(inPlace) };
  /** @param {string} part */
  const words = (part) => say(`coach.${kind}_${part}`, values);
  return {
    bought: { wrong: cells.map((cell) => [cell, digits[cell]]) },
    title: say(`coach.${kind}`),
    where: marked(
      boxes.flatMap((box) => HOUSES[box]),
      "area",
    ),
    drawing: { ...marked(cells, "bad"), alone: false },
    arithmetic: null,
    sentences: { look: words("look"), why: words("why"), links: [], result: words("fix") },
    move: { place: cells.map((cell) => [cell, 0]) },
    done: words("done"),
  };
}
