// The puzzle being entered, with its earlier states. It is saved at every change.
/** @import { Puzzle } from "../../game/types.js" */
/** @import { Mirror } from "./mirrors.js" */
import { isPuzzle } from "../../saves/format.js";
import { read, setAside, write } from "../../saves/storage.js";
import { EMPTY } from "./editing.js";
import { MIRRORS } from "./mirrors.js";

export const DRAFT_KEY = "editor";
const MIRROR_KEY = "editor-mirror";
const VERSION = 1;
const MOST_STEPS = 300;

/** @typedef {{steps: Puzzle[], position: number}} Draft Undo and redo change only `position`. */

/** @param {Draft} draft */
export const puzzleIn = ({ steps, position }) => steps[position];

/** @returns {Draft} */
export function loadDraft() {
  const saved = read(DRAFT_KEY);
  const isWhole = Array.isArray(saved?.steps) && saved.steps.every(isPuzzle);
  if (isWhole && saved.version === VERSION && isPuzzle(puzzleIn(saved))) return saved;
  if (saved !== undefined) setAside(DRAFT_KEY);
  return { steps: [EMPTY], position: 0 };
}

/** @type {(draft: Draft) => Draft} */
function saved({ steps, position }) {
  write(DRAFT_KEY, { version: VERSION, steps, position });
  return { steps, position };
}

/** The draft with one more step. The second digit of a sum `amends` the step of the first.
 * @type {(draft: Draft, puzzle: Puzzle, amends?: boolean) => Draft} */
export function withStep(draft, puzzle, amends = false) {
  if (JSON.stringify(puzzle) === JSON.stringify(puzzleIn(draft))) return draft;
  const earlier = draft.steps.slice(0, draft.position + (amends ? 0 : 1));
  const steps = [...earlier, puzzle].slice(-MOST_STEPS);
  return saved({ steps, position: steps.length - 1 });
}

/** One newspaper keeps to one symmetry, so the choice outlasts the puzzle.
 * @returns {Mirror} */
export const loadMirror = () => MIRRORS.find((mirror) => mirror === read(MIRROR_KEY)) ?? "off";

/** @param {Mirror} mirror */
export const saveMirror = (mirror) => write(MIRROR_KEY, mirror);

/** Undo is -1, and redo 1.
 * @type {(draft: Draft, by: number) => Draft} */
export const moved = (draft, by) =>
  draft.steps[draft.position + by] ? saved({ ...draft, position: draft.position + by }) : draft;
