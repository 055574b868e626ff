// The buttons round the board.
/** @import { State } from "../game/state.js" */
/** @import { Command } from "./commands.js" */
/** @import { GameView } from "./view.js" */
import { score } from "../game/game.js";
import { remembering } from "../game/remember.js";
import { button, el, icon, iconButton, set, setText } from "../ui/dom.js";
import { gameName, say, timeText } from "../ui/words.js";
import { HINT_PRICE, isAvailable, perform } from "./commands.js";
import { session } from "./current.js";
import { createKeypad } from "./keypad.js";

/** @type {Command[]} */
const EXPERT_TOOLS = ["centre", "colour", "several", "fill", "checkpoint", "toCheckpoint"];

/** Commands that have nothing to do just now.
 * @type {(state: State) => Partial<Record<Command, boolean>>} */
const idleIn = ({ game }) => ({
  undo: !game.past,
  redo: !game.future,
  pause: Boolean(game.finishedAt),
  toCheckpoint: !game.board.checkpoint,
});

/** @type {(state: State) => Partial<Record<Command, boolean>>} */
const pressedIn = ({ game, hand }) => ({
  pause: game.paused,
  ownCage: hand.sum !== null,
  centre: hand.pen === "centre",
  colour: hand.pen === "colour",
  several: hand.several,
});

/** Makes the controls, and gives them with the functions that bring them up to date. */
export function createControls() {
  /** @type {Map<Command, (off: boolean, pressed: boolean | undefined) => unknown>} */
  const buttonStates = new Map();
  /** @type {(command: Command, kind?: string) => HTMLButtonElement} */
  function control(command, kind) {
    const [label, run] = [say(`game.${command}`), () => perform(command)];
    const element = kind
      ? button(label, run, { icon: command, class: kind, title: label })
      : iconButton(label, command, run);
    // Not `disabled`, which would drop the focus in the middle of a run of Undos.
    buttonStates.set(
      command,
      remembering((off, pressed) =>
        set(element, { "aria-disabled": off, "aria-pressed": pressed }),
      ),
    );
    return element;
  }
  /** @param {Command} command */
  const paidTool = (command) =>
    set(
      control(command, "tool"),
      { "aria-description": say("game.costs_hint"), title: say("game.costs_hint") },
      el("small", { "aria-hidden": true }, HINT_PRICE),
    );

  const keypad = createKeypad(session);
  const title = el("h1");
  const mistakes = el("p", { class: "mistakes" });
  const time = el("span", { class: "time", role: "timer" });
  const pause = control("pause");
  const cage = set(control("ownCage", "tool"), { title: say("game.cage_about") });
  const expert = el(
    "div",
    { class: "expert" },
    ...EXPERT_TOOLS.map((each) => control(each, "tool")),
  );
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
      keypad.notes,
      keypad.erase,
      cage,
      paidTool("hint"),
      paidTool("explain"),
    ),
    expert,
    pad: keypad.pad,
  };

  const showSetting = remembering(
    /** @param {State["game"]["dealt"]} dealt @param {State["options"]} options */
    (dealt, options) => {
      const name = gameName(dealt);
      setText(title, name);
      title.style.setProperty("--letters", `${name.length}`);
      set(cage, { hidden: !dealt.puzzle.cages.length });
      set(time, { hidden: !options.showClock });
      set(expert, { hidden: !options.expert });
    },
  );
  const showPaused = remembering((/** @type {boolean} */ paused) =>
    pause.firstChild?.replaceWith(icon(paused ? "play" : "pause")),
  );

  /** @param {State} state */
  const showTime = ({ game }) => setText(time, timeText(score(game)));

  /** @type {(state: State, view: GameView) => void} */
  function show(state, view) {
    const { game, options } = state;
    const showsMistakes = options.showMistakes || game.finishedAt;
    showSetting(game.dealt, options);
    setText(mistakes, showsMistakes ? `${say("game.mistakes")}: ${game.mistakes}` : "");
    showTime(state);
    showPaused(game.paused);
    const [idle, pressed] = [idleIn(state), pressedIn(state)];
    for (const [command, showButton] of buttonStates) {
      showButton(!isAvailable(command) || Boolean(idle[command]), pressed[command]);
    }
    keypad.show(state, view);
  }
  return { parts, show, showTime };
}
