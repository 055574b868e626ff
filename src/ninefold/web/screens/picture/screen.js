// Photograph a puzzle: take or choose a picture, see what was read, and play it.
/** @import { Screen } from "../../shell/router.js" */
/** @import { Scanned, ScannedGrid } from "../../engine/types.js" */
/** @import { Corner } from "./corners.js" */
import { engine } from "../../engine/client.js";
import { ApiError, problem } from "../../shell/api.js";
import { el, set, setText } from "../../ui/dom.js";
import { say, translated } from "../../ui/words.js";
import { inBase64 } from "../open/reading.js";
import { gridCard, isClean, openInEditor } from "./card.js";
import { pictureButtons, takePastedPictures } from "./choosing.js";
import { cornerMarker, firstCorners } from "./corners.js";
import { shrunk } from "./shrinking.js";

export const topics = ["picture", "open", "printing"];

/** As `PICTURE_BYTES` in engine/pictures.py. */
const MOST_MEGABYTES = 20;

/**
 * @typedef {object} Found
 * @property {ScannedGrid[]} grids
 * @property {(() => string)[]} faults Each gives its sentence in the language of the moment.
 * @property {{file: Blob, page: string, corners: Corner[]}} [toMark] A picture with no grid found.
 */

/** What was last read, for the player who comes back to pick another.
 * @type {Found} */
let kept = { grids: [], faults: [] };

/** @param {Screen} screen */
export function show({ root, signal, setTitle }) {
  setTitle(say("screens.menu_picture"));
  const busy = el("p", { class: "picture-busy", role: "status" });
  const faults = el("div", { class: "error", role: "alert" });
  const results = el("div");
  let latest = 0;

  /** @type {(files: Blob[], corners?: Corner[]) => Promise<void>} */
  async function read(files, corners) {
    const turn = ++latest;
    const isWanted = () => turn === latest && !signal.aborted;
    setText(busy, say("picture.reading"));
    set(results, { inert: true });
    faults.replaceChildren();
    const found = await readAll(files, corners, isWanted);
    if (!isWanted()) return;
    kept = found;
    const [only, second] = found.grids;
    if (only && !second && !found.faults.length && !isClean(only)) return openInEditor(only);
    setText(busy, "");
    showKept();
    results.querySelector("h2")?.focus({ preventScroll: true });
  }

  async function showKept() {
    const { grids, toMark } = kept;
    const cards = grids.map((grid, at) =>
      gridCard(grid, say("printing.puzzle", { number: at + 1 })),
    );
    faults.replaceChildren(...kept.faults.map((fault) => el("p", {}, fault())));
    set(results, { inert: false }).replaceChildren(
      toMark && !grids.length
        ? cornerMarker(toMark.page, toMark.corners, () => read([toMark.file], toMark.corners))
        : el("ol", { class: "picture-grids" }, ...cards.map(({ element }) => element)),
    );
    for (const { element, grade } of cards) if (element.isConnected) await grade();
  }

  const ways = el(
    "section",
    { class: "card picture-ways" },
    el("p", {}, say("picture.about")),
    pictureButtons(read),
    el("p", { class: "muted picture-paste" }, say("picture.or_paste")),
    el("p", { class: "muted" }, say("picture.not_kept")),
  );
  root.append(el("div", { class: "stack" }, busy, faults, results, ways));
  takePastedPictures(read, signal);
  const { files } = history.state ?? {};
  history.replaceState(null, "");
  if (Array.isArray(files)) read(files);
  else showKept();
}

/** One file at a time. One that fails does not spoil the others.
 * @type {(files: Blob[], corners: Corner[] | undefined, isWanted: () => boolean) => Promise<Found>} */
async function readAll(files, corners, isWanted) {
  /** @type {Found} */
  const found = { grids: [], faults: [] };
  for (const original of files) {
    if (!isWanted()) break;
    const name = files.length > 1 && original instanceof File ? `${original.name}: ` : "";
    /** @param {() => string} fault */
    const add = (fault) => found.faults.push(() => name + fault());
    try {
      const file = corners ? original : await shrunk(original);
      const { grids, faults, complete, page } = await readPicture(file, corners);
      found.grids.push(...grids);
      for (const fault of faults) add(() => translated(fault));
      if (!complete) add(() => say("picture.only_the_start"));
      if (page) found.toMark = { file, page, corners: corners ?? firstCorners() };
    } catch (failure) {
      add(() => problem(failure));
      // The corners took some care to place, and a lost connection is no reason to lose them.
      if (corners) found.toMark = kept.toMark;
    }
  }
  return found;
}

/** @type {(file: Blob, corners?: Corner[]) => Promise<Scanned>} */
async function readPicture(file, corners) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new ApiError(413, say("picture.too_large", { megabytes: MOST_MEGABYTES }));
  }
  return engine("read_picture", { file: await inBase64(file), corners });
}
