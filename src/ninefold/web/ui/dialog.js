// Modal windows. The browser holds the focus inside one, and gives it back afterwards.
/** @import { Child } from "./dom.js" */
import { button, el, iconButton, needStyle } from "./dom.js";
import { say } from "./words.js";

needStyle("ui/dialog.css", { base: true });

let opened = 0;

/** Opens a dialog, which removes itself when closed.
 * @type {(title: string, ...content: Child[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  const id = `dialog-${++opened}`;
  const close = iconButton(say("game.close"), "close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "dialog", "aria-labelledby": id, onclose: () => dialog.remove() },
    el("header", {}, el("h2", { id }, title), close),
    ...content,
  );
  closeOnTapOutside(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Safari has no `closedby`. The backdrop's events come to the dialog, from outside its box.
 * @param {HTMLDialogElement} dialog */
function closeOnTapOutside(dialog) {
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  // Selecting text in the dialog and letting go beyond its edge makes a click too.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

/** Asks before something that cannot be undone.
 * @type {(title: string, text: string, yes: string) => Promise<boolean>} */
export function ask(title, text, yes) {
  const dialog = openDialog(
    title,
    el("p", { id: "question" }, text),
    el(
      "div",
      { class: "actions" },
      button(say("game.cancel"), () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "button danger" }),
    ),
  );
  dialog.setAttribute("aria-describedby", "question");
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
