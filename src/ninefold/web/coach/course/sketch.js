// Drawing a drill's step without the engine: a nudge, and the answer when there is no connection.
/** @import { Drawing } from "../../board/drawing.js" */
/** @import { Drill } from "./drills.js" */
import { bit } from "../../game/grid.js";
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
export function sketched({ task, notes, sketch: { gives, houses, cells, digits, chain } }) {
  const area = houses.flat();
  const pattern = (chain.length ? [] : [...area, ...cells]).flatMap((cell) =>
    digits.filter((digit) => (notes?.[cell] ?? 0) & bit(digit)).map((digit) => ({ cell, digit })),
  );
  const removed = task === "remove" ? gives.map(([cell, digit]) => ({ cell, digit })) : [];
  const place = task === "place" ? gives : [];
  /** @type {Drawing} */
  const drawing = {
    shades: [
      { cells: area, tone: "area" },
      { cells, tone: "key" },
    ],
    candidates: Object.fromEntries(
      (notes ?? []).map((mask, cell) => [cell, place[0]?.[0] === cell ? 0 : mask]),
    ),
    marks: [
      ...pattern.map((mark) => ({ ...mark, tone: /** @type {const} */ ("key") })),
      ...removed.map((mark) => ({ ...mark, tone: /** @type {const} */ ("bad") })),
    ],
    chain: chain.map((link) => ({ ...link, within: link.cells, dead_end: false })),
    place,
  };
  const sentences = [...new Set(gives.map(([cell]) => cell))].map((cell) => {
    const digits = gives.filter(([each]) => each === cell).map(([, digit]) => digit);
    return say(`course.gives_${task}`, { cell: cellName(cell), digits });
  });
  return { text: sentences.join(" "), drawing };
}
