// After a solve: the engine's path through the puzzle, one step at a time.
/** @import { Frame } from "./frame.js" */
/** @import { Path, ShownWay } from "../../engine/types.js" */

import { engine } from "../../engine/client.js";
import { LEVELS } from "../../game/grid.js";
import { problem } from "../../shell/api.js";
import { button, el, iconButton, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { spoken } from "../step.js";
import { stepOfWay, stepTitle } from "../way.js";
import { aboutTheGame, loadFrame, openFrame, PATIENCE } from "./frame.js";
import { currentBoard, position } from "./playing.js";

export async function walkThrough() {
  await loadFrame();
  const frame = openFrame(say("coach.path"));
  const path = await engine("whole_path", aboutTheGame(), { timeout: PATIENCE }).catch(problem);
  if (frame.signal.aborted) return;
  if (typeof path === "string") frame.tell(path);
  else if (path.ways.length) present(frame, path);
  else frame.tell(say("coach.path_ends"));
}

/** @type {(frame: Frame, path: Path) => void} */
function present(frame, { ways, hardest: hardestWay, solved }) {
  const steps = ways.flatMap((way, placed) =>
    way.steps.map((step, number) => ({ ...step, way, number, placed })),
  );
  const hardest = steps.findIndex(
    ({ way, number, placed }) => placed === hardestWay && number === way.key,
  );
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
    const { way, number, placed } = step;
    const title = stepTitle(way, number);
    const count = say("coach.step_of", { number: index + 1, steps: steps.length });
    const about = el("p", { class: "muted" }, `${count} · ${say(`common.${step.level}`)} `);
    const badge = index === hardest && el("span", { class: "badge" }, say("coach.hardest"));
    const ending = index === last && !solved && el("p", { class: "muted" }, say("coach.path_ends"));
    slider.valueAsNumber = index;
    set(slider, { "aria-valuetext": `${count}: ${title}` });
    set(earlier, { "aria-disabled": index === 0 });
    set(later, { "aria-disabled": index === last });
    for (const [at, each] of bars.entries()) set(each, { "data-passed": at <= index });
    frame.showInstead({ digits: digitsAfter(ways.slice(0, placed)) });
    frame.setTitle(
      title,
      step.technique,
      way.steps.length > 1 ? `${number + 1}/${way.steps.length}` : "",
    );
    const words = stepOfWay(way, number, { board: currentBoard(), draw: frame.draw });
    frame.show(set(about, {}, badge), words, ending);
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

/** @param {ShownWay[]} ways */
function digitsAfter(ways) {
  const steps = ways.flatMap((way) => way.steps);
  const digits = [...position().dealt.puzzle.givens].map(Number);
  for (const [cell, digit] of steps.flatMap(({ place }) => place)) digits[cell] = digit;
  return digits;
}
