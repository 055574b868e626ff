// One cell on the page. It touches only what has changed, since laying out notes is the dearest
// part of a move.
/** @import { Cage, Cell, Mask } from "../game/types.js" */
import { bit, boxOf, DIGITS, digitsOf } from "../game/grid.js";
import { el, set } from "../ui/dom.js";
import { cellName, say } from "../ui/words.js";

/**
 * @typedef {Record<"digit" | "notes" | "centre" | "lit" | "colour", number>
 *   & Record<"given" | "wrong" | "clashing" | "shaded" | "selected" | "cursor" | "concealed", boolean>
 *   & {cage: Cage | undefined, remark: string}} Content
 */

export class CellView {
  /** @type {Partial<Content>} */
  #shown = {};
  #sum = el("span", { class: "sum" });
  #digit = el("span", { class: "digit" });
  #notes = new SmallDigits("notes");
  #centre = new SmallDigits("centre");

  /** @param {Cell} cell @param {{interactive: boolean, lockGivens: boolean}} options */
  constructor(cell, options) {
    this.cell = cell;
    this.options = options;
    const role = options.interactive ? "gridcell" : null;
    this.element = el("div", { class: "cell", role, "data-odd": boxOf(cell) % 2 > 0 });
  }

  forget() {
    this.#shown = {};
  }

  /** @param {Content} content */
  show(content) {
    const [before, element] = [this.#shown, this.element];
    /** @param {keyof Content} name */
    const differs = (name) => before[name] !== content[name];
    if (!(/** @type {(keyof Content)[]} */ (Object.keys(content)).some(differs))) return;
    /** @param {(keyof Content)[]} names */
    const changed = (...names) => names.some(differs);
    const { digit, notes, centre, lit, cage, given, selected } = content;
    this.#shown = content;

    if (changed("cage", "concealed")) {
      const isFirst = cage && Math.min(...cage[1]) === this.cell;
      write(element, this.#sum, isFirst ? `${cage[0] || "?"}` : "");
    }
    if (changed("digit")) write(element, this.#digit, digit ? `${digit}` : "");
    if (changed("notes", "centre", "lit")) {
      this.#notes.show(element, notes, lit);
      this.#centre.show(element, centre, lit);
      this.#notes.element.classList.toggle("apart", centre > 0);
    }
    for (const flag of /** @type {const} */ ([
      "given",
      "wrong",
      "clashing",
      "shaded",
      "selected",
    ])) {
      if (changed(flag)) element.toggleAttribute(`data-${flag}`, content[flag]);
    }
    if (changed("digit", "lit", "colour")) {
      set(element, { "data-lit": digit > 0 && lit > 0, "data-colour": content.colour || null });
    }
    if (!this.options.interactive) return;
    if (changed("selected", "cursor", "given")) {
      const readonly = (given && this.options.lockGivens) || null;
      set(element, {
        "aria-selected": selected,
        "aria-readonly": readonly,
        tabindex: content.cursor ? 0 : -1,
      });
    }
    if (
      changed("digit", "given", "wrong", "notes", "centre", "colour", "cage", "remark", "concealed")
    ) {
      element.ariaLabel = describe(this.cell, content);
    }
  }
}

/** @type {(parent: HTMLElement, part: HTMLElement, text: string) => void} */
function write(parent, part, text) {
  part.textContent = text;
  if (!text) part.remove();
  else if (!part.parentNode) parent.append(part);
}

class SmallDigits {
  /** @type {HTMLElement[]} */
  #spans = [];
  #mask = 0;
  #lit = 0;

  /** @param {string} kind */
  constructor(kind) {
    this.element = el("span", { class: kind });
    this.hasPlaces = kind === "notes";
  }

  /** @param {HTMLElement} parent @param {Mask} mask @param {Mask} lit */
  show(parent, mask, lit) {
    const { element } = this;
    const touched = (mask ^ this.#mask) | ((lit ^ this.#lit) & mask);
    this.#lit = lit;
    if (!touched) return;
    /** @type {HTMLElement | null} */
    let next = null;
    for (const digit of DIGITS.toReversed()) {
      if (mask & bit(digit)) {
        const span = this.#span(digit);
        if (!(this.#mask & bit(digit))) element.insertBefore(span, next);
        if (touched & bit(digit)) span.toggleAttribute("data-lit", bit(digit) === lit);
        next = span;
      } else if (touched & bit(digit)) this.#spans[digit].remove();
    }
    this.#mask = mask;
    if (!this.hasPlaces) element.style.setProperty("--count", `${element.childElementCount}`);
    if (!mask) element.remove();
    else if (!element.parentNode) parent.append(element);
  }

  /** @param {number} digit */
  #span(digit) {
    if (!this.#spans[digit]) {
      this.#spans[digit] = el("span", { "data-note": true }, `${digit}`);
      if (this.hasPlaces) this.#spans[digit].style.gridArea = `n${digit}`;
    }
    return this.#spans[digit];
  }
}

/** @type {(cell: Cell, content: Content) => string} */
function describe(cell, { digit, given, notes, centre, colour, wrong, cage, remark, concealed }) {
  if (concealed) return cellName(cell);
  const parts = [
    cellName(cell),
    digit || say("game.cell_empty"),
    given && say("game.cell_given"),
    wrong && say("game.cell_wrong"),
    notes && say("game.cell_notes", { digits: digitsOf(notes).join(" ") }),
    centre && say("game.cell_centre", { digits: digitsOf(centre).join(" ") }),
    colour && say("game.cell_colour", { colour: say(`game.colour_${colour}`) }),
    cage && say("game.cell_cage", { sum: cage[0] || "?", count: cage[1].length }),
    remark,
  ];
  return parts.filter(Boolean).join(", ");
}
