// The positions to practise on, read from the file that coach/lessons/drills.py describes, and
// what counts as a right answer on one.
/** @import { Cage, Cell, Mask, Puzzle } from "../../game/types.js" */
/** @import { Symmetry } from "./symmetry.js" */
import { unseen } from "../../game/candidates.js";
import { bit, CELLS, HOUSES, maskOf, total } from "../../game/grid.js";
import { asset } from "../../ui/dom.js";
import { moved, renamed } from "./symmetry.js";

/** @typedef {[Cell, digit: number]} Candidate */

/**
 * @typedef {object} Written A drill as the file has it. `struck` and `answers` list each cell's
 *   digits between commas.
 * @property {string} solution
 * @property {string} filled "." for an empty cell.
 * @property {string} cages A character for each cell's cage; empty for a classic.
 * @property {string} struck
 * @property {string} answers
 * @property {{gives: Candidate[], houses: number[], cells: Cell[], digits: number[],
 *   chain: [Cell[], digit: number, holds: boolean, after: number[]][], sum?: Cell[][]}} sketch
 */

/**
 * @typedef {object} Sketch The bare pattern of the drill's simplest step.
 * @property {Candidate[]} gives What it places or removes.
 * @property {Cell[][]} houses
 * @property {Cell[]} cells
 * @property {number[]} digits
 * @property {Cell[][]} [sum] The cells that it adds up, and those that it takes away.
 * @property {{cells: Cell[], digit: number, holds: boolean, after: number[]}[]} chain
 */

/**
 * @typedef {object} Drill
 * @property {Puzzle} puzzle Every digit on the board is a given, so none can be changed.
 * @property {string} solution
 * @property {Mask[]} struck The candidates that earlier steps removed.
 * @property {Mask[] | null} notes Null where the step is found as in play, without any.
 * @property {Mask[]} answers A cell's own digit if placing it is right, and any other if removing
 *   it is. They come from every instance of the technique.
 * @property {"place" | "remove"} task
 * @property {Sketch} sketch
 */

/** @type {Record<string, Written[]> | undefined} */
let drills;

/** By technique, the plainest first. */
export async function loadDrills() {
  if (!drills) {
    const response = await fetch(asset("lessons/drills.json"));
    if (!response.ok) throw new Error(`Cannot load ${response.url}`);
    drills = /** @type {Record<string, Written[]>} */ (await response.json());
  }
  return drills;
}

/** @type {(written: Written, symmetry: Symmetry) => Drill} */
export function drillFrom(written, symmetry) {
  /** @param {Cell} cell */
  const toCell = (cell) => symmetry.cells[cell];
  /** @param {number} digit */
  const toDigit = (digit) => renamed(symmetry, digit);
  /** @param {string} text */
  function toMasks(text) {
    const lists = text.split(",");
    const masks = CELLS.map((cell) => maskOf([...(lists[cell] ?? "")].map(Number).map(toDigit)));
    return moved(symmetry, masks);
  }

  const solution = moved(symmetry, [...written.solution].map(Number).map(toDigit));
  const filled = moved(symmetry, [...written.filled]);
  const digits = solution.map((digit, cell) => (filled[cell] === "." ? 0 : digit));
  const cages = written.cages ? cagesOf(moved(symmetry, [...written.cages]), solution) : [];
  const puzzle = { givens: digits.join(""), cages };
  const struck = toMasks(written.struck);
  const candidates = CELLS.map((cell) =>
    digits[cell] ? 0 : unseen(puzzle, digits, cell) & ~struck[cell],
  );

  const { gives, houses, cells, chain, sum } = written.sketch;
  const [[firstCell, firstDigit]] = gives;
  const task = Number(written.solution[firstCell]) === firstDigit ? "place" : "remove";
  return {
    puzzle,
    solution: solution.join(""),
    struck,
    notes: task === "remove" || written.struck ? candidates : null,
    answers: toMasks(written.answers),
    task,
    sketch: {
      gives: gives.map(([cell, digit]) => [toCell(cell), toDigit(digit)]),
      houses: houses.map((house) => HOUSES[house].map(toCell)),
      cells: cells.map(toCell),
      digits: written.sketch.digits.map(toDigit),
      sum: sum?.map((side) => side.map(toCell)),
      chain: chain.map(([cells, digit, holds, after]) => ({
        cells: cells.map(toCell),
        digit: toDigit(digit),
        holds,
        after,
      })),
    },
  };
}

/** @type {(labels: string[], solution: number[]) => Cage[]} */
const cagesOf = (labels, solution) =>
  [...new Set(labels)].map((label) => {
    const cells = CELLS.filter((cell) => labels[cell] === label);
    return [total(cells.map((cell) => solution[cell])), cells];
  });

/** @typedef {{does: "place" | "remove", cell: Cell, digit: number}} Answer */

/** "true" is for a move that the solution bears out, but that the technique does not give.
 * @type {(drill: Drill, answer: Answer) => "right" | "true" | "wrong"} */
export function judge({ solution, answers }, { does, cell, digit }) {
  const isTheCellsDigit = Number(solution[cell]) === digit;
  if (isTheCellsDigit !== (does === "place")) return "wrong";
  return answers[cell] & bit(digit) ? "right" : "true";
}
