// The list of keys.
import { EXPERT_SHORTCUTS, READING, SHORTCUTS } from "../play/shortcuts.js";
import { openDialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @typedef {[message: string, keys: string[]][]} Rows */

/** @param {Rows} rows */
const list = (rows) =>
  el(
    "dl",
    { class: "keys" },
    ...rows.map(([message, keys]) =>
      el(
        "div",
        {},
        el("dt", {}, say(`game.${message}`)),
        el("dd", {}, ...keys.map((key) => el("kbd", {}, key))),
      ),
    ),
  );

export function show() {
  openDialog(
    say("game.keys"),
    list([
      ["key_move", ["← ↑ → ↓", "Home", "End"]],
      ["key_digit", ["1–9"]],
      ["key_note", ["Shift+1–9"]],
      ["erase", ["Delete", "Backspace", "0"]],
      ...Object.entries(SHORTCUTS),
    ]),
    el("h3", {}, say("game.screen_reader")),
    list(Object.entries(READING).map(([place, key]) => [`read_${place}`, [key]])),
    el("h3", {}, say("game.option_expert")),
    list([
      ["key_add", ["Shift+← ↑ → ↓"]],
      ["key_pick", ["Space", "Enter"]],
      ["key_centre", ["Ctrl+1–9"]],
      ["key_colour", ["Ctrl+Shift+1–9"]],
      ...Object.entries(EXPERT_SHORTCUTS),
    ]),
  );
}
