// The ladder and the examples, as lessons/book.py makes them.
/** @import { Cell, Level, Mask, Puzzle } from "../../game/types.js" */
/** @import { Sentences, WayStep as Step } from "../../engine/types.js" */
import { settings } from "../../saves/settings.js";
import { asset } from "../../ui/dom.js";
import { language } from "../../ui/words.js";

/** @typedef {{name: string, level: Level, needs: "" | "cages" | "uniqueness"}} Technique */

/**
 * @typedef {object} Example
 * @property {Puzzle} puzzle
 * @property {number[]} solution
 * @property {number[]} digits
 * @property {Mask[] | null} notes Null where the step is found without any.
 * @property {Record<Cell, Mask>} answers All that the technique places or removes here.
 * @property {Omit<Step, "sentences">} step
 * @property {Record<string, Sentences>} sentences In each notation.
 */

/** @typedef {{ladder: Technique[], examples: Record<string, Example[]>}} Book */

/** @type {Record<string, Book>} */
const books = {};

export async function loadBook() {
  const code = language();
  if (!books[code]) {
    const response = await fetch(asset(`lessons/${code}.json`));
    if (!response.ok) throw new Error(`The lessons answered ${response.status}`);
    books[code] = await response.json();
  }
  return books[code];
}

/** @type {(example: Example) => Step} */
export const stepOf = ({ step, sentences }) => ({
  ...step,
  sentences: sentences[settings.notation],
});

/** The lesson before or after this one.
 * @type {(book: Book, technique: Technique, way: -1 | 1) => Technique | undefined} */
export const beside = ({ ladder }, technique, way) => ladder[ladder.indexOf(technique) + way];
