// Drawing a drill's step without the engine: a nudge, and the answer when there is no connection.
/** @import { Drawing, Mark } from "../drawing.js" */
/** @import { Drill } from "./drills.js" */
import { bit, total } from "../../game/grid.js";
import { cellName, say } from "../../ui/words.js";

/** Where to look, with nothing of the answer: some cells to shade, or a digit to light up.
 * @type {(drill: Drill) => {text: string, drawing?: Drawing, digit?: number}} */
export function nudge({ sketch: { houses, cells, digits, chain } }) {
  if (houses.length > 1 && digits.length === 1) {
    return { text: say("course.look_digit", { digit: digits[0] }), digit: digits[0] };
  }
  const area = chain.length ? chain[0].cells : houses.length ? houses.flat() : cells;
  /** @type {Drawing["shades"]} */
  const patches = [{ cells: area, tone: "area" }];
  return {
    text: say(chain.length ? "course.look_chain" : "course.look_cells"),
    drawing: { shades: patches, outlines: patches },
  };
}

/** The pattern and what it gives.
 * @type {(drill: Drill) => {text: string, drawing: Drawing}} */
export const sketched = (drill) => ({
  text: [...totalText(drill), ...outcomeTexts(drill)].join(" "),
  drawing: drawingOf(drill),
});

/** @type {(drill: Drill) => Drawing} */
function drawingOf({ task, notes, sketch: { gives, houses, cells, digits, chain } }) {
  const area = houses.flat();
  /** @type {Drawing["shades"]} */
  const shades = [
    { cells: area, tone: "area" },
    { cells, tone: "key" },
  ];
  if (task === "place" || !notes) return { shades, place: gives, alone: true };

  const inPattern = digits.length ? [...area, ...cells] : cells;
  /** @type {Mark[]} */
  const used = (chain.length ? [] : inPattern).flatMap((cell) =>
    digits
      .filter((digit) => notes[cell] & bit(digit))
      .map((digit) => ({ cell, digit, tone: "key" })),
  );
  /** @type {Mark[]} */
  const removed = gives.map(([cell, digit]) => ({ cell, digit, tone: "bad" }));
  const drawn = [
    ...inPattern,
    ...chain.flatMap((link) => link.cells),
    ...gives.map(([cell]) => cell),
  ];
  return {
    shades,
    alone: true,
    candidates: Object.fromEntries(drawn.map((cell) => [cell, notes[cell]])),
    marks: [...used, ...removed],
    chain: chain.map((link) => ({ ...link, within: link.cells, dead_end: false })),
  };
}

/** The total that the step rests on, if it has one.
 * @type {(drill: Drill) => string[]} */
function totalText({ solution, sketch: { sum } }) {
  if (!sum) return [];
  const [added, taken] = sum.map((side) => total(side.map((cell) => Number(solution[cell]))));
  const terms = [sum[0].map(cellName).join(" + "), ...sum[1].map(cellName)].join(" − ");
  return [say("course.sums_give", { terms, total: `${added - taken}`.replace("-", "−") })];
}

/** @type {(drill: Drill) => string[]} */
const outcomeTexts = ({ task, sketch: { gives } }) =>
  [...new Set(gives.map(([cell]) => cell))].map((cell) => {
    const digits = gives.filter(([each]) => each === cell).map(([, digit]) => digit);
    return say(`course.gives_${task}`, { cell: cellName(cell), digits: digits.sort() });
  });
