// A step's reasoning in words, tied to its drawing. Explain, the path and the lessons all show it.
/** @import { Drawing } from "./drawing.js" */
/** @import { Arithmetic, Sentences } from "../engine/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { digitsOf, total } from "../game/grid.js";
import { el, needStyle, set } from "../ui/dom.js";
import { cellName, say } from "../ui/words.js";

needStyle("coach/step.css");

/** @param {string} technique */
export const lessonAddress = (technique) => `/learn/techniques/${technique.replaceAll("_", "-")}`;

/** Everything that a step says, as one text.
 * @param {Sentences} sentences */
export const spoken = ({ why, links, result, consequence }) =>
  [why, ...links, result, consequence].join(" ").trim();

/** Draws the step, and gives the words to put beside the board.
 * @param {{drawing: Drawing, arithmetic: Arithmetic | null, sentences: Sentences}} step
 * @param {(drawing: Drawing) => unknown} draw
 * @param {Child[]} extras They follow the words. */
export function reasoning({ drawing, arithmetic, sentences }, draw, ...extras) {
  const whole = { alone: true, ...drawing };
  /** @param {number | null} link */
  const follow = (link) => draw(link === null ? whole : upTo(whole, link));
  follow(null);
  return el(
    "div",
    { class: "reasoning" },
    sentences.why && el("p", {}, unbroken(sentences.why)),
    sentences.links.length > 0 && chainLines(sentences.links, drawing, follow),
    sentences.result && el("p", { class: "outcome" }, sentences.result),
    sentences.consequence && el("p", {}, sentences.consequence),
    ...extras,
    arithmetic && ledger(arithmetic),
    candidatesAloud(drawing),
  );
}

/** Keeps each short equation on one line.
 * @param {string} text */
export const unbroken = (text) =>
  text.replace(/−?\w+(?: [+−×=] −?\w+)+/g, (sum) =>
    sum.length > 24 ? sum : sum.replaceAll(" ", "\u00a0"),
  );

/** Only what leads to one link, and the cells within which that link is made.
 * @type {(drawing: Drawing, last: number) => Drawing} */
function upTo({ chain = [], candidates, alone }, last) {
  const needed = new Set([last]);
  for (const index of needed) for (const cause of chain[index]?.after ?? []) needed.add(cause);
  const { within = [], cells = [], grounds } = chain[last] ?? {};
  return {
    candidates,
    alone,
    chain: chain.map((link, index) => (needed.has(index) ? link : null)),
    shades: [{ cells: within, tone: "area" }],
    outlines: [{ cells, tone: "area" }],
    ...grounds,
  };
}

/** Pointing at a line shows its link for a moment, and pressing it keeps it shown.
 * @type {(lines: string[], drawing: Drawing, follow: (link: number | null) => void) => HTMLElement} */
function chainLines(lines, { chain = [] }, follow) {
  /** @type {number | null} */
  let pressed = null;
  const buttons = lines.map((line, index) => {
    const link = chain[index];
    const tone = link?.dead_end ? "bad" : link?.holds ? "area" : "key";
    /** @type {(link: () => number | null) => (event: PointerEvent) => unknown} */
    const byMouse = (shown) => (event) => event.pointerType === "mouse" && follow(shown());
    const attributes = {
      type: "button",
      "aria-pressed": false,
      onclick: () => press(pressed === index ? null : index),
      onpointermove: byMouse(() => index),
      onpointerleave: byMouse(() => pressed),
    };
    return el(
      "button",
      attributes,
      el("i", { "data-tone": tone, "data-hollow": !link?.holds }),
      unbroken(line),
    );
  });
  /** @param {number | null} link */
  function press(link) {
    pressed = link;
    for (const [index, each] of buttons.entries()) set(each, { "aria-pressed": index === link });
    follow(link);
  }
  const items = buttons.map((each, index) =>
    el("li", { "data-first": !chain[index]?.after.length }, each),
  );
  return el("ol", { class: "chain", "aria-label": say("coach.chain") }, ...items);
}

/** @param {number} number */
const withMinus = (number) => `${number}`.replace("-", "−");

/** The rule of 45 as a column of figures, each marked as it is on the board.
 * @param {Arithmetic} arithmetic */
function ledger({ terms, innies, outies, total: result }) {
  /** @type {(keys: HTMLElement[], name: string, working: string, figure: string) => HTMLElement} */
  const row = (keys, name, working, figure) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, ...keys, name),
      el("td", {}, working),
      el("td", {}, figure),
    );
  const rows = terms.map(({ kind, sign, parts }, index) => {
    const key = el("i", { "data-term": kind, "data-tone": kind === "houses" ? "area" : null });
    const working = kind === "houses" ? `${parts.length} × ${parts[0]}` : parts.join(" + ");
    const figure = `${sign < 0 ? "− " : index ? "+ " : ""}${total(parts)}`;
    return row([key], say(`coach.term_${kind}`), parts.length > 1 ? working : "", figure);
  });
  const sides = [
    { name: "innies", tone: "key", cells: innies },
    { name: "outies", tone: "other", cells: outies },
  ].filter(({ cells }) => cells.length);
  const [first, second] = sides.map(({ cells }) => cells.map(cellName));
  const answer = row(
    sides.map(({ tone }) => el("i", { "data-tone": tone })),
    say(second ? "coach.difference" : `coach.${sides[0].name}`, { count: first.length }),
    [first.join(" + "), ...(second ?? [])].join(" − "),
    `= ${withMinus(result)}`,
  );
  const parts = [el("tbody", {}, ...rows), el("tfoot", {}, answer)];
  return el("table", { class: "ledger", "aria-label": say("coach.arithmetic") }, ...parts);
}

/** The drawing is hidden from screen readers, so its candidates are listed for them.
 * @param {Drawing} drawing */
function candidatesAloud({ candidates = {} }) {
  const list = Object.entries(candidates)
    .map(([cell, mask]) => `${cellName(Number(cell))}: ${digitsOf(mask).join(" ")}`)
    .join("; ");
  return list && el("p", { class: "visually-hidden" }, say("coach.drawn_candidates", { list }));
}
