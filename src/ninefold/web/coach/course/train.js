// Train: five mixed minutes on the techniques that the player is weak at, or is due to meet again.
/** @import { Screen } from "../../shell/router.js" */
/** @import { Book } from "../../screens/learn/book.js" */
/** @import { Round } from "./round.js" */
import { VARIANTS } from "../../game/grid.js";
import { button, el } from "../../ui/dom.js";
import { language, say, timeText } from "../../ui/words.js";
import { refreshSkills, weakestTechniques } from "../review/skills.js";
import { addressOf, followedCourse } from "./addresses.js";
import { readStudied } from "./progress.js";
import { showRound } from "./round.js";
import { dueTimes, nextTechnique, pressing } from "./spacing.js";
import { shuffled } from "./symmetry.js";
import { nextUnit, unitsOf } from "./units.js";

const LENGTH = 5 * 60_000;
const WEAK_OF_EACH_VARIANT = 3;
/** So many of the course's units, up to the player's place in it, fill the time that is left. */
const RECENT_UNITS = 6;
const FEWEST_UNITS = 3;
const DAY = 86_400_000;

/** What Train would ask for first.
 * @type {(book: Book) => string[]} */
export function pressingTechniques({ ladder }) {
  const weak = VARIANTS.flatMap((each) => weakestTechniques(each).slice(0, WEAK_OF_EACH_VARIANT));
  return pressing(weak, dueTimes(readStudied()), Date.now()).filter((technique) =>
    ladder.some(({ name }) => name === technique),
  );
}

/** @type {(screen: Screen, book: Book) => Promise<void>} */
export function showTrain(screen, book) {
  const [course, studied] = [followedCourse(), readStudied()];
  const units = unitsOf(book, course, studied);
  const place = nextUnit(units, course, studied);
  const taught = units.filter(({ parts }) => parts.includes("drill"));
  const upTo = Math.max(FEWEST_UNITS, place ? taught.indexOf(place) : taught.length);
  const recent = taught.slice(0, upTo).slice(-RECENT_UNITS);
  const others = shuffled(recent.map(({ technique }) => technique));

  refreshSkills();
  return showRound(screen, {
    mode: "train",
    course,
    exit: "/learn",
    isNamed: false,
    next({ answered, elapsed }) {
      const asked = answered.map(({ technique }) => technique);
      return elapsed < LENGTH ? nextTechnique(pressingTechniques(book), others, asked) : undefined;
    },
    title: () => say("course.train"),
    status: ({ elapsed }) =>
      elapsed < LENGTH
        ? say("course.time_left", { time: timeText(LENGTH - elapsed) })
        : say("course.last_position"),
    progress: ({ elapsed }) => Math.min(1, elapsed / LENGTH),
    ending: summary,
  });
}

/** @type {(round: Round, again: () => void) => HTMLElement[]} */
function summary({ answered }, again) {
  const due = dueTimes(readStudied());
  const days = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  /** @param {Round["answered"]} some */
  const score = (some) => ({
    found: some.filter(({ result }) => result === "right" || result === "other").length,
    asked: some.length,
  });
  const rows = [...new Set(answered.map(({ technique }) => technique))].map((technique) => {
    const { found, asked } = score(answered.filter((each) => each.technique === technique));
    const wait = Math.max(0, Math.ceil(((due.get(technique) ?? 0) - Date.now()) / DAY));
    const link = el("a", { href: addressOf(technique, "lesson") }, say(`techniques.${technique}`));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, link),
      el("td", {}, `${found}/${asked}`),
      el("td", {}, days.format(wait, "day")),
    );
  });
  const headings = ["technique", "unaided", "returns"].map((name) =>
    el("th", { scope: "col" }, say(`course.column_${name}`)),
  );
  const table = [el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...rows)];
  return [
    el(
      "section",
      { class: "card prose" },
      el("h2", { tabindex: -1 }, say("course.trained", score(answered))),
      el("table", { class: "table" }, ...table),
      el(
        "div",
        { class: "actions" },
        el("a", { class: "button primary", href: "/learn" }, say("course.to_course")),
        button(say("course.train_again"), again),
      ),
    ),
  ];
}
