// The outlines of cages, as SVG paths. A cell is 100 units wide.
/** @import { Cell } from "../game/types.js" */
import { cellAt, columnOf, rowOf } from "../game/grid.js";

const DASH_PERIOD = 12.5;
/** Up, right, down and left, as [down, right]. */
export const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/**
 * @typedef {object} Style
 * @property {number} inset How far inside its cells the outline runs.
 * @property {boolean} [dashed]
 * @property {{width: number, height: number}} [gap] Left open for a sum, in the first cell's corner.
 */

/** @type {(cells: Cell[], style: Style) => string} */
export const outline = (cells, style) =>
  cells.flatMap((cell) => SIDES.map((side) => sideOf(cells, cell, side, style))).join("");

/** @type {(cells: Cell[], cell: Cell, side: number[], style: Style) => string} */
function sideOf(cells, cell, [down, right], { inset, dashed, gap }) {
  /** @type {(rows: number, columns: number) => boolean} */
  const inside = (rows, columns) => cells.includes(cellAt(cell, rows, columns));
  if (inside(down, right)) return "";
  // An end stops short at an outer corner, and runs on at an inner one.
  const [before, after] = [-1, 1].map((way) => {
    const [rows, columns] = down ? [0, way] : [way, 0];
    if (!inside(rows, columns)) return -inset;
    return inside(rows + down, columns + right) ? inset : 0;
  });
  const isBesideSum = gap && cell === Math.min(...cells) && down + right < 0;
  const from = isBesideSum ? (down ? gap.width : gap.height) : -before;
  const to = 100 + after;

  const [x, y] = [columnOf(cell) * 100, rowOf(cell) * 100];
  const across = 50 + (down + right) * (50 - inset);
  /** @param {number} along */
  const point = (along) => (down ? `${x + along},${y + across}` : `${x + across},${y + along}`);
  const strokes = dashed ? dashes(from, to) : [[from, to]];
  return strokes.map((ends) => `M${ends.map(point).join(" ")}`).join("");
}

/** Every side starts and ends with half a dash, so sides join up and each corner is inked.
 * @type {(from: number, to: number) => number[][]} */
function dashes(from, to) {
  const count = Math.round((to - from) / DASH_PERIOD);
  const period = (to - from) / count;
  return Array.from({ length: count + 1 }, (_, index) => {
    const middle = from + index * period;
    const ends = [Math.max(from, middle - period / 4), Math.min(to, middle + period / 4)];
    return ends.map((end) => Math.round(end * 10) / 10);
  });
}

/** Short strokes between the cells of a cage that touch only at a corner.
 * @type {(cells: Cell[], inset: number) => string} */
export function bridges(cells, inset) {
  /** @type {(cell: Cell, right: number) => string} */
  function bridge(cell, right) {
    /** @type {(rows: number, columns: number) => boolean} */
    const inside = (rows, columns) => cells.includes(cellAt(cell, rows, columns));
    if (!inside(1, right) || inside(1, 0) || inside(0, right)) return "";
    const x = columnOf(cell) * 100 + 50 + right * (50 - inset);
    const y = rowOf(cell) * 100 + 100 - inset;
    return `M${x},${y}l${2 * inset * right},${2 * inset}`;
  }
  return cells.map((cell) => bridge(cell, -1) + bridge(cell, 1)).join("");
}
