// One cell on the page: its digit, its highlights, and what a screen reader says of it.
/** @import { Cell, Mask } from "../game/types.js" */
import { boxOf, digitsOf } from "../game/grid.js";
import { el, set } from "../ui/dom.js";
import { cellName, say } from "../ui/words.js";

/** What can be true of a cell, each as one bit so that one comparison shows whether any changed.
 * All but `cursor` become attributes, such as `data-given`. */
export const STATE = {
  given: 1,
  wrong: 2,
  clashing: 4,
  shaded: 8,
  caged: 16,
  selected: 32,
  lit: 64,
  cursor: 128,
};
const ATTRIBUTES = Object.entries(STATE).filter(([name]) => name !== "cursor");
const SPOKEN_STATES = STATE.given | STATE.wrong;

/**
 * @typedef {object} Content
 * @property {number} digit
 * @property {Mask} notes
 * @property {Mask} centre
 * @property {number} colour
 * @property {number} state Bits of STATE.
 * @property {string} cages What is said of the cages that the cell is in.
 * @property {string} remark
 * @property {boolean} concealed
 */

export class CellView {
  /** @type {Content | undefined} */
  #shown;
  #text = new Text();

  /** @param {Cell} cell @param {{interactive: boolean, lockGivens: boolean}} options */
  constructor(cell, options) {
    this.cell = cell;
    this.options = options;
    const role = options.interactive ? "gridcell" : null;
    this.element = el(
      "div",
      { class: "cell", role, "data-odd": boxOf(cell) % 2 > 0 },
      el("span", { class: "digit" }, this.#text),
    );
  }

  /** Makes the next `show` write everything, as it must when cells get other names. */
  forget() {
    this.#shown = undefined;
  }

  /** Touches only what has changed.
   * @param {Content} content */
  show(content) {
    const before = this.#shown;
    const { digit, colour, state } = content;
    const flipped = before ? before.state ^ state : ~0;
    const isSame =
      before?.digit === digit &&
      before.notes === content.notes &&
      before.centre === content.centre &&
      before.colour === colour &&
      before.cages === content.cages &&
      before.remark === content.remark &&
      before.concealed === content.concealed;
    if (isSame && !flipped) return;
    this.#shown = content;

    if (before?.digit !== digit) this.#text.data = digit ? `${digit}` : "";
    if (before?.colour !== colour) set(this.element, { "data-colour": colour || null });
    if (flipped) this.#showState(state, flipped);
    if (this.options.interactive && (!isSame || flipped & SPOKEN_STATES)) {
      this.element.setAttribute("aria-label", describe(this.cell, content));
    }
  }

  /** @param {number} state @param {number} flipped The bits that have changed. */
  #showState(state, flipped) {
    for (const [name, bit] of ATTRIBUTES) {
      if (flipped & bit) this.element.toggleAttribute(`data-${name}`, (state & bit) > 0);
    }
    if (this.options.interactive && flipped & (STATE.selected | STATE.given | STATE.cursor)) {
      set(this.element, {
        "aria-selected": (state & STATE.selected) > 0,
        "aria-readonly": (this.options.lockGivens && (state & STATE.given) > 0) || null,
        tabindex: state & STATE.cursor ? 0 : -1,
      });
    }
  }
}

/** @type {(cell: Cell, content: Content) => string} */
function describe(cell, { digit, notes, centre, colour, state, cages, remark, concealed }) {
  if (concealed) return cellName(cell);
  const parts = [
    cellName(cell),
    digit || say("game.cell_empty"),
    state & STATE.given && say("game.cell_given"),
    state & STATE.wrong && say("game.cell_wrong"),
    notes && say("game.cell_notes", { digits: digitsOf(notes).join(" ") }),
    centre && say("game.cell_centre", { digits: digitsOf(centre).join(" ") }),
    colour && say("game.cell_colour", { colour: say(`game.colour_${colour}`) }),
    cages,
    remark,
  ];
  return parts.filter(Boolean).join(", ");
}
