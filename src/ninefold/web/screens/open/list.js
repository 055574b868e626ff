// The puzzles of a file, a page at a time, each with its level.
/** @import { Checked, Listed, Listing } from "../../engine/types.js" */
import { BoardView } from "../../board/board.js";
import { engine } from "../../engine/client.js";
import { problem } from "../../shell/api.js";
import { attempt } from "../../shell/attempt.js";
import { button, el, iconButton, set, setText } from "../../ui/dom.js";
import { say, translated } from "../../ui/words.js";
import { openPrinting } from "../share/printing.js";
import { addressWith, verdictText } from "./checking.js";
import { playListed } from "./opening.js";

const PAGE = 12;
const MOST_FAULTS_SHOWN = 20;

/** @type {WeakMap<Listed, Checked>} */
const answers = new WeakMap();

/** `place.first` is kept up to date, so that the player can come back to the same page.
 * @type {(listing: Listing, place: {first: number}, signal: AbortSignal) => HTMLElement} */
export function puzzleList({ puzzles, faults, complete }, place, signal) {
  const cards = el("ol", { class: "open-list" });
  const range = el("span", { role: "status" });
  const previous = iconButton(say("open.previous"), "previous", () => turn(-PAGE));
  const next = iconButton(say("open.next"), "next", () => turn(PAGE));
  const heading = el("h2", { tabindex: -1 }, say("open.found", { count: puzzles.length }));
  const print = () => attempt(() => openPrinting(puzzles.map(({ puzzle }) => puzzle)));

  /** @param {number} by */
  function turn(by) {
    if (!puzzles[place.first + by]) return;
    place.first += by;
    const { first } = place;
    const page = puzzles.slice(first, first + PAGE).map((item, at) => card(item, first + at + 1));
    cards.replaceChildren(...page.map(({ element }) => element));
    setText(range, say("open.range", { first: first + 1, last: first + page.length }));
    set(previous, { "aria-disabled": first === 0 });
    set(next, { "aria-disabled": first + PAGE >= puzzles.length });
    if (by) heading.scrollIntoView();
    gradeInTurn(page, signal);
  }

  const section = el(
    "section",
    { class: "stack" },
    el("header", {}, heading, button(say("share.print"), print, { icon: "print" })),
    !complete && el("p", { class: "muted" }, say("open.only_the_start")),
    faults.length > 0 && faultList(faults),
    cards,
    puzzles.length > PAGE && el("nav", { "aria-label": say("open.pages") }, previous, range, next),
  );
  turn(0);
  return section;
}

/** One request at a time, and none for a card that has left the page.
 * @type {(page: ReturnType<typeof card>[], signal: AbortSignal) => Promise<void>} */
async function gradeInTurn(page, signal) {
  for (const [index, { element, grade }] of page.entries()) {
    if (signal.aborted || (index > 0 && !element.parentElement)) return;
    await grade();
  }
}

/** @type {(item: Listed, number: number) => {element: HTMLElement, grade: () => Promise<void>}} */
function card(item, number) {
  const { puzzle, remarks } = item;
  const name = say("printing.puzzle", { number });
  const verdict = el("p", { class: "muted" }, say("open.checking"));
  const play = button(say("open.play"), () => attempt(() => playListed(item)), {
    class: "button primary",
    "aria-label": `${say("open.play")}: ${name}`,
  });
  const edit = { class: "button", href: addressWith("/editor", puzzle) };
  const element = el(
    "li",
    { class: "card" },
    new BoardView(puzzle, { label: name }).element,
    el("h3", {}, name),
    verdict,
    ...remarks.map((remark) => el("p", { class: "muted" }, translated(remark))),
    el(
      "div",
      { class: "actions" },
      play,
      el("a", { ...edit, "aria-label": `${say("open.edit")}: ${name}` }, say("open.edit")),
    ),
  );
  async function grade() {
    try {
      const checked = answers.get(item) ?? (await engine("check_puzzle", { puzzle }));
      answers.set(item, checked);
      set(verdict, { class: checked.level ? "open-level" : "open-flaw" });
      set(play, { hidden: !checked.level });
      setText(verdict, verdictText(puzzle, checked));
    } catch (error) {
      setText(verdict, problem(error));
    }
  }
  return { element, grade };
}

/** @param {Listing["faults"]} faults */
function faultList(faults) {
  const items = faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => el("li", {}, translated(fault)));
  return el(
    "details",
    { class: "error", open: faults.length <= 3 },
    el("summary", {}, say("open.faults", { count: faults.length })),
    el("ul", {}, ...items, faults.length > items.length && el("li", {}, "…")),
  );
}
