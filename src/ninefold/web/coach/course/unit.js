// What the pages of one unit have of the course: its parts, its neighbours, and its whole puzzle.
/** @import { Variant } from "../../game/types.js" */
/** @import { Book } from "../../screens/learn/book.js" */
/** @import { Part, Unit } from "./units.js" */
import { engine } from "../../engine/client.js";
import { resumeOrDeal } from "../../play/start.js";
import { attempt } from "../../shell/attempt.js";
import { button, el, icon } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { addressOf, courseWith } from "./addresses.js";
import { partLinks, unitName } from "./overview.js";
import { noteLessonRead, readStudied } from "./progress.js";
import { unitOf, unitsOf } from "./units.js";

/** @type {(book: Book, technique: string, current: Part) => HTMLElement} */
export function unitParts(book, technique, current) {
  const unit = unitOf(book, courseWith(book, technique), readStudied(), technique);
  return el(
    "nav",
    { class: "unit", "aria-label": say("course.this_unit") },
    partLinks(unit, current),
  );
}

/** The units before and after this one.
 * @type {(book: Book, course: Variant, technique: string) => HTMLElement} */
export function neighbours(book, course, technique) {
  const units = unitsOf(book, course, readStudied());
  const index = units.findIndex((unit) => unit.technique === technique);
  /** @type {(unit: Unit | undefined, rel: "prev" | "next") => HTMLElement | undefined} */
  const link = (unit, rel) =>
    unit &&
    el(
      "a",
      { class: "button", rel, href: addressOf(unit.technique, "lesson") },
      icon(rel === "prev" ? "previous" : "next"),
      unitName(unit),
    );
  const links = [link(units[index - 1], "prev"), link(units[index + 1], "next")];
  return el("nav", { class: "neighbours", "aria-label": say("guide.neighbours") }, ...links);
}

/** A lesson counts as read once its end has been in view, or has been used to go on.
 * @type {(end: Element, technique: string, signal: AbortSignal) => void} */
export function countAsReadAt(end, technique, signal) {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) noteLessonRead(technique);
  });
  observer.observe(end);
  // The observer reports a frame late, by when a quick player has left.
  end.addEventListener("click", () => noteLessonRead(technique));
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {(book: Book, technique: string) => HTMLElement[]} */
export function puzzlePage(book, technique) {
  const course = courseWith(book, technique);
  const { variant, left } = unitOf(book, course, readStudied(), technique);
  const name = say(`techniques.${technique}`);
  const unit = { course, technique };
  const deal = async () => ({ ...(await engine("unit_puzzle", unit)).game, unit });
  // Each unit has a slot of its own, so coming back resumes its puzzle.
  const play = () => attempt(() => resumeOrDeal(`unit-${course}-${technique}`, deal));
  const isSolved = !left.includes("puzzle");
  const label = say(isSolved ? "course.play_another" : "course.play_puzzle");
  return [
    unitParts(book, technique, "puzzle"),
    el(
      "section",
      { class: "card prose" },
      el("h2", {}, say("course.whole_puzzle")),
      el("p", {}, say("course.puzzle_about", { name })),
      variant !== course && el("p", {}, say("course.puzzle_is_classic")),
      el("p", { class: "muted" }, say("course.puzzle_counts")),
      el("p", {}, button(label, play, { class: "button primary", icon: "play" })),
    ),
    neighbours(book, course, technique),
  ];
}
