// Small parts that the screens of challenges share.
/** @import { Heading } from "../../challenges/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { problem } from "../../shell/api.js";
import { el, set } from "../../ui/dom.js";
import { language, say } from "../../ui/words.js";

/** @type {(name: string, ...content: Child[]) => HTMLElement} */
export const card = (name, ...content) =>
  el(
    "section",
    { class: `card stack ${name}` },
    el("h2", {}, say(`challenge.card_${name}`)),
    ...content,
  );

/** In threes, as it is read out.
 * @param {string} code */
export const codeText = (code) => code.replace(/\d{3}(?=\d)/g, "$& ");

/** @param {string} moment */
export const dateText = (moment) =>
  new Date(moment).toLocaleDateString(language(), { day: "numeric", month: "long" });

/** What sets a challenge apart from one that is simply open.
 * @param {Heading} challenge */
export const termsOf = ({ status, help }) => [
  ...(status === "open" ? [] : [say(`challenge.status_${status}`)]),
  ...(help ? [] : [say("challenge.no_help")]),
];

/** @param {string} text */
export const badge = (text) => el("span", { class: "badge" }, text);

/** A form that is sent once at a time. If `submit` fails, the reason shows at its end.
 * @type {(submit: () => Promise<unknown>, ...content: Child[]) => HTMLFormElement} */
export function formOf(submit, ...content) {
  const fault = el("p", { class: "error", role: "alert" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.getAttribute("aria-busy") === "true") return;
    set(form, { "aria-busy": true });
    fault.textContent = "";
    fault.textContent = await submit().then(() => "", problem);
    set(form, { "aria-busy": false });
  }
  // The browser's own complaints are in its language, which may not be the player's.
  const form = el("form", { class: "stack", onsubmit, novalidate: true }, ...content, fault);
  return form;
}

/** @type {(label: string, field: HTMLElement) => HTMLElement} */
export const labelled = (label, field) =>
  el("label", { class: "labelled" }, el("span", {}, label), field);
