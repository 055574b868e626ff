// Reasoning drawn on a board, for Explain, the path and the lessons. A cell is 100 units wide.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { BoardView } from "./board.js" */
/** @import { Point } from "./strokes.js" */
import { bit, CELLS, digitsOf } from "../game/grid.js";
import { loadStyle, svg } from "../ui/dom.js";
import { arc, edge, nearest, stroke } from "./strokes.js";

await loadStyle("board/drawing.css");

/** @typedef {"area" | "key" | "other" | "good" | "bad"} Tone Blue, yellow, violet, green, red. */
/** @typedef {[Cell, digit: number]} Candidate */
/** @typedef {{cells: Cell[], tone: Tone}} Patch */
/** @typedef {{cell: Cell, digit: number, tone: Tone, hollow?: boolean}} Mark */

/**
 * @typedef {object} Inference One link of a chain: `digit` is in one of `cells`, or in none.
 * @property {Cell[]} cells
 * @property {number} digit
 * @property {boolean} holds
 * @property {number[]} after The links that it follows from.
 * @property {Cell[]} within
 * @property {boolean} dead_end
 * @property {Drawing} [grounds] Where its sum comes from, if that is the rule of 45.
 */

/**
 * @typedef {object} Drawing As coach/drawing makes it. Later shades and marks cover earlier ones.
 * @property {Patch[]} [shades]
 * @property {Patch[]} [outlines]
 * @property {Record<Cell, Mask>} [candidates] Shown in place of those cells' notes.
 * @property {Mark[]} [marks] A "bad" one is struck through.
 * @property {{ends: Candidate[], strong: boolean}[]} [ties]
 * @property {(Inference | null)[]} [chain]
 * @property {Cell[]} [rings] Round placed digits.
 * @property {Cell[]} [sums] The first cells of cages whose sums count.
 * @property {Cell[][]} [sights] From a ringed digit to a cell.
 * @property {Cell[]} [crosses]
 * @property {Candidate[]} [place]
 * @property {boolean} [alone] Hides all the player's notes, which may be wrong.
 */

const RING = 36;

/** Replaces the board's drawing, or clears it. While it has one, the board shows its labels.
 * @type {(board: BoardView, drawing: Drawing | null) => void} */
export function draw(board, drawing) {
  const { candidates = {}, chain = [], place = [], sums = [], alone = false } = drawing ?? {};
  const deadEnds = chain.flatMap((link) => (link?.dead_end ? link.within : []));
  /** @type {Patch[]} */
  const shades = [...(drawing?.shades ?? []), { cells: deadEnds, tone: "bad" }];
  const tones = CELLS.map((cell) => {
    const { tone } = shades.findLast(({ cells }) => cells.includes(cell)) ?? {};
    return tone === "area" && place.some(([placed]) => placed === cell) ? "good" : tone;
  });
  const withoutNotes = CELLS.filter((cell) => alone || cell in candidates);
  board.annotate(drawing && { tones, sums, withoutNotes });
  const layout = { board, radius: board.puzzle.cages.length ? 12.5 : 15 };
  board.overlay.replaceChildren(
    ...(drawing ? [...onCells(drawing, layout), ...onCandidates(drawing, layout)] : []),
  );
}

/** @typedef {{board: BoardView, radius: number}} Layout The radius is that of a mark. */

/** @type {(place: {x: number, y: number}) => Point} */
const pointOf = ({ x, y }) => [x, y];

/** @type {(cell: Cell, layout: Layout) => Point} */
const middleOf = (cell, { board }) => pointOf(board.digitPlace(cell));

/** @type {(candidate: Candidate, layout: Layout) => Point} */
const notePoint = ([cell, digit], { board }) => pointOf(board.notePlace(cell, digit));

/** @type {(point: Point) => string} */
const moveTo = ([x, y]) => `translate(${x} ${y})`;

