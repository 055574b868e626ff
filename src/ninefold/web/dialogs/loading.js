// Dialogs are loaded when first needed, so that the first board does not wait for them.
import { loadStyle, styled } from "../ui/dom.js";
import { loadWords } from "../ui/words.js";

const DIALOGS = {
  menu: () => import("./menu.js"),
  mode: () => import("./mode.js"),
  options: () => import("./options.js"),
  keys: () => import("./keys.js"),
  solved: () => import("./solved.js"),
};

/** @typedef {keyof typeof DIALOGS} Name */

/** @param {Name} name */
export async function load(name) {
  const [dialog] = await Promise.all([
    styled(DIALOGS[name]()),
    loadStyle("dialogs/dialogs.css"),
    name === "solved" && loadStyle("dialogs/solved.css"),
    loadWords("dialogs", "screens"),
  ]);
  return dialog;
}

/** @type {Set<Name>} */
const prepared = new Set();

/** Loads a dialog ahead of time, so that it opens at once even if the server has gone by then.
 * @param {Name} name */
export function prepare(name) {
  if (!prepared.has(name)) load(name).catch(() => {});
  prepared.add(name);
}
