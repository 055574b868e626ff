// After a solve: the engine's path through the puzzle, one step at a time.
/** @import { Frame } from "./frame.js" */
/** @import { Step } from "./step.js" */
import { LEVELS } from "../game/grid.js";
import { position } from "../play/coaching.js";
import { problem } from "../shell/api.js";
import { button, el, iconButton, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";
import { askCoach, loadFrame, openFrame } from "./frame.js";
import { reasoning, spoken } from "./step.js";

/** @typedef {{steps: Step[], hardest: number, solved: boolean}} Path */

export async function walkThrough() {
  await loadFrame();
  const frame = openFrame(say("coach.path"));
  /** @type {Path | string} */
  const path = await askCoach("path").catch(problem);
  if (frame.signal.aborted) return;
  if (typeof path === "string") frame.tell(path);
  else if (path.steps.length) present(frame, path);
  else frame.tell(say("coach.path_ends"));
}

/** @type {(frame: Frame, path: Path) => void} */
function present(frame, { steps, hardest, solved }) {
  const last = steps.length - 1;
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    value: 0,
    "aria-label": say("coach.step"),
  });
  const ranks = steps.map(({ level }) => LEVELS.indexOf(level));
  const bars = ranks.map((rank, index) => bar(rank / (ranks[hardest] || 1), index === hardest));
  const earlier = iconButton(say("coach.earlier"), "previous", () => go(slider.valueAsNumber - 1));
  const later = iconButton(say("coach.later"), "next", () => go(slider.valueAsNumber + 1));
  const toHardest = button(say("coach.to_hardest"), () => go(hardest), {
    class: "icon-button to-hardest",
    title: say("coach.to_hardest"),
  });

  /** @param {number} index */
  function go(index) {
    const step = steps[index];
    if (!step) return;
    const title = say(`techniques.${step.technique}`);
    const count = say("coach.step_of", { number: index + 1, steps: steps.length });
    const about = el("p", { class: "muted" }, `${count} · ${say(`common.${step.level}`)} `);
    const badge = index === hardest && el("span", { class: "badge" }, say("coach.hardest"));
    const ending = index === last && !solved && el("p", { class: "muted" }, say("coach.path_ends"));
    slider.valueAsNumber = index;
    set(slider, { "aria-valuetext": `${count}: ${title}` });
    set(earlier, { "aria-disabled": index === 0 });
    set(later, { "aria-disabled": index === last });
    for (const [at, each] of bars.entries()) set(each, { "data-passed": at <= index });
    frame.showInstead({ digits: digitsAfter(steps.slice(0, index)) });
    frame.setTitle(title, step.technique);
    frame.show(set(about, {}, badge), reasoning(step, frame.draw), ending);
    announce(`${about.textContent}. ${title}. ${spoken(step.sentences)}`);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const profile = el("div", { class: "profile" }, ...bars, slider);
  frame.footer.append(earlier, profile, later, toHardest);
  go(0);
  slider.focus();
}

/** A step in the path's profile, as tall as it is hard, from 0 to 1.
 * @type {(hardness: number, isHardest: boolean) => HTMLElement} */
function bar(hardness, isHardest) {
  const element = el("i", { "data-hardest": isHardest });
  element.style.setProperty("--hardness", `${hardness}`);
  return element;
}

/** @param {Step[]} steps */
function digitsAfter(steps) {
  const digits = [...position().dealt.puzzle.givens].map(Number);
  for (const [cell, digit] of steps.flatMap(({ place }) => place)) digits[cell] = digit;
  return digits;
}
