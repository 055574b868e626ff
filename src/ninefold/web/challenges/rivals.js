// The dialog behind the race bar: whom to race, if anyone, and the way to the table.
/** @import { Dealt } from "../game/types.js" */
/** @import { Line } from "./types.js" */
import { challengeOf } from "../saves/challenge.js";
import { attempt } from "../shell/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { el, icon } from "../ui/dom.js";
import { toggle } from "../ui/fields.js";
import { say, timeText } from "../ui/words.js";
import { choices, choose } from "./membership.js";
import { addressOf, nameOf } from "./table.js";

/** `onchange` is given the new rival, or nothing if racing was switched on or off.
 * @type {(id: string, dealt: Dealt, rivals: Line[], onchange: (line?: Line) => Promise<void>) => void} */
export function chooseRival(id, dealt, rivals, onchange) {
  if (document.querySelector("dialog.rivals")) return;
  const { rival, help } = challengeOf(dealt) ?? {};
  const options = rivals.map((line) =>
    el(
      "option",
      { selected: line.number === rival?.number },
      `${timeText(line.score_ms ?? 0)} · ${nameOf(line)}`,
    ),
  );
  const list = el("select", { "aria-label": say("challenge.rival") }, ...options);
  list.addEventListener("change", () => attempt(() => onchange(rivals[list.selectedIndex])));

  /** @param {boolean} races */
  function setRacing(races) {
    choose({ races });
    list.disabled = !races;
    attempt(() => onchange(races ? rivals[list.selectedIndex] : undefined));
  }
  list.disabled = !choices().races;
  const table = { class: "button primary", href: addressOf(id) };
  const dialog = openDialog(
    say("challenge.title"),
    help === false && el("p", {}, say("challenge.help_is_off")),
    toggle(say("challenge.race"), choices().races, setRacing),
    rivals.length > 0 && list,
    el("p", { class: "muted" }, say(rival ? "challenge.about_race" : "challenge.race_later")),
    el("div", { class: "actions" }, el("a", table, icon("table"), say("challenge.to_table"))),
  );
  dialog.classList.add("rivals");
}
