// A month of daily puzzles. It is one tab stop, and the arrow keys move between days.
/** @import { Variant } from "../../game/types.js" */
import { VARIANTS } from "../../game/grid.js";
import { el, icon, iconButton, set } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { addDays, dayText, today, weekday, within } from "../records/days.js";
import { fill } from "../records/parts.js";
import { VARIANT_ICONS } from "./solved.js";

/** @typedef {{name: "new" | "started" | "solved", time?: number, resumes?: boolean}} State */
/** @typedef {(variant: Variant, day: string) => State} StateOf */

const WEEK = [0, 1, 2, 3, 4, 5, 6];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/** Round for a classic and square for a Killer; empty, half full or full.
 * @type {(variant: Variant, state: State["name"]) => HTMLElement} */
export const mark = (variant, state) =>
  el("span", { class: `day-mark ${variant} is-${state}` }, icon(VARIANT_ICONS[variant]));

/** What the shapes mean, and then their filling. */
function legend() {
  const shapes = VARIANTS.map((name) => el("li", {}, mark(name, "solved"), say(`common.${name}`)));
  const fillings = /** @type {const} */ (["new", "started", "solved"]).map((state) =>
    el("li", {}, ...VARIANTS.map((name) => mark(name, state)), say(`daily.${state}`)),
  );
  return el(
    "div",
    { class: "muted legend", role: "group", "aria-label": say("daily.legend") },
    el("ul", {}, ...shapes),
    el("ul", {}, ...fillings),
  );
}

/** @type {(start: string, first: string, stateOf: StateOf, choose: (day: string) => void) => HTMLElement} */
export function monthView(start, first, stateOf, choose) {
  let chosen = start;
  const heading = el("h2", { id: "month", "aria-live": "polite" });
  const table = el("table", { "aria-labelledby": "month", onkeydown });
  const dayBefore = () => addDays(firstOfMonth(chosen), -1);
  const dayAfter = () => firstOfMonth(addDays(firstOfMonth(chosen), 31));
  /** @param {string} day */
  const isOpen = (day) => within(day, first, today()) === day;
  const back = iconButton(say("daily.previous_month"), "previous", () => select(dayBefore()));
  const on = iconButton(say("daily.next_month"), "next", () => select(dayAfter()));

  /** @param {string} day */
  function select(day) {
    if (!isOpen(day)) return;
    const hadFocus = table.contains(document.activeElement);
    chosen = day;
    draw();
    if (hadFocus) table.querySelector("button[tabindex='0']")?.closest("button")?.focus();
    choose(day);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    select(addDays(chosen, STEPS[event.key]));
  }
  /** @param {string} day */
  function cell(day) {
    if (firstOfMonth(day) !== firstOfMonth(chosen)) return el("td");
    const number = `${Number(day.slice(8))}`;
    if (!isOpen(day)) return el("td", {}, el("button", { type: "button", disabled: true }, number));
    const states = VARIANTS.map((variant) => ({ variant, state: stateOf(variant, day).name }));
    const spoken = states.map((s) => `${say(`common.${s.variant}`)}: ${say(`daily.${s.state}`)}`);
    const attributes = {
      type: "button",
      tabindex: day === chosen ? 0 : -1,
      "aria-pressed": day === chosen,
      "aria-current": day === today() ? "date" : null,
      "aria-label": [dayText(day), ...spoken].join(". "),
      onclick: () => select(day),
    };
    const marks = el("span", {}, ...states.map(({ variant, state }) => mark(variant, state)));
    return el("td", {}, el("button", attributes, number, marks));
  }
  function draw() {
    const monday = addDays(firstOfMonth(chosen), -weekday(firstOfMonth(chosen)));
    const names = WEEK.map((n) => dayText(addDays(monday, n), { weekday: "short" }));
    const weeks = [];
    for (let week = monday; week < dayAfter(); week = addDays(week, 7)) {
      weeks.push(el("tr", {}, ...WEEK.map((n) => cell(addDays(week, n)))));
    }
    const head = el("tr", {}, ...names.map((name) => el("th", { scope: "col" }, name)));
    fill(table, el("thead", {}, head), el("tbody", {}, ...weeks));
    heading.textContent = dayText(chosen, { month: "long", year: "numeric" });
    set(back, { "aria-disabled": !isOpen(dayBefore()) });
    set(on, { "aria-disabled": !isOpen(dayAfter()) });
  }
  draw();
  return el(
    "section",
    { class: "card month" },
    el("div", { class: "stepper" }, back, heading, on),
    table,
    legend(),
  );
}
