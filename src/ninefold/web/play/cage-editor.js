// Making an own cage. The player picks cells on the board and types their sum in a panel, which
// takes the keypad's place because a sum may need a 0.
/** @import { State } from "../game/state.js" */
import { digitOf } from "../board/gestures.js";
import { DIGITS } from "../game/grid.js";
import { beginCage, cageFault, keepCage, leaveCage, SIZES, typeSum } from "../game/own-cages.js";
import { button, el, iconButton, loadStyle, set, setText } from "../ui/dom.js";
import { loadWords, say } from "../ui/words.js";
import { isPlaying, session } from "./current.js";
import { closePanel, setPanel } from "./panel.js";
import { currentBoard } from "./screen.js";

/** @param {number | null} figure */
const type = (figure) => session.act((state) => typeSum(state, figure));

export async function openCageEditor() {
  await Promise.all([loadStyle("play/own-cages.css"), loadWords("dialogs")]);
  if (!isPlaying() || session.state.hand.sum !== null) return;

  const advice = el("p", { role: "status" });
  const sum = el("output", { "aria-label": say("dialogs.cage_sum") });
  const keep = button(say("dialogs.cage_keep"), () => session.act(keepCage), {
    class: "button primary",
  });
  const figures = [...DIGITS, 0].map((figure) =>
    button(`${figure}`, () => type(figure), { class: "key" }),
  );
  const element = el(
    "section",
    { class: "panel cage-editor", "aria-label": say("game.ownCage"), tabindex: -1 },
    el("header", {}, advice, iconButton(say("game.cancel"), "close", closePanel)),
    el("div", { class: "figures-pad" }, ...figures),
    el(
      "footer",
      {},
      sum,
      iconButton(say("dialogs.cage_back"), "erase", () => type(null)),
      keep,
    ),
  );

  /** @param {State} state */
  function show(state) {
    const { selected, sum: typed } = state.hand;
    if (typed === null) return closePanel();
    const fault = cageFault(state);
    // "1" may be on its way to "17".
    const isTyping = fault === "impossible" && Number(`${typed}0`) <= 9 * selected.length;
    const values = { ...SIZES, count: selected.length, sum: typed };
    setText(advice, say(`dialogs.cage_${isTyping ? "no_sum" : (fault ?? "ready")}`, values));
    setText(sum, typed);
    set(keep, { "aria-disabled": Boolean(fault) });
  }

  const life = new AbortController();
  const { signal } = life;
  setPanel({ element, life });
  session.act(beginCage);
  session.addWatcher(show, signal);
  signal.addEventListener("abort", () => session.act(leaveCage));
  document.addEventListener("keydown", onKey, { capture: true, signal });
  show(session.state);
  currentBoard().cells[session.state.hand.cursor].focus();
}

/** Digits go to the sum, and Enter keeps the cage once it has one. Other keys are the board's.
 * @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const isElsewhere = document.querySelector("dialog[open]") || !currentBoard().element.isConnected;
  if (isElsewhere || (key === "0" && (ctrlKey || metaKey)) || altKey) return;
  const digit = digitOf(event);
  const isOnButton = target instanceof Element && target.matches("button, a");
  if (key === "Backspace" || key === "Delete") type(null);
  else if (digit !== undefined) type(digit);
  else if (key === "Enter" && session.state.hand.sum && !isOnButton) session.act(keepCage);
  else return;
  event.preventDefault();
}
