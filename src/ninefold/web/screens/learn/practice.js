// Practise: positions in which a technique is the next step, and the player finds it.
/** @import { Cell } from "../../game/types.js" */
/** @import { Book, Example, Technique } from "./book.js" */
import { BoardView } from "../../board/board.js";
import { draw } from "../../board/drawing.js";
import { cellAfter, digitOf, listen } from "../../board/gestures.js";
import { lessonAddress, reasoning, spoken } from "../../coach/step.js";
import { bit, CELLS, DIGITS } from "../../game/grid.js";
import { button, el, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { cellName, say } from "../../ui/words.js";
import { beside, stepOf } from "./book.js";

/** @type {(book: Book, technique: Technique) => HTMLElement[]} */
export function practice(book, technique) {
  // The lesson has given the first one away.
  const positions = book.examples[technique.name].slice(1);
  const holder = el("section", { class: "spread exercise" });
  const following = beside(book, technique, 1);
  const back = el(
    "a",
    { class: "button", href: lessonAddress(technique.name) },
    say("guide.to_lesson"),
  );
  const nextLesson =
    following &&
    el(
      "a",
      { class: "button primary", href: lessonAddress(following.name) },
      say("guide.next_lesson"),
    );

  /** @param {number} index */
  function start(index) {
    const nextPosition = button(say("guide.next_position"), () => start(index + 1).focus(), {
      class: "button primary",
    });
    const onward = index + 1 < positions.length ? nextPosition : (nextLesson ?? back);
    const count = say("guide.position_of", { number: index + 1, positions: positions.length });
    const heading = el("h2", { class: "eyebrow", tabindex: -1 }, count);
    holder.replaceChildren(...exercise(positions[index], heading, onward));
    return heading;
  }
  start(0);
  return [holder, el("p", { class: "neighbours" }, /** @type {Node} */ (back.cloneNode(true)))];
}

/** The name of the message that answers the player's move.
 * @type {(example: Example, cell: Cell, digit: number) => string} */
function verdictOn({ step, digits, notes, solution, answers }, cell, digit) {
  const places = step.place.length > 0;
  if (cell < 0 || digits[cell]) return "choose_cell";
  if ([...step.place, ...step.remove].some(([c, d]) => c === cell && d === digit)) return "right";
  if (answers[cell] & bit(digit)) return "right_too";
  if (places) return solution[cell] === digit ? "true_but" : "wrong_place";
  if (notes && !(notes[cell] & bit(digit))) return "not_candidate";
  return solution[cell] === digit ? "wrong_remove" : "true_but";
}

/** @type {(example: Example, heading: HTMLElement, onward: HTMLElement) => HTMLElement[]} */
function exercise(example, heading, onward) {
  const step = stepOf(example);
  const board = new BoardView(example.puzzle, { label: say("game.board"), interactive: true });
  const verdict = el("p", { class: "verdict" });
  const keys = DIGITS.map((digit) => button(`${digit}`, () => answer(digit), { class: "key" }));
  const pad = el(
    "div",
    { class: "answers", role: "group", "aria-label": say("game.digits") },
    ...keys,
  );
  const helps = el(
    "div",
    { class: "actions" },
    button(say("coach.where"), nudge, { icon: "search" }),
    button(say("guide.reveal"), () => reveal("")),
  );
  const response = el("div", { class: "prose" }, pad, verdict, helps);
  let selected = -1;

  /** @param {Cell} cell */
  function select(cell) {
    selected = cell;
    board.show({
      digits: example.digits,
      notes: example.notes ?? undefined,
      selected: CELLS.filter((each) => each === cell),
      lit: example.digits[cell],
      cursor: Math.max(cell, 0),
      labels: true,
    });
  }
  /** @type {(text: string, kind: string) => void} */
  function tell(text, kind) {
    set(verdict, { "data-verdict": kind }).textContent = text;
    announce(text);
  }
  function nudge() {
    draw(board, step.where);
    tell(step.sentences.look, "nudge");
  }
  /** @param {number} digit */
  function answer(digit) {
    if (!pad.isConnected) return;
    const kind = verdictOn(example, selected, digit);
    const text = say(`guide.${kind}`, { cell: cellName(selected), digit });
    if (kind.startsWith("right")) reveal(text);
    else tell(text, kind);
  }
  /** @param {string} praise */
  function reveal(praise) {
    select(-1);
    tell(praise, "right");
    const words = reasoning(step, (drawing) => draw(board, drawing));
    response.replaceChildren(verdict, el("div", { class: "worked" }, words), el("p", {}, onward));
    announce(`${praise} ${spoken(step.sentences)}`);
    onward.focus({ preventScroll: true });
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const here = board.cells.indexOf(/** @type {HTMLDivElement} */ (event.target));
    const digit = event.ctrlKey || event.metaKey || event.altKey ? undefined : digitOf(event);
    const next = digit === undefined && here >= 0 ? cellAfter(event, here) : undefined;
    if (digit) answer(digit);
    else if (next !== undefined) board.cells[next].focus();
    else return;
    event.preventDefault();
  }

  select(-1);
  listen(board, { click: select });
  board.grid.addEventListener("focusin", ({ target }) =>
    select(board.cells.indexOf(/** @type {HTMLDivElement} */ (target))),
  );
  for (const part of [board.grid, pad]) part.addEventListener("keydown", onKey);
  const task = el("p", {}, say(step.place.length ? "guide.task_place" : "guide.task_remove"));
  return [el("div", { class: "prose" }, heading, task), el("figure", {}, board.element), response];
}
