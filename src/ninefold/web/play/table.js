// The game's own board and input round any session, with no clock and no saving: for a drill.
/** @import { Change } from "../game/state.js" */
/** @import { Command } from "./commands.js" */
/** @import { Session } from "./session.js" */
import { BoardView } from "../board/board.js";
import { deselect, redo, togglePen, undo } from "../game/actions.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { onKey } from "./keyboard.js";
import { createKeypad } from "./keypad.js";
import { listenTo } from "./pointer.js";
import { viewOf } from "./view.js";

/** @type {Partial<Record<Command, Change>>} */
const COMMANDS = { notes: (state) => togglePen(state, "corner"), undo, redo, deselect };

/** Makes the parts, and keeps them true to the session until `signal` aborts.
 * @param {Session} session @param {AbortSignal} signal */
export function createTable(session, signal) {
  const { puzzle } = session.state.game.dealt;
  const board = new BoardView(puzzle, { label: say("game.board"), interactive: true });
  const { pad, notes, erase, show } = createKeypad(session);
  /** @param {Command} command */
  const perform = (command) => session.act(COMMANDS[command] ?? ((state) => state));

  function render() {
    const { state } = session;
    if (state.game.dealt.puzzle !== board.puzzle) board.setPuzzle(state.game.dealt.puzzle);
    const view = viewOf(state);
    board.show(view);
    show(state, view);
  }
  listenTo(board, session);
  document.addEventListener("keydown", (key) => onKey(key, { session, board, perform }), {
    signal,
  });
  session.addWatcher(render, signal);
  render();
  return { board, keypad: pad, tools: el("div", { class: "tools" }, notes, erase) };
}
