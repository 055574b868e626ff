// The addresses of the course's pages, and which of the two courses the player is following.
/** @import { Variant } from "../../game/types.js" */
/** @import { Book } from "../../screens/learn/book.js" */
/** @import { Part } from "./units.js" */
import { VARIANTS } from "../../game/grid.js";
import { currentGame, currentSlot } from "../../play/current.js";
import { read, write } from "../../saves/storage.js";
import { lessonAddress } from "../step.js";
import { RULES } from "./units.js";

const ENDINGS = { lesson: "", drill: "/practise", puzzle: "/puzzle" };

/** @type {(technique: string, part: Part) => string} */
export const addressOf = (technique, part) =>
  Object.values(RULES).includes(technique)
    ? `/learn/${technique}`
    : lessonAddress(technique) + ENDINGS[part];

/** The one last chosen on this device, or else that of the game in hand.
 * @returns {Variant} */
export const followedCourse = () =>
  VARIANTS.find((course) => course === read("course")) ??
  (currentSlot() ? currentGame().dealt.variant : "classic");

/** @param {Variant} course */
export function followCourse(course) {
  if (read("course") !== course) write("course", course);
}

/** The followed course, unless only the other one has this technique.
 * @type {(book: Book, technique: string) => Variant} */
export const courseWith = ({ courses }, technique) =>
  [followedCourse(), ...VARIANTS].find((course) =>
    courses[course].some((unit) => unit.technique === technique),
  ) ?? "classic";
