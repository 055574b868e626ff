// The lines of a drawing, as SVG paths. A cell is 100 units wide.
/** @import { Cell } from "../game/types.js" */
import { columnOf, rowOf } from "../game/grid.js";

/** @typedef {[x: number, y: number]} Point */

const ARROWHEAD = 13;

/** @type {(from: Point, to: Point) => number} */
const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** The point that lies `ahead` of `from` on the way to `to`, and `aside` from that line.
 * @type {(from: Point, to: Point, ahead: number, aside?: number) => Point} */
function along(from, to, ahead, aside = 0) {
  const [x, y] = [0, 1].map((axis) => (to[axis] - from[axis]) / (distance(from, to) || 1));
  return [from[0] + x * ahead - y * aside, from[1] + y * ahead + x * aside];
}

/** A straight line, which starts outside a ring of this radius.
 * @type {(from: Point, to: Point, radius: number) => string} */
export const stroke = (from, to, radius) => `M${along(from, to, radius)}L${to}`;

/** A gentle arc from ring to ring, clear of the notes in line with them, and its arrowhead.
 * @type {(from: Point, to: Point, radius: number) => {line: string, head: string}} */
export function arc(from, to, radius) {
  const length = distance(from, to);
  const bend = along(from, to, length / 2, Math.min(60, 30 + length / 16));
  const tip = along(to, bend, radius + 1);
  const barbs = [-0.45, 0.45].map((side) => along(tip, bend, ARROWHEAD, side * ARROWHEAD));
  return {
    line: `M${along(from, bend, radius)}Q${bend} ${tip}`,
    head: `M${tip}L${barbs.join("L")}z`,
  };
}

/** The closest two points, one from each list.
 * @type {(some: Point[], others: Point[]) => [Point, Point]} */
export function nearest(some, others) {
  /** @type {[Point, Point][]} */
  const pairs = some.flatMap((one) =>
    others.map((other) => /** @type {[Point, Point]} */ ([one, other])),
  );
  return pairs.sort((a, b) => distance(...a) - distance(...b))[0];
}

/** The border round some cells.
 * @param {Cell[]} cells */
export const edge = (cells) =>
  cells
    .flatMap((cell) => {
      const [x, y] = [columnOf(cell) * 100, rowOf(cell) * 100];
      return [
        !cells.includes(cell - 9) && `M${x},${y}h100`,
        !cells.includes(cell + 9) && `M${x},${y + 100}h100`,
        !(x > 0 && cells.includes(cell - 1)) && `M${x},${y}v100`,
        !(x < 800 && cells.includes(cell + 1)) && `M${x + 100},${y}v100`,
      ].filter(Boolean);
    })
    .join("");
