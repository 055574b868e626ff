// The buttons round the board.
/** @import { Action } from "./actions.js" */
/** @import { GameView } from "./view.js" */
import { boardOf, score } from "../game/game.js";
import { DIGITS } from "../game/grid.js";
import { pressButton } from "../game/hand.js";
import { settings } from "../saves/settings.js";
import { button, el, icon, iconButton, set, setText } from "../ui/dom.js";
import { gameName, say, timeText } from "../ui/words.js";
import { HINT_PRICE, isAvailable, perform } from "./actions.js";
import { act, currentGame, hand, isPlaying } from "./current.js";

/** @param {number} digit */
const press = (digit) => isPlaying() && act(pressButton(currentGame(), hand, digit));

/** Makes the controls, and gives them with the functions that bring them up to date. */
export function createControls() {
  /** @type {Map<Action, HTMLButtonElement>} */
  const buttons = new Map();
  /** @type {(action: Action, kind?: string) => HTMLButtonElement} */
  function control(action, kind) {
    const [label, run] = [say(`game.${action}`), () => perform(action)];
    const element = kind
      ? button(label, run, { icon: action, class: kind, title: label })
      : iconButton(label, action, run);
    buttons.set(action, element);
    return element;
  }
  /** @param {Action} action */
  const paidTool = (action) =>
    set(
      control(action, "tool"),
      { "aria-description": say("game.costs_hint"), title: say("game.costs_hint") },
      el("small", { "aria-hidden": true }, HINT_PRICE),
    );

  const title = el("h1");
  const mistakes = el("p", { class: "mistakes" });
  const time = el("span", { class: "time", role: "timer" });
  const pause = control("pause");
  const erase = button(say("game.erase"), () => press(0), { icon: "erase", class: "tool" });
  const counts = DIGITS.map(() => el("small", { "aria-hidden": true }));
  const keys = DIGITS.map((digit, index) =>
    set(
      button(`${digit}`, () => press(digit), { class: "key", "data-colour": digit }),
      {},
      counts[index],
    ),
  );
  /** @type {Action[]} */
  const expertActions = ["centre", "colour", "several", "fill", "checkpoint", "toCheckpoint"];
  const expert = el(
    "div",
    { class: "expert" },
    ...expertActions.map((action) => control(action, "tool")),
  );
  const pad = el("div", { class: "pad", role: "group", "aria-label": say("game.digits") }, ...keys);
  const parts = {
    bar: el(
      "div",
      { class: "bar" },
      control("menu"),
      el("div", { class: "kind" }, el("div", {}, title, control("gameMode", "mode"))),
      control("undo"),
      control("redo"),
    ),
    meta: el(
      "div",
      { class: "meta" },
      mistakes,
      el("div", { class: "clock" }, time, pause),
      el("div", {}, control("theme"), control("options")),
    ),
    tools: el(
      "div",
      { class: "tools" },
      control("notes", "tool"),
      erase,
      paidTool("hint"),
      paidTool("explain"),
    ),
    expert,
    pad,
  };

  const showTime = () => setText(time, timeText(score(currentGame())));

  /** @param {GameView} view */
  function show({ digits, wrong }) {
    const game = currentGame();
    setText(title, gameName(game.dealt));
    const tally =
      settings.showMistakes || game.finishedAt ? `${say("game.mistakes")}: ${game.mistakes}` : "";
    setText(mistakes, tally);
    set(time, { hidden: !settings.showClock });
    showTime();
    if (pause.ariaPressed !== `${game.paused}`)
      pause.firstChild?.replaceWith(icon(game.paused ? "play" : "pause"));
    set(expert, { hidden: !settings.expert });
    set(pad, { "data-pen": hand.pen });

    /** @type {Partial<Record<Action, unknown>>} */
    const idle = {
      undo: !game.position,
      redo: game.position === game.moves.length,
      pause: game.finishedAt,
      toCheckpoint: !boardOf(game).checkpoint,
    };
    /** @type {Partial<Record<Action, boolean>>} */
    const pressed = {
      pause: game.paused,
      notes: hand.pen === "corner",
      centre: hand.pen === "centre",
      colour: hand.pen === "colour",
      several: hand.several,
    };
    // Not `disabled`, which would drop the focus in the middle of a run of Undos.
    for (const [action, element] of buttons) {
      const off = !isAvailable(action) || Boolean(idle[action]);
      set(element, { "aria-disabled": off, "aria-pressed": pressed[action] });
    }
    for (const [digit, key] of [erase, ...keys].entries()) {
      set(key, { "aria-disabled": !isPlaying(), "aria-pressed": hand.armed === digit });
    }
    for (const [index, digit] of DIGITS.entries()) {
      const placed = digits.filter((held, cell) => held === digit && !wrong.includes(cell));
      const count = Math.max(0, 9 - placed.length);
      setText(counts[index], game.paused ? "" : `${count}`);
      const description = game.paused ? null : say("game.missing", { count });
      set(keys[index], { "aria-description": description, "data-done": !count && !game.paused });
    }
  }
  return { parts, show, showTime };
}
