// Explain, in three stages: where to look, why, and apply.
/** @import { Advice } from "./advice.js" */
/** @import { Frame } from "./frame.js" */
import { chargeHint } from "../game/game.js";
import { applyStep, onBoardChange, position } from "../play/coaching.js";
import { currentGame, hand, isPlaying, update } from "../play/current.js";
import { currentBoard } from "../play/screen.js";
import { button, el } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { allStruck, fromSlip, fromStep, lostCombination } from "./advice.js";
import { askCoach, excuse, loadFrame, openFrame } from "./frame.js";
import { reasoning, spoken } from "./step.js";

const STEPS_REMEMBERED = 20;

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
  payOnce(outcome.key);
  session.onward = present(frame, outcome);
}

/** The advice, or a sentence on why there is none. */
async function fetchAdvice() {
  const board = position();
  const lost = lostCombination(board);
  const struck = lost ? board.struck : allStruck(board);
  const sent = { digits: board.digits.join(""), notes: board.notes, struck };
  const { slip, step } = await askCoach("step", sent);
  if (slip) return fromSlip(slip, board);
  if (lost) return lost;
  return step ? fromStep(step, board) : say("coach.stuck");
}

/** @param {string} key */
function payOnce(key) {
  const paid = currentGame().explained ?? [];
  if (paid.includes(key)) return;
  update((game) => ({ ...chargeHint(game), explained: [...paid, key].slice(-STEPS_REMEMBERED) }));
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
    applyStep(advice.move);
    update((game) => game, { remark: advice.done });
  }
  /** The panel hides the digit buttons, so it gives way to a player who has seen the move.
   * @param {MouseEvent} event */
  function giveWay({ detail }) {
    const { place = [], remove = [] } = advice.move;
    const [cell] = hand.selected;
    const isTarget = [...place, ...remove].some(([each]) => each === cell);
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
