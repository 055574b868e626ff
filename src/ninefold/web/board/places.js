// Where each note goes in its cell. A cell is 100 units wide, and every note has a box of its own,
// so that no two can overlap however many there are.
/** @import { Mask } from "../game/types.js" */
import { bit, digitsOf } from "../game/grid.js";

/**
 * @typedef {object} Place A note's box, from its cell's top left corner.
 * @property {number} digit
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} size The largest font size that fits.
 * @property {boolean} isCentre
 */

/**
 * @typedef {object} Room The part of a cell that notes may use.
 * @property {number} margin At the sides and the bottom.
 * @property {number} top Below the cell's heading: its sum, and the tags of the player's cages.
 * @property {number} headingWidth 0 if there is none.
 * @property {number[][]} pattern The fixed places of corner notes, line by line; 0 is a gap.
 */

const KEYPAD = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
];
/** Three full-height lines fit in a cell with a sum only if the first makes way for it. */
const BESIDE_A_SUM = [
  [0, 0, 0, 1],
  [2, 3, 4, 5],
  [6, 7, 8, 9],
];
/** Above and below the centre notes. */
const APART = [
  [1, 2, 3, 4, 5],
  [6, 7, 0, 8, 9],
];
/** Above and below two lines of centre notes, when both kinds are many. */
const CROWDED = [
  [0, 0, 0, 1, 2, 3],
  [4, 5, 6, 7, 8, 9],
];
const LONGEST_LINE = 5;

/** Digits are about 0.72 of their font size high, and 0.57 wide. The rest of a box is spacing. */
const SIZE_PER_HEIGHT = 1.2;
const SIZE_PER_WIDTH = 1.75;

/** A Killer's margin clears the cage's outline.
 * @type {(cell: {isKiller: boolean, headingWidth: number, large: boolean}) => Room} */
export function roomIn({ isKiller, headingWidth, large }) {
  const margin = isKiller ? 10 : 4;
  const top = headingWidth ? (large ? 32 : 26) : margin;
  const room = { margin, top, headingWidth, pattern: BESIDE_A_SUM };
  return isKiller && large && passesHeading(room, BESIDE_A_SUM[0])
    ? room
    : { ...room, pattern: KEYPAD };
}

/** Whether the gaps at the start of a line are enough for it to share the top with the heading.
 * @type {(room: Room, line: number[]) => boolean} */
const passesHeading = ({ margin, headingWidth }, line) =>
  headingWidth <= margin + ((100 - 2 * margin) * line.findIndex(Boolean)) / line.length;

/** @type {(room: Room, corner: Mask, centre: Mask) => Place[]} */
export function placesOf(room, corner, centre) {
  const { margin, top, pattern } = room;
  /** Corner notes in their fixed places, with any lines of centre notes after the first line.
   * @type {(places: number[][], middle: number[][]) => Place[]} */
  function fixed(places, middle) {
    const [first, ...rest] = places.map((line) =>
      line.map((digit) => (corner & bit(digit) ? digit : 0)),
    );
    const start = places[0][0] === 0 && passesHeading(room, places[0]) ? margin - 1 : top;
    return layOut(margin, start, [first, ...middle, ...rest], middle);
  }
  if (!centre) return fixed(pattern, []);

  const middle = wrap(digitsOf(centre));
  if (!corner) return layOut(margin, top, middle, middle);
  if (middle.length === 1) return fixed(APART, middle);
  const corners = digitsOf(corner);
  if (corners.length > LONGEST_LINE) return fixed(CROWDED, middle);
  // Four lines are small, so corner notes give up their fixed places if one line will hold them.
  const above = APART[0].map((_, index) => corners[index] ?? 0);
  return layOut(margin, top, [above, ...middle], middle);
}

/** One line, or two of nearly equal length.
 * @param {number[]} digits */
function wrap(digits) {
  const half = Math.ceil(digits.length / 2);
  return digits.length > LONGEST_LINE ? [digits.slice(0, half), digits.slice(half)] : [digits];
}

/** Centres the lines in the room. Those that are also in `middle` hold centre notes.
 * @type {(margin: number, top: number, lines: number[][], middle: number[][]) => Place[]} */
function layOut(margin, top, lines, middle) {
  const bottom = 100 - margin;
  const columns = Math.max(middle.length ? 4 : 3, ...lines.map((line) => line.length));
  const width = (100 - 2 * margin) / columns;
  const height = (bottom - top) / Math.max(3, lines.length);
  const size = Math.min(height * SIZE_PER_HEIGHT, width * SIZE_PER_WIDTH);
  const firstTop = (top + bottom - height * lines.length) / 2;
  /** @type {Place[]} */
  const places = [];
  lines.forEach((line, row) => {
    const isCentre = middle.includes(line);
    line.forEach((digit, column) => {
      const left = 50 + (column - line.length / 2) * width;
      if (digit)
        places.push({ digit, left, top: firstTop + row * height, width, height, size, isCentre });
    });
  });
  return places;
}
