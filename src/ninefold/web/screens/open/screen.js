// Open a puzzle: paste it, choose a file or drop one.
/** @import { Screen } from "../../shell/router.js" */
/** @import { Listing } from "../../engine/types.js" */
import { engine } from "../../engine/client.js";
import { ApiError, problem } from "../../shell/api.js";
import { button, el, icon, set, setText } from "../../ui/dom.js";
import { say, translated } from "../../ui/words.js";
import { puzzleList } from "./list.js";
import { playListed } from "./opening.js";

export const topics = ["open", "share", "printing"];

/** Of a larger file only the start is sent, which holds more puzzles than are listed. */
const MOST_BYTES = 2_000_000;

/** What was last opened, for the player who comes back to pick another.
 * @type {{text: string, first: number, listing?: Listing}} */
const kept = { text: "", first: 0 };

/** @param {Screen} screen */
export function show({ root, signal, setTitle }) {
  setTitle(say("screens.menu_open"));
  const error = el("p", { class: "error", role: "alert" });
  const busy = el("p", { class: "muted", role: "status" });
  const found = el("div");
  let latest = 0;

  const showList = () =>
    found.replaceChildren(
      kept.listing?.puzzles.length ? puzzleList(kept.listing, kept, signal) : "",
    );

  /** @param {Blob} file */
  async function open(file) {
    const turn = ++latest;
    setText(error, "");
    setText(busy, say("screens.opening"));
    try {
      const listing = await readFile(file);
      if (turn !== latest || signal.aborted) return;
      Object.assign(kept, { listing, first: 0 });
      const { puzzles, faults } = listing;
      if (!puzzles.length) setText(error, translated(faults[0]));
      else if (puzzles.length + faults.length === 1) await playListed(puzzles[0]);
    } catch (failure) {
      setText(error, problem(failure));
    }
    if (signal.aborted) return;
    setText(busy, "");
    showList();
    if (error.textContent) error.scrollIntoView({ block: "nearest" });
    else found.querySelector("h2")?.focus();
  }

  const ways = el("div", { class: "open-ways" }, pasteCard(open), fileCard(open), editorCard());
  root.append(el("div", { class: "stack" }, error, ways, busy, found));
  showList();
  highlightDrops(ways, signal);
  const { file } = history.state ?? {};
  history.replaceState(null, "");
  if (file instanceof Blob) open(file);
}

/** Sent as bytes, so that the server can tell the encoding.
 * @type {(file: Blob) => Promise<Listing>} */
async function readFile(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, MOST_BYTES));
  await new Promise((done) => reader.addEventListener("loadend", done));
  if (reader.error) throw new ApiError(422, say("open.unreadable"));
  const inBase64 = String(reader.result).split(",")[1] ?? "";
  const listing = await engine("read_puzzles", { file: inBase64 });
  return { ...listing, complete: listing.complete && file.size <= MOST_BYTES };
}

/** @param {(file: Blob) => void} open */
function pasteCard(open) {
  /** @type {HTMLTextAreaElement} */
  const text = el("textarea", {
    id: "open-text",
    class: "field",
    rows: 6,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    placeholder: say("open.example"),
    "aria-describedby": "open-formats",
    oninput: () => Object.assign(kept, { text: text.value }),
    onkeydown: (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) =>
      key === "Enter" && (ctrlKey || metaKey) && submit(),
  });
  text.value = kept.text;
  const submit = () => open(new Blob([text.value]));
  return el(
    "section",
    { class: "card open-paste" },
    el("h2", {}, el("label", { for: "open-text" }, say("open.paste"))),
    text,
    el("p", { class: "muted", id: "open-formats" }, say("open.formats")),
    button(say("open.open"), submit, { class: "button primary" }),
  );
}

/** @param {(file: Blob) => void} open */
function fileCard(open) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) open(file);
    // The same file can then be chosen again, once it has been put right.
    input.value = "";
  });
  const choose = button(say("open.choose"), () => input.click(), { icon: "open" });
  return el(
    "section",
    { class: "card open-file" },
    el("h2", {}, say("open.file")),
    el("p", { class: "muted" }, say("open.drop")),
    choose,
    input,
  );
}

const editorCard = () =>
  el(
    "section",
    { class: "card" },
    el("h2", {}, say("open.on_paper")),
    el("p", { class: "muted" }, say("open.about_editor")),
    el("a", { class: "button", href: "/editor" }, icon("editor"), say("screens.menu_editor")),
  );

/** The shell takes the drop itself, wherever it lands.
 * @type {(element: HTMLElement, signal: AbortSignal) => void} */
function highlightDrops(element, signal) {
  /** @param {DragEvent} event */
  function mark({ type, dataTransfer }) {
    const isOver = type === "dragover" && dataTransfer?.types.includes("Files");
    set(element, { "data-dropping": isOver });
  }
  addEventListener("dragover", mark, { signal });
  addEventListener("dragleave", mark, { signal });
}
