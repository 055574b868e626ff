// The notes of a whole board, painted on one canvas. As elements, the 500 notes of a Killer cost
// more to lay out and paint than all the rest of a move. Screen readers get them from cell.js.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { Note } from "./pen.js" */
/** @import { Room } from "./places.js" */
import { bit, CELLS } from "../game/grid.js";
import { el } from "../ui/dom.js";
import { Pen } from "./pen.js";
import { placesOf } from "./places.js";

const PRINT_RATIO = 4;

/** The canvases that are on the page. Unlike text, they must be told when their look changes.
 * @type {Set<NotesView>} */
const onPage = new Set();
let isPrinting = false;

function repaintAll() {
  for (const notes of onPage) notes.repaint();
}

/** How far the player has pinched in, in whole steps so that one gesture repaints only a few times. */
const pinch = () => Math.ceil((visualViewport?.scale ?? 1) - 0.1) || 1;
let lastPinch = pinch();

new MutationObserver(repaintAll).observe(document.documentElement, {
  attributeFilter: ["data-theme", "data-scheme"],
});
for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
  matchMedia(query).addEventListener("change", repaintAll);
}
visualViewport?.addEventListener("resize", () => {
  if (pinch() !== lastPinch) repaintAll();
  lastPinch = pinch();
});
for (const name of ["beforeprint", "afterprint"]) {
  addEventListener(name, () => {
    isPrinting = name === "beforeprint";
    repaintAll();
  });
}
/** Zooming, or moving to another screen, changes the ratio. A query can only watch one value. */
function watchPixelRatio() {
  repaintAll();
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchPixelRatio, { once: true });
}
watchPixelRatio();

export class NotesView {
  element = el("canvas", { class: "notes", width: 0, height: 0, "aria-hidden": true });
  /** What each cell shows. Its notes are laid out when it is painted.
   * @type {{corner: Mask, centre: Mask, notes: Note[]}[]} */
  #cells = CELLS.map(() => ({ corner: 0, centre: 0, notes: [] }));
  /** @type {Room[]} */
  #rooms = [];
  #style = { large: false, isKiller: false };
  #lit = 0;
  /** In CSS pixels; 0 while the board is off the page. */
  #width = 0;
  /** In the screen's pixels, as the browser rounded it; 0 in Safari, which does not say. */
  #snappedWidth = 0;
  /** A board gets pixels only once it has a note, so a page of diagrams costs no memory.
   * @type {Pen | undefined} */
  #pen;

  constructor() {
    new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      this.#width = contentRect.width;
      this.#snappedWidth = devicePixelContentBoxSize?.[0].inlineSize ?? 0;
      if (this.#width) onPage.add(this);
      else onPage.delete(this);
      this.repaint();
    }).observe(this.element);
    // A phone may throw a canvas's pixels away while the tab is hidden.
    this.element.addEventListener("contextrestored", () => this.repaint());
  }

  /** @param {Room[]} rooms One for each cell. @param {{large: boolean, isKiller: boolean}} style */
  arrange(rooms, style) {
    this.#rooms = rooms;
    this.#style = style;
    this.repaint();
  }

  /** Paints only the cells whose notes have changed, and the notes that light up or go out.
   * @param {Mask[]} corners @param {Mask[]} centres @param {number} lit @param {Cell[]} hidden */
  show(corners, centres, lit, hidden) {
    const relit = bit(lit) ^ bit(this.#lit);
    const pen = this.#pen;
    /** @type {Note[]} */
    const toWrite = [];
    this.#lit = lit;
    for (const cell of CELLS) {
      const shown = this.#cells[cell];
      const isHidden = hidden.includes(cell);
      const corner = isHidden ? 0 : (corners[cell] ?? 0);
      const centre = isHidden ? 0 : (centres[cell] ?? 0);
      if (corner !== shown.corner || centre !== shown.centre) {
        shown.corner = corner;
        shown.centre = centre;
        pen?.eraseCell(cell);
        if (pen) toWrite.push(...this.#layOut(pen, cell));
      } else if (pen && (corner | centre) & relit) {
        for (const note of shown.notes) {
          if (!(bit(note.digit) & relit)) continue;
          pen.erase(note);
          toWrite.push(note);
        }
      }
    }
    if (pen) pen.write(toWrite, lit);
    else this.repaint();
  }

  repaint() {
    const hasNotes = this.#cells.some(({ corner, centre }) => corner | centre);
    if (!this.#width || !hasNotes) {
      if (this.#pen) this.element.width = this.element.height = 0;
      this.#pen = undefined;
      return;
    }
    const pen = new Pen(this.element, {
      pixels: this.#pixels(),
      largestSize: this.#largestSize(),
      isPrinting,
    });
    this.#pen = pen;
    pen.write(
      CELLS.flatMap((cell) => this.#layOut(pen, cell)),
      this.#lit,
    );
  }

  /** At a ratio such as 2.625 the board's width may round either way, and a canvas that is one
   * pixel out is stretched and blurred. */
  #pixels() {
    if (isPrinting) return Math.round(this.#width * PRINT_RATIO);
    const exact = this.#width * devicePixelRatio;
    const isCurrent = Math.abs(this.#snappedWidth - exact) <= 1;
    return (isCurrent ? this.#snappedWidth : Math.round(exact)) * pinch();
  }

  /** Small cells need all their room, but in big ones notes that filled it would rival the digits.
   * In a Killer they also stay near the size that fits under a sum, or the board looks patchy. */
  #largestSize() {
    if (this.#style.large) return Infinity;
    const fourPixels = (4 * 900) / this.#width;
    return Math.min(19 + fourPixels, this.#style.isKiller ? 28 : Infinity);
  }

  /** @param {Pen} pen @param {Cell} cell */
  #layOut(pen, cell) {
    const shown = this.#cells[cell];
    const places = placesOf(this.#rooms[cell], shown.corner, shown.centre);
    shown.notes = places.map((place) => pen.noteAt(cell, place));
    return shown.notes;
  }
}
