// One position of a drill, on the game's own board and in the play screen's layout, where nothing
// scrolls: so the verdict is always in view.
/** @import { Move } from "../../game/types.js" */
/** @import { State } from "../../game/state.js" */
/** @import { Answer, Drill } from "./drills.js" */
/** @import { Result } from "./progress.js" */

import { deselect, pressButton, takePen } from "../../game/actions.js";
import { combinations } from "../../game/candidates.js";
import { cageOf, digitsOf } from "../../game/grid.js";
import { stateAt } from "../../game/state.js";
import { Session } from "../../play/session.js";
import { createTable } from "../../play/table.js";
import { settings } from "../../saves/settings.js";
import { button, el, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { cellName, say } from "../../ui/words.js";
import { draw } from "../drawing.js";
import { judge } from "./drills.js";
import { explanation } from "./explanation.js";
import { nudge } from "./sketch.js";

/** How far the player has got on a position. It is plain data, so that a reload can restore it.
 * @typedef {{isHelped?: boolean, result?: Result, answer?: Answer}} Attempt */

/**
 * @typedef {object} Exercise
 * @property {Drill} drill
 * @property {string} technique
 * @property {boolean} isNamed Whether the player is told the technique before they answer.
 * @property {Attempt} attempt
 * @property {(attempt: Attempt) => void} onChange
 * @property {() => HTMLElement[]} onward The ways on, once it is answered. The last is the main one.
 * @property {string} [giveUp] What the button that shows the answer says.
 */

/** Fills `root`, below its heading.
 * @type {(root: HTMLElement, exercise: Exercise, signal: AbortSignal) => void} */
export function showExercise(root, exercise, signal) {
  const { drill, technique, isNamed, onChange, onward } = exercise;
  let { attempt } = exercise;
  const name = say(`techniques.${technique}`);
  const playing = new AbortController();
  signal.addEventListener("abort", () => playing.abort());

  const session = new Session(startOf(drill));
  const { board, keypad, tools } = createTable(session, playing.signal);
  const verdict = el("p", { class: "verdict" });
  const cageLine = el("p", { class: "cage-line" });
  const strip = el("div", { class: "strip" }, el("div", {}, verdict, cageLine));
  const giveUp = exercise.giveUp ?? say("course.reveal");
  // With every candidate shown, Erase would only wipe what the player has to read.
  if (drill.notes) tools.lastElementChild?.remove();
  tools.append(
    button(say("course.where"), showWhere, { icon: "search", class: "tool" }),
    button(giveUp, () => finish({ result: "missed" }), { icon: "explain", class: "tool" }),
  );
  root.append(el("div", { class: "stage" }, board.element), strip, tools, keypad);

  const task = say(`course.${isNamed ? "task" : "find"}_${drill.task}`);
  let standing = task;

  /** @type {(text: string, kind: string) => void} */
  function tell(text, kind) {
    set(verdict, { "data-verdict": kind }).textContent = text;
    if (kind !== "task") announce(text);
  }
  /** @param {Attempt} changes */
  function change(changes) {
    attempt = { ...attempt, ...changes };
    onChange(attempt);
  }
  function showWhere() {
    const { text, drawing, digit } = nudge(drill);
    // Arming a digit lights it up, in the notes too.
    if (digit) session.act((state) => pressButton(deselect(state), digit));
    else draw(board, drawing ?? null);
    standing = isNamed ? text : `${name}. ${text}`;
    tell(standing, "nudge");
    change({ isHelped: true });
  }
  /** @param {Answer} answer */
  function onAnswer(answer) {
    const values = { cell: cellName(answer.cell), digit: answer.digit };
    const judged = judge(drill, answer);
    if (judged === "right")
      return finish({ result: attempt.isHelped ? "helped" : "right", answer });
    // With no technique named, any true move is a fair reply.
    if (judged === "true" && !isNamed) return finish({ result: "other", answer });
    tell(say(`course.${judged}_${answer.does}`, values), judged);
    if (judged === "wrong") change({ isHelped: true });
  }
  /** @param {Attempt} ending */
  function finish(ending) {
    change(ending);
    showEnding();
  }
  function showEnding() {
    session.act(deselect);
    playing.abort();
    const actions = onward();
    const why = explanation(drill, technique, attempt, board, signal);
    const said = [
      say(`course.ended_${attempt.result}`),
      !isNamed && say("course.it_was", { name }),
    ];
    tell(said.filter(Boolean).join(" "), attempt.result === "missed" ? "missed" : "right");
    const ways = el("div", { class: "actions" }, ...actions);
    for (const part of [strip, tools, keypad]) part.remove();
    root.append(el("div", { class: "panel" }, verdict, why, ways));
    actions.at(-1)?.focus({ preventScroll: true });
  }

  session.addWatcher((now, before) => {
    cageLine.textContent = combinationsText(now);
    const [event] = now.game.log.slice(before.game.log.length);
    const move = event?.what === "move" ? event.move : undefined;
    if (now.hand !== before.hand) tell(standing, "task");
    // On a board with no candidates, notes are the player's own scratch work.
    if (!move || (!drill.notes && move[0] !== "place")) return;
    // Every move is taken back, since on a changed board there would be other right answers.
    session.act((state) => ({ ...state, game: before.game }));
    const answer = answerIn(move);
    if (answer) onAnswer(answer);
    else if (move[0] === "note") {
      const values = { cell: cellName(move[1][0]), digit: digitsOf(move[2])[0] };
      tell(say("course.not_candidate", values), "true");
    }
  }, playing.signal);

  if (attempt.result) showEnding();
  else tell(task, "task");
}

/** A candidate is removed as in the game, so that task starts with Notes on.
 * @type {(drill: Drill) => State} */
function startOf({ puzzle, solution, notes, task }) {
  const options = { ...settings, expert: false, autoNotes: false, showLabels: true };
  const state = stateAt({ puzzle, solution }, { notes: notes ?? [] }, options);
  return takePen(state, task === "remove" ? "corner" : "digit");
}

/** @type {(move: Move) => Answer | undefined} */
function answerIn(move) {
  if (move[0] === "place") return { does: "place", cell: move[1][0], digit: move[2] };
  if (move[0] === "unnote")
    return { does: "remove", cell: move[1][0], digit: digitsOf(move[2])[0] };
  return undefined;
}

/** The ways to fill the selected cage, for a player who has them shown in the game.
 * @param {State} state */
function combinationsText({ game: { dealt, board }, hand, options }) {
  const cage = dealt.puzzle.cages[cageOf(dealt.puzzle, hand.selected[0])];
  if (!cage || !options.showCombinations) return "";
  const fitting = combinations(dealt.puzzle, board.digits, cage).filter(({ fits }) => fits);
  const lists = fitting.map(({ mask }) => digitsOf(mask).join(""));
  return `${say("game.cage_sum", { sum: cage[0], count: cage[1].length })}: ${lists.join(", ")}`;
}
