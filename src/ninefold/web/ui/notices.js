// Telling the player something, aloud or on the screen.
import { el, iconButton, set } from "./dom.js";
import { languageEvents, say } from "./words.js";

const spoken = el("div", { class: "visually-hidden", role: "status" });
const toasts = el("div", { class: "toasts", role: "alert" });
document.body.append(spoken, toasts);

/** For screen readers only.
 * @param {string} text */
export function announce(text) {
  spoken.replaceChildren(el("p", {}, text));
}

/** The toasts on show, each with what it was made from.
 * @type {Map<HTMLElement, Parameters<typeof toast>>} */
const shown = new Map();

/** @param {HTMLElement} message */
function dismiss(message) {
  message.remove();
  shown.delete(message);
}

/** A short message, which goes away by itself unless it `stays`. When the language changes, one
 * that was given as a function is worded again, and any other goes.
 * @type {(words: string | (() => string), options?: {stays?: boolean}) => void} */
export function toast(words, { stays = false } = {}) {
  const text = typeof words === "string" ? words : words();
  const close = iconButton(say("game.close"), "close", () => dismiss(message));
  const message = el("div", { class: "toast" }, el("p", {}, text), close);
  // Behind a modal dialog it could be neither seen nor heard.
  const dialog = stays ? undefined : [...document.querySelectorAll("dialog[open]")].at(-1);
  for (const other of shown.keys()) {
    if (other.firstChild?.textContent === text || other.parentElement === dialog) dismiss(other);
  }
  if (dialog) set(message, { role: "alert" });
  (dialog ?? toasts).append(message);
  shown.set(message, [words, { stays }]);
  if (!stays) setTimeout(dismiss, 6000, message);
}

languageEvents.addEventListener("change", () => {
  spoken.replaceChildren();
  for (const [message, [words, options]] of [...shown]) {
    dismiss(message);
    if (typeof words === "function") toast(words, options);
  }
});
