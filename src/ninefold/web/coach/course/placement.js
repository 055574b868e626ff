// The placement drill: a few ever harder positions, which let a strong player skip ahead.
/** @import { Variant } from "../../game/types.js" */
/** @import { Screen } from "../../shell/router.js" */
/** @import { Book } from "../../screens/learn/book.js" */
/** @import { Round } from "./round.js" */
import { el } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { addressOf, followedCourse } from "./addresses.js";
import { notePlacement } from "./progress.js";
import { showRound } from "./round.js";
import { RULES } from "./units.js";

/** The best known technique of each stretch of a course. Who finds it skips the units up to it.
 * @type {Record<Variant, string[]>} */
const LANDMARKS = {
  classic: ["hidden_single", "pointing", "hidden_pair", "x_wing", "xy_wing", "xy_chain"],
  killer: ["forced_cage", "rule_of_45", "cage_digit", "two_innies", "confined_digit", "difference"],
};

/** How many landmarks the player has passed, and whether the drill is over. An answer that took a
 * slip or a nudge earns one more position of the same technique.
 * @type {(landmarks: string[], answered: Round["answered"]) => {passed: number, isOver: boolean}} */
function standing(landmarks, answered) {
  const passed = answered.filter(({ result }) => result === "right").length;
  const tries = answered.filter(({ technique }) => technique === landmarks[passed]);
  const hasFailed = tries.length > 1 || tries.some(({ result }) => result === "missed");
  return { passed, isOver: hasFailed || passed === landmarks.length };
}

/** @type {(screen: Screen, book: Book) => Promise<void>} */
export function showPlacement(screen, book) {
  const course = followedCourse();
  const landmarks = LANDMARKS[course];
  const techniques = book.courses[course].map(({ technique }) => technique);
  /** The unit after the last landmark that was passed.
   * @param {number} passed */
  const startAfter = (passed) =>
    passed ? techniques[techniques.indexOf(landmarks[passed - 1]) + 1] : RULES[course];

  return showRound(screen, {
    mode: "placement",
    course,
    exit: "/learn",
    isNamed: true,
    giveUp: say("course.do_not_know"),
    next({ answered }) {
      const { passed, isOver } = standing(landmarks, answered);
      return isOver ? undefined : landmarks[passed];
    },
    title: (_, { technique }) => say(`techniques.${technique}`),
    status: (_, { technique }) =>
      say("course.placing", { number: landmarks.indexOf(technique) + 1, steps: landmarks.length }),
    progress: ({ answered }) => standing(landmarks, answered).passed / landmarks.length,
    onAnswer(answered) {
      // After each landmark, so that leaving halfway keeps what was shown.
      const { passed, isOver } = standing(landmarks, answered);
      if (isOver || answered.at(-1)?.result === "right") notePlacement(course, startAfter(passed));
    },
    ending({ answered }) {
      const { passed } = standing(landmarks, answered);
      const start = startAfter(passed);
      const name = say(passed ? `techniques.${start}` : `guide.${start}`);
      const begin = { class: "button primary", href: addressOf(start, "lesson") };
      return [
        el(
          "section",
          { class: "card prose" },
          el("h2", { tabindex: -1 }, say("course.start_at", { name })),
          el("p", {}, say(passed ? "course.placed" : "course.placed_first")),
          el(
            "div",
            { class: "actions" },
            el("a", begin, say("course.start_there")),
            el("a", { class: "button", href: "/learn" }, say("course.to_course")),
          ),
        ),
      ];
    },
  });
}
