// The play screen: it puts the board and controls together, and keeps them true to the game.
/** @import { Shown } from "./feedback.js" */
import { BoardView } from "../board/board.js";
import { openSolved } from "../dialogs/solved.js";
import { settings } from "../saves/settings.js";
import { closeDialogs } from "../ui/dialog.js";
import { button, el, set } from "../ui/dom.js";
import { language, say } from "../ui/words.js";
import { perform } from "./actions.js";
import { createControls } from "./controls.js";
import { currentGame, hand, playEvents } from "./current.js";
import { giveFeedback } from "./feedback.js";
import { onKey } from "./keyboard.js";
import { panel, setPanel } from "./panel.js";
import { listenTo, onBackground } from "./pointer.js";
import { fillStrip } from "./strip.js";
import { viewOf } from "./view.js";

/** @type {ReturnType<typeof build>} */
let screen;
/** @type {Shown & {notation: string} | undefined} */
let last;

export const currentBoard = () => screen.board;
const isShown = () => screen?.root.isConnected;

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
  const { puzzle } = currentGame().dealt;
  const board = new BoardView(puzzle, { label: say("game.board"), interactive: true });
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

function render() {
  if (!isShown()) return;
  const { root, board, controls, cover, strip } = screen;
  const game = currentGame();
  const before = last?.game.id === game.id ? last : undefined;
  const justSolved = Boolean(game.finishedAt) && !before?.game.finishedAt;
  if (panel && (!before || game.paused || justSolved)) return setPanel(null);
  // Another tab may have changed the game that an open dialog is about.
  if (last && !before) closeDialogs();
  if (before?.notation !== settings.notation) board.setPuzzle(game.dealt.puzzle);

  const focused = document.activeElement;
  const view = viewOf(game, hand);
  board.show(panel?.standIn ?? view);
  board.element.classList.toggle("draggable", settings.expert && hand.armed === null);
  set(board.grid, { "aria-multiselectable": settings.expert });
  set(root, { "data-expert": settings.expert, "data-solved": Boolean(game.finishedAt) });
  set(cover, { hidden: !game.paused });
  controls.show(view);
  showPanel();
  last = { game, view, notation: settings.notation, spoken: fillStrip(strip, game, view) };

  if (before) giveFeedback(board, before, last);
  const isGone = !focused?.isConnected || (cover.contains(focused) && !game.paused);
  if (isGone && !strip.contains(document.activeElement))
    (panel?.element ?? board.cells[hand.cursor]).focus();
  if (justSolved) openSolved(game);
}

function showPanel() {
  set(screen.root, { "data-panel": Boolean(panel) });
  if (panel?.element.isConnected) return;
  screen.root.querySelector(".panel")?.remove();
  if (panel) screen.strip.after(panel.element);
}

playEvents.addEventListener("change", render);
playEvents.addEventListener("tick", () => screen?.controls.showTime());
document.addEventListener("keydown", (event) => isShown() && onKey(event, screen.board));
document.addEventListener("pointerdown", (event) => isShown() && onBackground(event));
