// Draws the cages that the player made. Their cells need not touch, and two may share a cell.
/** @import { Cell } from "../game/types.js" */
/** @import { OwnCage } from "./cages.js" */
import { el, needStyle, svg } from "../ui/dom.js";
import { outline } from "./outlines.js";

needStyle("board/own-cages.css");

/** The player's cages run along the very edge of their cells, outside the puzzle's. */
const OWN_INSET = 1;
/** own-cages.css has this many colours for the player's cages, and as many shapes. */
const OWN_LOOKS = 4;

/** Adds each cage's tag to the headings of its cells, and gives the outlines.
 * @type {(cages: OwnCage[], headings: HTMLElement[][], widthIn: (cell: Cell) => number) => SVGElement[]} */
export function drawOwnCages(cages, headings, widthIn) {
  for (const [index, { cells, sum }] of cages.entries()) {
    const [roomiest] = cells.toSorted((a, b) => widthIn(a) - widthIn(b) || a - b);
    for (const cell of cells) {
      const text = cell === roomiest && `${sum}`;
      headings[cell].push(el("span", { class: "tag", ...ownLook(index) }, text));
    }
  }
  return cages.map(ownOutline);
}

/** Both colour and shape tell cages apart. When the colours start again, they take other shapes.
 * @param {number} index */
export const ownLook = (index) => ({
  "data-own": index % OWN_LOOKS,
  "data-shape": (index + Math.floor(index / OWN_LOOKS)) % OWN_LOOKS,
});

/** A cage that lies over an earlier one has a broken line, through which the other shows.
 * @type {(cage: OwnCage, index: number, all: OwnCage[]) => SVGElement} */
function ownOutline({ cells }, index, all) {
  const isOver = all
    .slice(0, index)
    .some((other) => other.cells.some((cell) => cells.includes(cell)));
  return svg("path", {
    ...ownLook(index),
    "data-over": isOver,
    d: outline(cells, { inset: OWN_INSET }),
  });
}
