// The play screen: it puts the board and controls together, and keeps them true to the game.
/** @import { Shown } from "./feedback.js" */
import { BoardView } from "../board/board.js";
import { listen } from "../board/gestures.js";
import { openSolved } from "../dialogs/solved.js";
import { clickCell, select } from "../game/hand.js";
import { settings, settingsEvents } from "../saves/settings.js";
import { button, el, set } from "../ui/dom.js";
import { language, say } from "../ui/words.js";
import { perform } from "./actions.js";
import { createControls } from "./controls.js";
import { act, currentGame, hand, isPlaying, playEvents } from "./current.js";
import { giveFeedback } from "./feedback.js";
import { onKey } from "./keyboard.js";
import { panel, setPanel } from "./panel.js";
import { stripFor } from "./strip.js";
import { viewOf } from "./view.js";

/** @type {ReturnType<typeof build>} */
let screen;
/** @type {Shown & {notation: string} | undefined} */
let last;

export const currentBoard = () => screen.board;

/** The screen's element, which is made again only for another language. */
export function playScreen() {
  if (screen?.language !== language()) {
    screen?.root.remove();
    setPanel(null);
    screen = build();
  }
  return screen.root;
}

function build() {
  const board = new BoardView(currentGame().dealt.puzzle, {
    label: say("game.board"),
    interactive: true,
  });
  set(board.grid, { "aria-description": say("game.board_help") });
  listenTo(board);
  const controls = createControls();
  const { bar, meta, tools, expert, pad } = controls.parts;
  const resume = button(say("game.resume"), () => perform("pause"), {
    icon: "play",
    class: "button primary",
  });
  const cover = el("div", { class: "cover" }, el("p", {}, say("game.paused")), resume);
  const strip = el("div", { class: "strip" });
  const stage = el("div", { class: "stage" }, board.element, cover);
  const root = el("main", { class: "play" }, bar, meta, stage, strip, tools, expert, pad);
  return { language: language(), root, board, controls, cover, strip };
}

/** @param {BoardView} board */
function listenTo(board) {
  /** @param {boolean} keyHeld */
  const adds = (keyHeld) => settings.expert && (keyHeld || hand.several);
  listen(board, {
    click: (cell, adding) => isPlaying() && act(clickCell(currentGame(), hand, cell, adds(adding))),
    drag: (cells, adding) =>
      act({ hand: select(hand, adds(adding) ? [...hand.selected, ...cells] : cells) }),
  });
  // Tab, or a screen reader, selects the cell that it reaches. A pointer waits for its click.
  let pointing = false;
  board.grid.addEventListener("mousedown", () => {
    pointing = true;
    setTimeout(() => {
      pointing = false;
    });
  });
  board.grid.addEventListener("focusin", ({ target, relatedTarget }) => {
    const cell = board.cells.indexOf(/** @type {HTMLDivElement} */ (target));
    const isReturning = relatedTarget instanceof Element && relatedTarget.closest("dialog, .panel");
    if (pointing || isReturning || cell < 0 || hand.selected.includes(cell) || hand.armed !== null)
      return;
    if (board.cells[cell].matches(":focus-visible")) act({ hand: select(hand, [cell]) });
  });
}

function render() {
  if (!screen?.root.isConnected) return;
  const { root, board, controls, cover, strip } = screen;
  const game = currentGame();
  const before = last?.game.id === game.id ? last : undefined;
  const justSolved = Boolean(game.finishedAt) && !before?.game.finishedAt;
  if (panel && (!before || game.paused || justSolved)) return setPanel(null);
  if (
    !settings.expert &&
    (hand.several || hand.selected.length > 1 || hand.pen === "centre" || hand.pen === "colour")
  ) {
    return act({ hand: { ...select(hand, []), pen: "digit", several: false } });
  }
  if (before?.notation !== settings.notation) board.setPuzzle(game.dealt.puzzle);

  const focused = document.activeElement;
  const view = viewOf(game, hand);
  const { content, spoken } = stripFor(game, view);
  board.show(panel?.standIn ?? view);
  controls.show(view);
  set(root, { "data-expert": settings.expert, "data-solved": Boolean(game.finishedAt) });
  set(board.grid, { "aria-multiselectable": settings.expert });
  board.element.classList.toggle("draggable", settings.expert && hand.armed === null);
  set(cover, { hidden: !game.paused });
  fillStrip(strip, content);
  const shownPanel = root.querySelector(".panel");
  if (shownPanel !== (panel?.element ?? null)) {
    shownPanel?.remove();
    if (panel) strip.after(panel.element);
  }
  set(root, { "data-panel": Boolean(panel) });
  const lostFocus = !focused?.isConnected || (cover.contains(focused) && !game.paused);
  if (lostFocus && !strip.contains(document.activeElement))
    (panel?.element ?? board.cells[hand.cursor]).focus();

  last = { game, view, notation: settings.notation, spoken };
  if (before) giveFeedback(board, before, last);
  if (justSolved) openSolved(game);
}

/** A focused button hands the focus to the one that takes its place.
 * @type {(strip: HTMLElement, content: HTMLElement[]) => void} */
function fillStrip(strip, content) {
  const old = [...strip.children];
  if (old.length === content.length && old.every((child, at) => child.isEqualNode(content[at])))
    return;
  const place = [...strip.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
  strip.replaceChildren(...content);
  strip.querySelectorAll("button")[place]?.focus();
}

playEvents.addEventListener("change", render);
playEvents.addEventListener("tick", () => screen?.controls.showTime());
settingsEvents.addEventListener("change", render);
document.addEventListener(
  "keydown",
  (event) => screen?.root.isConnected && onKey(event, screen.board),
);
document.addEventListener("click", ({ target }) => {
  const isBackground =
    target instanceof Element &&
    target.isConnected &&
    !target.closest("button, a, dialog, .sheet, .panel, .combinations");
  if (isBackground && screen?.root.isConnected) act({ hand: select(hand, []) });
});
