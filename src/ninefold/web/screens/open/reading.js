// Reading pasted text and files into one list of puzzles and faults.
/** @import { Listed, Listing } from "../../engine/types.js" */
import { engine } from "../../engine/client.js";
import { ApiError, problem } from "../../shell/api.js";
import { say, translated } from "../../ui/words.js";
import { isPicture } from "../picture/choosing.js";
import { shrunk } from "../picture/shrinking.js";

/** Of a larger file only the start is sent, which holds more puzzles than are listed. */
const MOST_BYTES = 2_000_000;
const MOST_LISTED = 1000;

/**
 * @typedef {Listed & {file: string}} Item `file` is its file's name, if several were opened.
 * @typedef {object} Found
 * @property {Item[]} puzzles
 * @property {(() => string)[]} faults Each gives its sentence in the language of the moment.
 * @property {number} refused How many faults there were, of which repeats are summed up.
 * @property {boolean} complete
 */

/** One file at a time, until `isWanted` says no. One that fails does not spoil the others.
 * @type {(files: Blob[], isWanted: () => boolean) => Promise<Found>} */
export async function readAll(files, isWanted) {
  /** @type {Found} */
  const found = { puzzles: [], faults: [], refused: 0, complete: true };
  for (const blob of files) {
    if (found.puzzles.length >= MOST_LISTED || !isWanted()) return { ...found, complete: false };
    const file = files.length > 1 && blob instanceof File ? blob.name : "";
    /** @param {() => string} fault */
    const add = (fault) => found.faults.push(() => (file ? `${file}: ${fault()}` : fault()));
    try {
      const { puzzles, faults, refused, complete } = await readFile(blob);
      found.puzzles.push(...puzzles.map((listed) => ({ ...listed, file })));
      for (const fault of faults) add(() => translated(fault));
      found.refused += refused;
      found.complete &&= complete;
    } catch (failure) {
      add(() => problem(failure));
      found.refused += 1;
    }
  }
  return found;
}

/** @param {Blob} file */
export async function inBase64(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((done) => reader.addEventListener("loadend", done));
  if (reader.error) throw new ApiError(422, say("open.unreadable"));
  return String(reader.result).split(",")[1] ?? "";
}

/** Sent as bytes, so that the server can tell the encoding.
 * @type {(file: Blob) => Promise<Listing>} */
async function readFile(file) {
  const sent = isPicture(file) ? await shrunk(file) : file;
  const start = await inBase64(sent.slice(0, MOST_BYTES));
  return engine("read_puzzles", { file: start, is_cut: sent.size > MOST_BYTES });
}
