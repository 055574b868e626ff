// Telling the player something, aloud or on the screen.
import { el, iconButton } from "./dom.js";
import { say } from "./words.js";

const spoken = el("div", { class: "visually-hidden", role: "status" });
const toasts = el("div", { class: "toasts", role: "alert" });
document.body.append(spoken, toasts);

/** For screen readers only.
 * @param {string} text */
export function announce(text) {
  spoken.replaceChildren(el("p", {}, text));
}

/** A short message, which goes away by itself unless it `stays`.
 * @type {(text: string, options?: {stays?: boolean}) => void} */
export function toast(text, { stays = false } = {}) {
  const remove = () => message.remove();
  const close = iconButton(say("game.close"), "close", remove);
  const message = el("div", { class: "toast" }, el("p", {}, text), close);
  for (const shown of toasts.querySelectorAll("p")) {
    if (shown.textContent === text) shown.parentElement?.remove();
  }
  // Behind a modal dialog it could be neither seen nor heard.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog && !stays) {
    message.role = "alert";
    dialog.querySelector(".toast")?.remove();
    dialog.append(message);
  } else toasts.append(message);
  if (!stays) setTimeout(remove, 6000);
}
