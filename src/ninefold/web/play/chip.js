// One of a cage's combinations, which a press strikes out.
import { button } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @type {(digits: string, state: {fits: boolean, struck: boolean}, strike: () => void) => HTMLElement} */
export const chip = (digits, { fits, struck }, strike) =>
  button(digits, strike, {
    class: "chip",
    "aria-pressed": struck,
    "aria-description": say(fits ? "game.strike_out" : "game.ruled_out"),
    "data-ruled-out": !fits,
  });
