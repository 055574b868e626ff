// Parts that the Statistics, Ranking, Daily and Player screens share.
/** @import { Child } from "../../ui/dom.js" */
/** @import { Kind } from "./known.js" */
import { LEVELS, VARIANTS } from "../../game/grid.js";
import { currentGame, currentSlot } from "../../play/current.js";
import { playKind } from "../../play/start.js";
import { outboxEvents } from "../../saves/posting.js";
import { problem } from "../../shell/api.js";
import { attempt } from "../../shell/attempt.js";
import { button, el, icon, needStyle, set } from "../../ui/dom.js";
import { segmented } from "../../ui/fields.js";
import { kindName, language, say } from "../../ui/words.js";

needStyle("screens/records/parts.css");

/** @type {(parent: Element, ...children: Child[]) => void} */
export function fill(parent, ...children) {
  parent.replaceChildren();
  set(parent, {}, ...children);
}

/** @param {number} number */
export const numberText = (number) =>
  number.toLocaleString(language(), { maximumFractionDigits: 1 });

/** @type {(picture: string, text: string, action?: Child) => HTMLElement} */
export const emptyState = (picture, text, action) =>
  el("div", { class: "empty" }, icon(picture), el("p", {}, text), action);

/** @type {(error: unknown, retry: () => unknown) => HTMLElement} */
export const failure = (error, retry) =>
  set(emptyState("offline", problem(error), button(say("game.retry"), retry)), { role: "alert" });

/** Above figures that may be out of date.
 * @param {() => unknown} retry */
export const staleNote = (retry) =>
  el(
    "div",
    { class: "note", role: "status" },
    icon("offline"),
    el("p", {}, say("records.stale")),
    button(say("game.retry"), retry, { class: "button quiet" }),
  );

/** @param {Kind} kind */
export const playButton = (kind) =>
  button(say("records.play", { kind: kindName(kind) }), () => attempt(() => playKind(kind)), {
    class: "button primary",
  });

/** Runs loads for one region, of which only the latest may draw.
 * @param {HTMLElement} region */
export function loader(region) {
  let latest = 0;
  /** @type {<T>(work: Promise<T>, draw: (answer: T) => void, fail: (error: unknown) => void) => Promise<void>} */
  return async (work, draw, fail) => {
    const mine = ++latest;
    region.ariaBusy = "true";
    await work.then(
      (answer) => mine === latest && draw(answer),
      (error) => mine === latest && fail(error),
    );
    if (mine === latest) region.ariaBusy = "false";
  };
}

/** Calls `reload` when a waiting result is confirmed, or the connection returns.
 * @type {(reload: () => unknown, signal: AbortSignal) => void} */
export function keepFresh(reload, signal) {
  outboxEvents.addEventListener("change", reload, { signal });
  addEventListener("online", reload, { signal });
}

/** The kind that the address names, or else that of the game on the board.
 * @type {(query: URLSearchParams) => Kind} */
export function kindFrom(query) {
  const playing = currentSlot() ? currentGame().dealt : undefined;
  return {
    variant:
      VARIANTS.find((name) => name === query.get("variant")) ?? playing?.variant ?? "classic",
    level: LEVELS.find((name) => name === query.get("level")) ?? playing?.level ?? "easy",
    replay: query.get("replays") === "true",
  };
}

/** Puts a choice in the address, for reloading, Back and a change of language.
 * @param {Record<string, string | boolean>} choice */
export function keepInAddress(choice) {
  const named = Object.entries(choice).filter(([, value]) => value);
  const query = new URLSearchParams(named.map(([name, value]) => [name, `${value}`]));
  history.replaceState(history.state, "", `?${query}`);
}

/** @type {<T extends string>(names: readonly T[]) => [T, string][]} */
export const named = (names) => names.map((name) => [name, say(`common.${name}`)]);

/** Six levels would take two rows of buttons on a phone, so they go in a list.
 * @type {<T extends string>(options: [T, string][], chosen: T, choose: (value: T) => unknown) => HTMLElement} */
export function levelPicker(options, chosen, choose) {
  const list = el(
    "select",
    { class: "field", "aria-label": say("screens.level") },
    ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
  list.addEventListener("change", () => choose(options[list.selectedIndex][0]));
  return el("div", { class: "level-picker" }, list, icon("gameMode"));
}

/** @type {(kind: Kind, choose: (change: Partial<Kind>) => unknown) => HTMLElement} */
export const variantPicker = (kind, choose) =>
  segmented(say("screens.variant"), named(VARIANTS), kind.variant, (variant) =>
    choose({ variant }),
  );

/** @type {(kind: Kind, choose: (change: Partial<Kind>) => unknown) => HTMLElement} */
export const replayPicker = (kind, choose) =>
  segmented(
    say("records.attempts"),
    ["first_attempts", "replays"].map((name) => [name, say(`records.${name}`)]),
    kind.replay ? "replays" : "first_attempts",
    (name) => choose({ replay: name === "replays" }),
  );
