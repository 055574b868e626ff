// Explain, in three stages: where to look, why, and apply.
/** @import { Advice } from "./advice.js" */
/** @import { Frame } from "./frame.js" */

import { ALL_DIGITS, bit } from "../game/grid.js";
import {
  apply as applyChanges,
  charge,
  currentBoard,
  isPlaying,
  onBoardChange,
  position,
} from "../play/coaching.js";
import { button, el } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { fromSlip, fromStep } from "./advice.js";
import { askCoach, excuse, loadFrame, openFrame } from "./frame.js";
import { reasoning, spoken } from "./step.js";

/** The open explanation, and what another press of Explain does to it.
 * @type {{signal: AbortSignal, onward: () => void} | undefined} */
let open;

export async function explain() {
  await loadFrame();
  if (open && !open.signal.aborted) return open.onward();
  if (!isPlaying()) return;
  const frame = openFrame(say("game.explain"));
  const session = { signal: frame.signal, onward: () => {} };
  open = session;
  onBoardChange(frame.close, frame.signal);
  const outcome = await fetchAdvice().catch(excuse);
  if (frame.signal.aborted) return;
  if (typeof outcome === "string") {
    open = undefined;
    return frame.tell(outcome, say("coach.free"));
  }
  charge(outcome.bought);
  session.onward = present(frame, outcome);
}

/** The advice, or a sentence on why there is none. */
async function fetchAdvice() {
  const board = position();
  // Notes that have the right digit show which removals are made already.
  const struck = board.notes.map((mask, cell) =>
    mask & bit(Number(board.dealt.solution[cell])) ? ALL_DIGITS & ~mask : 0,
  );
  const sent = { digits: board.digits.join(""), notes: board.notes, struck };
  const { slip, step } = await askCoach("step", sent);
  if (slip) return fromSlip(slip, board);
  return step ? fromStep(step, board) : say("coach.stuck");
}

/** Shows where to look, and gives the way to go on from there.
 * @type {(frame: Frame, advice: Advice) => () => void} */
function present(frame, advice) {
  const why = button(say("coach.why"), showWhy, { class: "button primary" });
  const apply = button(say("coach.apply"), applyIt, { icon: "check" });

  function showWhy() {
    frame.show(reasoning(advice, frame.draw));
    announce(spoken(advice.sentences));
    apply.classList.add("primary");
    apply.focus();
    why.remove();
  }
  function applyIt() {
    applyChanges(advice.move, advice.done);
    frame.close();
  }
  /** The panel hides the digit buttons, so it gives way to a player who has seen the move.
   * @param {MouseEvent} event */
  function giveWay({ detail }) {
    const { place = [], notes = {} } = advice.move;
    const [cell] = position().selected;
    const isTarget = cell in notes || place.some(([each]) => each === cell);
    if (detail && (isTarget || (why.isConnected && position().digits[cell] === 0))) frame.close();
  }

  frame.setTitle(advice.title, advice.technique);
  frame.draw(advice.where);
  frame.show(el("p", {}, advice.sentences.look), el("p", { class: "muted" }, say("coach.paid")));
  announce(`${advice.title}. ${advice.sentences.look}`);
  frame.footer.append(why, apply);
  why.focus();
  currentBoard().grid.addEventListener("click", giveWay, { signal: frame.signal });
  return () => (why.isConnected ? showWhy() : apply.focus());
}
