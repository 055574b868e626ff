// The first page of Learn: the guide's pages, and the ladder of techniques.
/** @import { Book, Technique } from "./book.js" */
import { lessonAddress } from "../../coach/step.js";
import { LEVELS } from "../../game/grid.js";
import { el, icon } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { combinationTable } from "./pages/combinations.js";
import { inniesAndOuties } from "./pages/innies.js";
import { killer } from "./pages/killer.js";
import { otherPuzzles } from "./pages/relatives.js";
import { sudoku } from "./pages/sudoku.js";
import { usingCombinations } from "./pages/using.js";

/** By address, which is also the name of the page's title among the guide's messages.
 * @type {Record<string, {picture: string, make: (book: Book) => HTMLElement[]}>} */
export const PAGES = {
  sudoku: { picture: "grid", make: sudoku },
  killer: { picture: "cage", make: killer },
  combinations: { picture: "table", make: combinationTable },
  "using-combinations": { picture: "search", make: usingCombinations },
  "innies-and-outies": { picture: "outie", make: inniesAndOuties },
  "other-puzzles": { picture: "relatives", make: otherPuzzles },
};

/** @param {Book} book */
export function contents({ ladder }) {
  const cards = Object.entries(PAGES).map(([name, { picture }]) =>
    el(
      "a",
      { class: "card", href: `/learn/${name}` },
      icon(picture),
      el("h2", {}, say(`guide.${name}`)),
      el("p", {}, say(`guide.${name}_about`)),
    ),
  );
  const rungs = LEVELS.map((level) =>
    el(
      "div",
      { class: "rung" },
      el("h3", {}, say(`common.${level}`)),
      el("ul", {}, ...ladder.filter((each) => each.level === level).map(lessonLink)),
    ),
  );
  const about = [el("h2", {}, say("guide.ladder")), el("p", {}, say("guide.ladder_about"))];
  return [
    el("p", { class: "lead" }, say("guide.welcome")),
    el("div", { class: "guides" }, ...cards),
    el("section", { id: "techniques" }, el("div", { class: "prose" }, ...about), ...rungs),
  ];
}

/** @param {Technique} technique */
function lessonLink({ name, needs }) {
  const only =
    needs && el("small", {}, ` ${say(needs === "cages" ? "common.killer" : "common.classic")}`);
  const link = el(
    "a",
    { class: "button", href: lessonAddress(name) },
    say(`techniques.${name}`),
    only,
  );
  return el("li", {}, link);
}
