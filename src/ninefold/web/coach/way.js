// The steps of a way to a digit, one at a time, with the answer to "why is that digit gone?".
/** @import { BoardView } from "../board/board.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { ShownWay, WayStep } from "../engine/types.js" */
/** @import { Cell } from "../game/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { cageOf, digitsOf } from "../game/grid.js";
import { button, el, iconButton, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { cellName, say } from "../ui/words.js";
import { reasoning, spoken, unbroken } from "./step.js";

/** @typedef {(drawing: Drawing) => unknown} Draw */

/** "F6 is 2", for the step that ends a way.
 * @type {(step: Pick<WayStep, "place">) => string} */
export const placedText = ({ place }) =>
  place.map(([cell, digit]) => say("coach.placed", { cell: cellName(cell), digit })).join(" ");

/** @type {(way: ShownWay, number: number) => string} */
export const stepTitle = (way, number) => say(`techniques.${way.steps[number].technique}`);

/** The cell that a click on the board fell on, or -1.
 * @type {(board: BoardView, event: Event) => Cell} */
export const clickedCell = (board, event) =>
  board.cells.findIndex((cell) => event.composedPath().includes(cell));

/**
 * Draws one step of a way, and gives its words. For as long as those are in the page, a tap on a
 * drawn cell swaps them for the reasons that the cell's other digits are gone.
 * @param {ShownWay} way
 * @param {number} number
 * @param {{board: BoardView, draw: Draw, extras?: Child[]}} stage `extras` follow the conclusion.
 */
export function stepOfWay(way, number, { board, draw, extras = [] }) {
  const step = way.steps[number];
  const candidates = { ...step.drawing.candidates, ...step.unseen };
  const element = el("div");
  /** @type {Cell | undefined} */
  let asked;

  function showStep() {
    asked = undefined;
    // A single says all in one sentence. It still needs a conclusion to keep in view.
    const sentences = { ...step.sentences, result: step.sentences.result || placedText(step) };
    const canAsk = Object.keys(candidates).length > 0;
    const tip = canAsk && el("p", { class: "muted" }, say("coach.tap_a_cell"));
    const drawing = { ...step.drawing, alone: false };
    element.replaceChildren(reasoning({ ...step, sentences, drawing }, draw, ...extras, tip));
  }

  /** @param {Cell} cell */
  function showWhyGone(cell) {
    asked = cell;
    const reasons = way.why_gone.filter((each) => each.cell === cell && each.since <= number);
    const lines = reasons.length ? reasons.map(({ text }) => text) : [say("coach.nothing_gone")];
    const digits = digitsOf(candidates[cell]).join(" ");
    const heading = say("coach.can_be", { cell: cellName(cell), digits });
    const back = button(say("coach.back_to_step"), showStep, { class: "button small" });
    const items = lines.map((line) => el("li", {}, unbroken(line)));
    element.replaceChildren(
      el("div", { class: "why-gone" }, el("h3", {}, heading), el("ul", {}, ...items), back),
    );
    element.scrollIntoView({ block: "nearest" });
    draw(cellInItsCage(board, cell, candidates));
    announce([`${heading}.`, ...lines].join(" "));
  }

  /** @param {MouseEvent} event */
  function onTap(event) {
    if (!element.isConnected) return board.grid.removeEventListener("click", onTap);
    const cell = clickedCell(board, event);
    if (cell !== asked && cell in candidates) showWhyGone(cell);
    else if (asked !== undefined) showStep();
  }

  showStep();
  board.grid.addEventListener("click", onTap);
  return element;
}

/** A cage's arithmetic can be checked only against the candidates of all its cells.
 * @type {(board: BoardView, cell: Cell, candidates: Record<string, number>) => Drawing} */
function cellInItsCage({ puzzle }, cell, candidates) {
  const [, cage = []] = puzzle.cages[cageOf(puzzle, cell)] ?? [];
  const empty = [cell, ...cage].filter((each) => each in candidates);
  return {
    candidates: Object.fromEntries(empty.map((each) => [each, candidates[each]])),
    shades: [
      { cells: cage, tone: "area" },
      { cells: [cell], tone: "key" },
    ],
    outlines: [{ cells: cage, tone: "area" }],
    sums: cage.length ? [Math.min(...cage)] : [],
  };
}

/** A whole way with its own buttons, for a screen that has a board but no game in play.
 * @type {(way: ShownWay, draw: Draw, board: BoardView) => HTMLElement} */
export function wholeWay(way, draw, board) {
  const steps = way.steps.length;
  const title = el("h3");
  const words = el("div");
  const earlier = iconButton(say("coach.earlier"), "previous", () => go(shown - 1));
  const later = iconButton(say("coach.later"), "next", () => go(shown + 1));
  let shown = 0;

  /** @param {number} number */
  function go(number, { aloud = true } = {}) {
    if (!way.steps[number]) return;
    shown = number;
    const count = steps > 1 ? `${say("coach.step_of", { number: number + 1, steps })} · ` : "";
    title.textContent = count + stepTitle(way, number);
    set(earlier, { "aria-disabled": number === 0, hidden: steps === 1 });
    set(later, { "aria-disabled": number === steps - 1, hidden: steps === 1 });
    words.replaceChildren(stepOfWay(way, number, { board, draw }));
    if (aloud) announce(`${title.textContent}. ${spoken(way.steps[number].sentences)}`);
  }

  go(0, { aloud: false });
  return el("div", { class: "whole-way" }, el("header", {}, title, earlier, later), words);
}
