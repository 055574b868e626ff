// A technique's lesson: the idea, a real example, and how to spot it.
/** @import { Book, Technique } from "./book.js" */
import { lessonAddress } from "../../coach/step.js";
import { el, icon } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { beside } from "./book.js";
import { worked } from "./parts.js";
import { prose } from "./prose.js";

/** @type {(book: Book, technique: Technique) => HTMLElement[]} */
export function lesson(book, technique) {
  const { name, level, needs } = technique;
  const { figure, more } = worked(book.examples[name][0]);
  const tags = [say(`common.${level}`), say(`guide.for_${needs || "both"}`)];
  const idea = el(
    "div",
    { class: "prose" },
    el("p", { class: "actions" }, ...tags.map((tag) => el("span", { class: "badge" }, tag))),
    ...prose(`lessons.${name}`),
    ...(needs === "uniqueness" ? prose("guide.not_for_killer") : []),
  );
  const practise = { class: "button primary", href: `${lessonAddress(name)}/practise` };
  const advice = el(
    "div",
    { class: "prose" },
    ...more,
    el("h2", {}, say("guide.spotting")),
    ...prose(`lessons.${name}_spot`),
    el("p", {}, el("a", practise, icon("notes"), say("guide.practise"))),
    el("details", {}, el("summary", {}, say("guide.glossary")), ...prose("guide.glossary_text")),
  );
  return [el("section", { class: "spread" }, idea, figure, advice), neighbours(book, technique)];
}

/** @type {(book: Book, technique: Technique) => HTMLElement} */
function neighbours(book, technique) {
  const [before, after] = [beside(book, technique, -1), beside(book, technique, 1)];
  /** @type {(other: Technique, rel: string) => HTMLElement} */
  const link = ({ name }, rel) =>
    el(
      "a",
      { class: "button", rel, href: lessonAddress(name) },
      icon(rel === "prev" ? "previous" : "next"),
      say(`techniques.${name}`),
    );
  const links = [before && link(before, "prev"), after && link(after, "next")];
  return el("nav", { class: "neighbours", "aria-label": say("guide.neighbours") }, ...links);
}
