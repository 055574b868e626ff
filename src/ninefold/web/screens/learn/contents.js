// The first page of Learn: the course, and the guide's pages.
/** @import { Book } from "./book.js" */
import { overview } from "../../coach/course/overview.js";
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

/** @type {(book: Book, signal: AbortSignal) => HTMLElement[]} */
export function contents(book, signal) {
  const cards = Object.entries(PAGES).map(([name, { picture }]) =>
    el(
      "a",
      { class: "card", href: `/learn/${name}` },
      icon(picture),
      el("h3", {}, say(`guide.${name}`)),
      el("p", {}, say(`guide.${name}_about`)),
    ),
  );
  const guide = [el("h2", {}, say("guide.guide")), el("div", { class: "guides" }, ...cards)];
  return [overview(book, signal), el("section", {}, ...guide)];
}
