// Shows the screen that the address names: the board, or one from screens/, loaded on demand.

import { open } from "../dialogs/open.js";
import { currentSlot, setOnScreen } from "../play/current.js";
import { playKind, reopen } from "../play/resume.js";
import { playScreen } from "../play/screen.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { button, el, icon, iconButton, loadStyle } from "../ui/dom.js";
import { loadWords, say } from "../ui/words.js";
import { ApiError, problem } from "./api.js";
import { navigate, SCREENS } from "./navigation.js";
import { reloadIfCure } from "./offline.js";
import { returnTo } from "./scrolling.js";

/**
 * @typedef {object} Screen What the `show` function of a screen is given.
 * @property {HTMLElement} root Empty, in the page, below the heading.
 * @property {string[]} path The address after the screen's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves.
 * @property {(title: string) => void} setTitle
 */

const app = el("div", { class: "app" });
document.body.prepend(app);

let visit = new AbortController();
let address = "";

/** Shows the address, unless only its fragment has changed. */
export async function route({ again = false } = {}) {
  const now = location.pathname + location.search;
  if (!again) closeDialogs();
  if (now === address && !again && location.hash) return;
  address = now;
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, ...path] = location.pathname.split("/").filter(Boolean);
  if (!currentSlot()) reopen();
  try {
    if (name) await showScreen(name, path, signal);
    else await showBoard();
  } catch (error) {
    if (signal.aborted || (await reloadIfCure(error))) return;
    const retry = button(say("game.retry"), () => location.reload(), { class: "button primary" });
    showNotice("offline", problem(error), retry);
  }
}

async function showBoard() {
  const text = new URLSearchParams(location.search).get("puzzle");
  if (text) return openLink(text);
  if (!currentSlot()) return playKind({ variant: "classic", level: "easy" });
  document.title = `Ninefold · ${say("game.tagline")}`;
  // Each tab comes back to its own game.
  history.replaceState({ slot: currentSlot() }, "");
  const screen = playScreen();
  if (app.firstChild !== screen) app.replaceChildren(screen);
  setOnScreen(true);
}

/** @param {string} text */
async function openLink(text) {
  await showNotice("open", say("game.opening"));
  try {
    const { playText } = await import("../screens/open/opening.js");
    await playText(text);
  } catch (error) {
    // Until the server has read the link, the address keeps it for another try.
    if (!(error instanceof ApiError && error.isRefusal)) throw error;
    if (currentSlot()) navigate("/");
    else await playKind({ variant: "classic", level: "easy" });
    openDialog(say("game.cannot_open"), el("p", { role: "alert" }, problem(error)));
  }
}

/** @type {(name: string, path: string[], signal: AbortSignal) => Promise<void>} */
async function showScreen(name, path, signal) {
  if (!SCREENS.includes(name)) return showNotice("search", say("game.not_found"));
  const place = history.state?.scrollY;
  const [module] = await Promise.all([
    import(`../screens/${name}/screen.js`),
    loadStyle("ui/page.css"),
    loadStyle(`screens/${name}/screen.css`),
  ]);
  await loadWords(...module.topics);
  if (signal.aborted) return;
  const { root, setTitle } = showPage(name);
  const query = new URLSearchParams(location.search);
  await module.show({ root, path: path.map(decodeURIComponent), query, signal, setTitle });
  if (signal.aborted) return;
  if (place !== undefined) returnTo(place, signal);
  else if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @type {(picture: string, text: string, action?: HTMLElement) => Promise<void>} */
async function showNotice(picture, text, action) {
  await loadStyle("ui/page.css").catch(() => {});
  const { root, setTitle } = showPage("notice");
  setTitle("Ninefold");
  root.append(el("div", { class: "empty" }, icon(picture), el("p", {}, text), action));
}

/** The frame round every screen but the board.
 * @param {string} name */
function showPage(name) {
  setOnScreen(false);
  const heading = el("h1", { tabindex: -1 });
  const root = el("div", { class: `screen ${name}-screen` });
  const back = el("a", { class: "button", href: "/" }, icon("grid"), say("game.back_to_game"));
  const menu = iconButton(say("game.menu"), "menu", () => open("menu"));
  const bar = el(
    "header",
    { class: "page-bar" },
    menu,
    el("span", { class: "brand" }, "Ninefold"),
    back,
  );
  app.replaceChildren(bar, el("main", { class: "page" }, heading, root));
  scrollTo(0, 0);
  /** @param {string} title */
  function setTitle(title) {
    const isFirst = !heading.textContent;
    heading.textContent = title;
    document.title = name === "notice" ? title : `${title} · Ninefold`;
    if (isFirst) heading.focus({ preventScroll: true });
  }
  return { root, setTitle };
}
