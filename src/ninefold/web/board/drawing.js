// Reasoning drawn on a board: shaded cells, marked candidates and the links of chains.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { BoardView } from "./board.js" */
import { bit, CELLS, columnOf, digitsOf, rowOf } from "../game/grid.js";
import { loadStyle, set, svg } from "../ui/dom.js";

await loadStyle("board/drawing.css");

/** @typedef {"area" | "key" | "other" | "good" | "bad"} Tone Blue, amber, violet, green, red. */
/** @typedef {[Cell, digit: number]} Candidate */

/**
 * @typedef {object} Drawing
 * @property {{cells: Cell[], tone: Tone}[]} [shades] Later ones cover earlier ones.
 * @property {{cells: Cell[], tone: Tone}[]} [outlines] A solid line round each group.
 * @property {Record<Cell, Mask>} [candidates] Shown in place of those cells' notes.
 * @property {{cell: Cell, digit: number, tone: Tone}[]} [marks] Ringed; "bad" is also struck through.
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links] Weak links are dashed.
 */

/** Replaces the board's drawing, or clears it. While it has one, the board shows its labels.
 * @type {(board: BoardView, drawing: Drawing | null) => void} */
export function draw(board, drawing) {
  const { shades = [], outlines = [], marks = [], links = [] } = drawing ?? {};
  const shown = { ...drawing?.candidates };
  for (const { cell, digit } of marks) {
    shown[cell] = (shown[cell] ?? notesOn(board, cell)) | bit(digit);
  }
  set(board.element, { "data-drawing": drawing !== null });
  for (const cell of CELLS) {
    const tone = shades.findLast(({ cells }) => cells.includes(cell))?.tone;
    set(board.cells[cell], { "data-tone": tone, "data-drawn": cell in shown });
  }
  /** @param {Candidate} candidate */
  const at = (candidate) => notePoint(board, candidate);
  board.overlay.replaceChildren(
    ...outlines.map(({ cells, tone }) =>
      svg("path", { class: "outline", "data-tone": tone, d: edge(cells) }),
    ),
    ...links.map(({ from, to, strong }) => link(at(from), at(to), strong)),
    ...CELLS.flatMap((cell) =>
      digitsOf(shown[cell] ?? 0).map((digit) => {
        const mark = marks.findLast((other) => other.cell === cell && other.digit === digit);
        return note(at([cell, digit]), digit, mark?.tone);
      }),
    ),
  );
}

/** @type {(board: BoardView, cell: Cell) => Mask} */
const notesOn = (board, cell) =>
  [...board.cells[cell].querySelectorAll("[data-note]")].reduce(
    (mask, element) => mask | bit(Number(element.textContent)),
    0,
  );

/** The middle of a note's fixed place, as board.css lays it out.
 * @type {(board: BoardView, candidate: Candidate) => number[]} */
export function notePoint({ puzzle }, [cell, digit]) {
  const [top, side, bottom] = puzzle.cages.length ? [28, 12, 9] : [5, 5, 5];
  return [
    columnOf(cell) * 100 + side + (((digit - 1) % 3) + 0.5) * ((100 - 2 * side) / 3),
    rowOf(cell) * 100 + top + (Math.floor((digit - 1) / 3) + 0.5) * ((100 - top - bottom) / 3),
  ];
}

/** @type {(point: number[], digit: number, tone?: Tone) => SVGElement} */
const note = ([x, y], digit, tone) =>
  svg(
    "g",
    { class: "candidate", "data-tone": tone, transform: `translate(${x} ${y})` },
    tone && svg("circle", { r: 12 }),
    svg("text", {}, `${digit}`),
    tone === "bad" && svg("path", { d: "M-11,11 11,-11" }),
  );

/** A gentle arc from ring to ring, which keeps clear of the notes in line with them.
 * @type {(from: number[], to: number[], strong: boolean) => SVGElement} */
function link([x1, y1], [x2, y2], strong) {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bend = Math.min(34, 14 + length / 12) / length;
  const [x, y] = [(x1 + x2) / 2 - (y2 - y1) * bend, (y1 + y2) / 2 + (x2 - x1) * bend];
  return svg("path", {
    class: strong ? "link" : "link weak",
    d: `M${x1},${y1}Q${x},${y} ${x2},${y2}`,
  });
}

/** @param {Cell[]} cells */
const edge = (cells) =>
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
