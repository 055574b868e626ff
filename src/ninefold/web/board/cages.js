// Cage outlines, as one SVG path. A cell is 100 units wide.
/** @import { Cage, Cell } from "../game/types.js" */
import { cellAt, columnOf, rowOf } from "../game/grid.js";

const INSET = 8;
const DASH_PERIOD = 12.5;
/** How far from a cell's corner the outline makes way for the sum: downward, and a digit across. */
const SUM = { height: 31, margin: 10, digit: 17 };
/** Up, right, down and left, as [down, right]. */
const SIDES = [-1, 0, 1, 0].map((down, side, all) => [down, all[(side + 1) % 4]]);

/** Every side starts and ends with half a dash, so sides join up and each corner is inked.
 * @type {(from: number, to: number, at: (along: number) => string) => string} */
function dashes(from, to, at) {
  const count = Math.round((to - from) / DASH_PERIOD);
  const period = (to - from) / count;
  let path = "";
  for (let index = 0; index <= count; index++) {
    const middle = from + index * period;
    const ends = [Math.max(from, middle - period / 4), Math.min(to, middle + period / 4)];
    path += `M${ends.map((end) => at(Math.round(end * 10) / 10)).join(" ")}`;
  }
  return path;
}

/** @type {(cage: Cage, cell: Cell, side: number[]) => string} */
function sidePath([sum, cells], cell, [down, right]) {
  /** @type {(down: number, right: number) => boolean} */
  const inside = (rows, columns) => cells.includes(cellAt(cell, rows, columns));
  if (inside(down, right)) return "";
  // An end stops short at an outer corner, and runs on at an inner one.
  const [start, end] = [-1, 1].map((way) => {
    const [rows, columns] = down ? [0, way] : [way, 0];
    if (!inside(rows, columns)) return -INSET;
    return inside(rows + down, columns + right) ? INSET : 0;
  });
  const besideSum = cell === Math.min(...cells) && down + right < 0;
  const gap = down ? SUM.margin + SUM.digit * String(sum).length : SUM.height;
  const [x, y] = [columnOf(cell) * 100, rowOf(cell) * 100];
  const across = 50 + (down + right) * (50 - INSET);
  return dashes(besideSum ? gap : -start, 100 + end, (along) =>
    down ? `${x + along},${y + across}` : `${x + across},${y + along}`,
  );
}

/** A short stroke between cells that touch only at a corner.
 * @type {(cells: Cell[], cell: Cell, right: number) => string} */
function bridge(cells, cell, right) {
  const near = [cellAt(cell, 1, right), cellAt(cell, 1, 0), cellAt(cell, 0, right)];
  if (near.some((other, index) => cells.includes(other) === index > 0)) return "";
  const [x, y] = [
    columnOf(cell) * 100 + 50 + right * (50 - INSET),
    rowOf(cell) * 100 + 100 - INSET,
  ];
  return `M${x},${y}l${2 * INSET * right},${2 * INSET}`;
}

/** @param {Cage} cage */
export const outline = (cage) =>
  cage[1]
    .flatMap((cell) => [
      ...SIDES.map((side) => sidePath(cage, cell, side)),
      ...[-1, 1].map((right) => bridge(cage[1], cell, right)),
    ])
    .join("");

/** A number for each cage, which no cage beside it shares.
 * @param {Cage[]} cages */
export function tints(cages) {
  /** @type {number[]} */
  const ofCell = [];
  return cages.map(([, cells]) => {
    const taken = cells.flatMap((cell) =>
      SIDES.map(([down, right]) => ofCell[cellAt(cell, down, right)]),
    );
    let tint = 0;
    while (taken.includes(tint)) tint++;
    for (const cell of cells) ofCell[cell] = tint;
    return tint;
  });
}
