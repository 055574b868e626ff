// A round of positions, one after another: what a unit's drill, Train and the placement drill share.
// Its state is kept in the history entry, so a reload or Back returns to the same position.
/** @import { Variant } from "../../game/types.js" */
/** @import { Screen } from "../../shell/router.js" */
/** @import { Attempt } from "./exercise.js" */
/** @import { Answered, Result } from "./progress.js" */
/** @import { Symmetry } from "./symmetry.js" */
import { randomId } from "../../saves/games.js";
import { button, el, icon, loadStyle, setText } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { drillFrom, loadDrills } from "./drills.js";
import { showExercise } from "./exercise.js";
import { noteAnswer, readStudied } from "./progress.js";
import { randomSymmetry } from "./symmetry.js";
import { freshestPosition } from "./units.js";

/** @typedef {{id: string, technique: string, position: number, symmetry: Symmetry, attempt: Attempt}} Question */

/**
 * @typedef {object} Round
 * @property {{technique: string, result: Result}[]} answered
 * @property {Question | null} question Null when the round is over.
 * @property {number} elapsed Milliseconds for which it has been in view.
 */

/**
 * @typedef {object} Rules What makes one kind of round differ from another.
 * @property {Answered["mode"]} mode
 * @property {Variant} course
 * @property {string} exit The address that Close leads to.
 * @property {boolean} isNamed Whether the technique is named before it is answered.
 * @property {(round: Round) => string | undefined} next The next technique; none ends the round.
 * @property {(round: Round, question: Question) => string} title
 * @property {(round: Round, question: Question, positions: number) => string} status
 * @property {(round: Round) => number} progress From 0 to 1.
 * @property {(round: Round, next: () => void) => HTMLElement[]} [onward] In place of Next.
 * @property {(answered: Round["answered"]) => void} [onAnswer]
 * @property {(round: Round, again: () => void) => HTMLElement[]} [ending]
 * @property {string} [giveUp]
 */

const TICK = 1000;

/** @type {(screen: Screen, rules: Rules) => Promise<void>} */
export async function showRound({ root, signal }, rules) {
  const [drills] = await Promise.all([loadDrills(), loadStyle("coach/course/round.css")]);
  if (signal.aborted) return;
  /** @type {Round} */
  let round = history.state?.round;
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  // A position takes the whole screen, so the page's heading moves into its bar until the end.
  const title = /** @type {HTMLElement} */ (document.querySelector("h1"));
  const pageTitle = title.textContent ?? "";
  const status = el("h2", { tabindex: -1 });
  const meter = el("progress", { "aria-hidden": true });
  const close = { class: "icon-button", href: rules.exit, "aria-label": say("course.leave") };
  const bar = el("div", { class: "bar" }, el("a", close, icon("close")), el("div", {}, status));

  /** @param {Partial<Round>} changes */
  function change(changes) {
    round = { ...round, ...changes };
    history.replaceState({ ...history.state, round }, "");
    showStatus();
  }
  function showStatus() {
    const { question } = round;
    if (!question) return;
    setText(title, rules.title(round, question));
    setText(status, rules.status(round, question, drills[question.technique].length));
    meter.value = rules.progress(round);
  }
  function start() {
    round = { answered: [], question: null, elapsed: 0 };
    next();
  }
  function next() {
    const technique = rules.next(round);
    change({ question: technique ? questionOn(technique) : null });
    show();
  }
  /** @type {(technique: string) => Question} */
  function questionOn(technique) {
    const position = freshestPosition(technique, drills[technique].length, readStudied());
    const symmetry = randomSymmetry(Boolean(drills[technique][position].cages));
    return { id: randomId(), technique, position, symmetry, attempt: {} };
  }
  /** @type {(question: Question, attempt: Attempt) => void} */
  function onChange(question, attempt) {
    const { id, technique, position } = question;
    const { result } = attempt;
    if (result)
      noteAnswer({ mode: rules.mode, course: rules.course, technique, position, result }, id);
    const answered = result ? [...round.answered, { technique, result }] : round.answered;
    if (result) rules.onAnswer?.(answered);
    change({ question: { ...question, attempt }, answered });
  }
  function onward() {
    const label = say(rules.next(round) ? "course.next" : "course.finish");
    return rules.onward?.(round, next) ?? [button(label, next, { class: "button primary" })];
  }
  function show() {
    const { question } = round;
    shown.abort();
    shown = new AbortController();
    if (!question) {
      setText(title, pageTitle);
      root.before(title);
      root.replaceChildren(...(rules.ending?.(round, start) ?? []));
      return root.querySelector("h2")?.focus();
    }
    const { technique, position, symmetry, attempt } = question;
    const table = el("div", { class: "play drill" }, bar, meter);
    status.before(title);
    root.replaceChildren(table);
    showStatus();
    status.focus();
    const exercise = {
      ...{ technique, attempt, onward, isNamed: rules.isNamed, giveUp: rules.giveUp },
      drill: drillFrom(drills[technique][position], symmetry),
      onChange: (/** @type {Attempt} */ now) => onChange(question, now),
    };
    showExercise(table, exercise, shown.signal);
  }

  const timer = setInterval(() => {
    if (round.question && !document.hidden) change({ elapsed: round.elapsed + TICK });
  }, TICK);
  signal.addEventListener("abort", () => clearInterval(timer));

  // A later release may have fewer positions than the one that dealt the question.
  const { question } = round ?? {};
  if (round && (!question || drills[question.technique]?.[question.position])) show();
  else start();
}
