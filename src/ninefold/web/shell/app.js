// What the board and the other screens share.
/** @import { Kind } from "../saves/stock.js" */
import { el } from "../ui/dom.js";

/** Holds whichever screen is on show. */
export const app = el("div", { class: "app" });
document.body.prepend(app);

/** What a player who has no game is dealt.
 * @type {Kind} */
export const FIRST_KIND = { variant: "classic", level: "easy" };
