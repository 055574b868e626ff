// The chart of times. Positions are percentages, so it fills any width and its text stays sharp.
/** @import { Result } from "../records/known.js" */
import { el, svg } from "../../ui/dom.js";
import { say, timeText } from "../../ui/words.js";
import { dateText, finishedText } from "./history.js";

const ROUND_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const MOST_STEPS = 4;

/** Round times from zero to at least `longest`.
 * @param {number} longest */
function ticksUpTo(longest) {
  const least = longest / 1000 / MOST_STEPS;
  const step = 1000 * (ROUND_SECONDS.find((s) => s >= least) ?? Math.ceil(least / 3600) * 3600);
  return Array.from({ length: Math.max(1, Math.ceil(longest / step)) + 1 }, (_, n) => n * step);
}

/** @param {Result[]} results Oldest first, and at least two. */
export function chart(results) {
  const times = results.map(({ score_ms }) => score_ms);
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const ticks = ticksUpTo(slowest);
  /** @param {number} index */
  const x = (index) => `${(100 * index) / (times.length - 1)}%`;
  /** @param {number} time */
  const y = (time) => `${100 - (100 * time) / ticks[ticks.length - 1]}%`;

  const scale = ticks.flatMap((time) => [
    svg("line", { class: "rule", x1: 0, x2: "100%", y1: y(time), y2: y(time) }),
    svg("text", { x: -12, y: y(time) }, timeText(time)),
  ]);
  const line = times
    .slice(1)
    .map((time, n) => svg("line", { x1: x(n), y1: y(times[n]), x2: x(n + 1), y2: y(time) }));
  const dots = results.map((result, n) => {
    const isFastest = times[n] === fastest;
    return svg(
      "circle",
      { cx: x(n), cy: y(times[n]), r: isFastest ? 6 : 3.5, class: isFastest && "fastest" },
      svg("title", {}, `${timeText(times[n])} · ${finishedText(result)}`),
    );
  });
  const summary = say("statistics.chart", {
    number: times.length,
    fastest: timeText(fastest),
    slowest: timeText(slowest),
  });
  const ends = [results[0], results[results.length - 1]];
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": summary },
    svg("svg", {}, ...scale, ...line, ...dots),
    el("p", { class: "muted" }, ...ends.map((result) => el("span", {}, dateText(result)))),
  );
}