/** @type {(drawing: Drawing, layout: Layout) => SVGElement[]} */
function onCells({ outlines = [], sights = [], rings = [], crosses = [], place = [] }, layout) {
  /** @param {Cell} cell */
  const at = (cell) => middleOf(cell, layout);
  return [
    ...outlines.map(({ cells, tone }) =>
      svg("path", { class: "outline", "data-tone": tone, d: edge(cells) }),
    ),
    ...sights.map(([from, to]) =>
      svg("path", { class: "sight", d: stroke(at(from), at(to), RING) }),
    ),
    ...rings.map((cell) => svg("circle", { class: "ring", r: RING, transform: moveTo(at(cell)) })),
    ...crosses.map((cell) =>
      svg("path", { class: "cross", d: "M-13-13 13 13M13-13-13 13", transform: moveTo(at(cell)) }),
    ),
    ...place.map(([cell, digit]) =>
      svg(
        "text",
        { class: "answer", "data-tone": "good", transform: moveTo(at(cell)) },
        `${digit}`,
      ),
    ),
  ];
}

/** @type {(drawing: Drawing, layout: Layout) => SVGElement[]} */
function onCandidates({ candidates = {}, marks = [], ties = [], chain = [] }, layout) {
  const allMarks = [...chain.flatMap(marksOf), ...marks];
  const shown = { ...candidates };
  for (const { cell, digit } of allMarks) shown[cell] |= bit(digit);
  const notes = CELLS.flatMap((cell) =>
    digitsOf(shown[cell] ?? 0).map((digit) => {
      const mark = allMarks.findLast((other) => other.cell === cell && other.digit === digit);
      return note([cell, digit], layout, mark);
    }),
  );
  /** @param {SVGElement} element */
  const isMarked = (element) => element.hasAttribute("data-tone");
  return [
    ...notes.filter((element) => !isMarked(element)),
    ...ties.map(({ ends, strong }) => {
      const [from, to] = ends.map((end) => notePoint(end, layout));
      return svg("path", {
        class: "link",
        "data-weak": !strong,
        d: arc(from, to, layout.radius).line,
      });
    }),
    ...chain.flatMap((link) => (link && !link.dead_end ? arrowsTo(link, chain, layout) : [])),
    ...notes.filter(isMarked),
  ];
}

/** @type {(link: Inference | null) => Mark[]} */
function marksOf(link) {
  if (!link || link.dead_end) return [];
  const { cells, digit, holds } = link;
  return cells.map((cell) => ({ cell, digit, tone: holds ? "area" : "key", hollow: !holds }));
}

/** Solid into what turns true, and dashed into what turns false. A band joins a group's cells.
 * @type {(link: Inference, chain: (Inference | null)[], layout: Layout) => SVGElement[]} */
function arrowsTo(link, chain, layout) {
  /** @param {Inference} each */
  const pointsOf = ({ cells, digit }) => cells.map((cell) => notePoint([cell, digit], layout));
  const points = pointsOf(link);
  const band = {
    class: "band",
    "data-tone": link.holds ? "area" : "key",
    d: `M${points.join("L")}`,
  };
  const arrows = link.after
    .flatMap((index) => chain[index] ?? [])
    .flatMap((cause) => {
      const { line, head } = arc(...nearest(pointsOf(cause), points), layout.radius);
      return [
        svg("path", { class: "link", "data-weak": !link.holds, d: line }),
        svg("path", { class: "arrowhead", d: head }),
      ];
    });
  return points.length > 1 ? [svg("path", band), ...arrows] : arrows;
}

/** @type {(candidate: Candidate, layout: Layout, mark?: Mark) => SVGElement} */
const note = ([cell, digit], { board, radius }, mark) =>
  svg(
    "g",
    {
      class: "candidate",
      "data-tone": mark?.tone,
      "data-hollow": mark?.hollow || mark?.tone === "bad",
      transform: moveTo(pointOf(board.notePlace(cell, digit))),
    },
    mark && svg("circle", { r: radius }),
    svg("text", { "font-size": Math.min(29, board.notePlace(cell, digit).size) }, `${digit}`),
    mark?.tone === "bad" && svg("path", { d: `M${-radius},${radius} ${radius},${-radius}` }),
  );
