// The Player screen's cards and one-line forms.
/** @import { Attributes, Child } from "../../ui/dom.js" */
import { problem } from "../../shell/api.js";
import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

let fields = 0;

/** @type {(name: string, ...content: Child[]) => HTMLElement} */
export const card = (name, ...content) =>
  el(
    "section",
    { class: `card stack ${name}` },
    el("h2", {}, say(`player.${name}`)),
    el("p", { class: "muted" }, say(`player.about_${name}`)),
    ...content,
  );

/** A field and its button. If `submit` fails, the reason shows beneath them.
 * @type {(label: string, attributes: Attributes, action: string, submit: (input: HTMLInputElement) => Promise<unknown>) => HTMLElement} */
export function fieldForm(label, attributes, action, submit) {
  const id = `player-field-${++fields}`;
  const fault = el("p", { class: "error", id: `${id}-fault`, role: "alert" });
  const input = el("input", { id, class: "field", spellcheck: "false", ...attributes });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    fault.textContent = await submit(input).then(() => "", problem);
    set(input, { "aria-invalid": Boolean(fault.textContent), "aria-describedby": fault.id });
  }
  const send = el("button", { class: "button" }, action);
  // The browser's own complaints are in its language, which may not be the player's.
  const form = { onsubmit, novalidate: true };
  return el("form", form, el("label", { for: id }, label), input, send, fault);
}
