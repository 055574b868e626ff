// The buttons that write on a board: the nine digits, Notes and Erase.
/** @import { State } from "../game/state.js" */
/** @import { Session } from "./session.js" */
/** @import { GameView } from "./view.js" */
import { pressButton, togglePen } from "../game/actions.js";
import { isInPlay } from "../game/game.js";
import { DIGITS } from "../game/grid.js";
import { remembering } from "../game/remember.js";
import { button, el, set, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { say } from "../ui/words.js";

/** Changes what a digit writes, and says so.
 * @type {(session: Session, change: (state: State) => State) => void} */
export function changePen(session, change) {
  session.act(change);
  announce(say(`game.pen_${session.state.hand.pen}`));
}

/** @param {Session} session */
export function createKeypad(session) {
  /** @param {number} digit */
  const press = (digit) => () => session.act((state) => pressButton(state, digit));
  /** @param {string} name */
  const tool = (name) => ({ icon: name, class: "tool", title: say(`game.${name}`) });
  const toggleNotes = () =>
    isInPlay(session.state.game) && changePen(session, (state) => togglePen(state, "corner"));

  const notes = button(say("game.notes"), toggleNotes, tool("notes"));
  const erase = button(say("game.erase"), press(0), tool("erase"));
  const counts = DIGITS.map(() => el("small", { "aria-hidden": true }));
  const keys = DIGITS.map((digit, index) =>
    set(
      button(`${digit}`, press(digit), { class: "key", "data-colour": digit }),
      {},
      counts[index],
    ),
  );
  const pad = el("div", { class: "pad", role: "group", "aria-label": say("game.digits") }, ...keys);

  const showHand = remembering(
    /** @param {string} pen @param {number | null} armed @param {boolean} off */
    (pen, armed, off) => {
      set(pad, { "data-pen": pen });
      set(notes, { "aria-disabled": off, "aria-pressed": pen === "corner" });
      for (const [digit, key] of [erase, ...keys].entries()) {
        set(key, { "aria-disabled": off, "aria-pressed": armed === digit });
      }
    },
  );
  /** How many of a digit are missing; null while the game is paused. */
  const showCounts = DIGITS.map((_, index) =>
    remembering((/** @type {number | null} */ count) => {
      const description = count === null ? null : say("game.missing", { count });
      setText(counts[index], `${count ?? ""}`);
      set(keys[index], { "aria-description": description, "data-done": count === 0 });
    }),
  );

  /** @type {(state: State, view: GameView) => void} */
  function show({ game, hand }, { digits, wrong }) {
    showHand(hand.pen, hand.armed, !isInPlay(game) || hand.sum !== null);
    const placed = Array(10).fill(0);
    for (const digit of digits) placed[digit]++;
    for (const cell of wrong) placed[digits[cell]]--;
    for (const digit of DIGITS) {
      showCounts[digit - 1](game.paused ? null : Math.max(0, 9 - placed[digit]));
    }
  }
  return { pad, notes, erase, show };
}
