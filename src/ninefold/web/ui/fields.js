// Form controls.
import { el, needStyle } from "./dom.js";

needStyle("ui/fields.css");

let groups = 0;

/** A row of radio buttons, of which one is chosen. `options` maps values to labels.
 * @type {<T extends string>(label: string, options: [T, string][], chosen: T, onchange: (value: T) => unknown) => HTMLElement} */
export function segmented(label, options, chosen, onchange) {
  const name = `choice-${++groups}`;
  const radios = options.map(([value, text]) => {
    const radio = { type: "radio", name, value, checked: value === chosen };
    return el("label", {}, el("input", { ...radio, onchange: () => onchange(value) }), text);
  });
  return el("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...radios);
}

/** @type {(label: string, checked: boolean, onchange: (on: boolean) => unknown) => HTMLElement} */
export function toggle(label, checked, onchange) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onchange(box.checked));
  return el("label", { class: "toggle" }, el("span", {}, label), box);
}
