// The notes of a whole board, painted on one canvas. As elements, the 500 notes of a Killer cost
// more to lay out and paint than all the rest of a move. Screen readers get them from cell.js.
/** @import { Cell, Mask } from "../game/types.js" */
/** @import { Place, Room } from "./places.js" */
import { bit, CELLS, columnOf, rowOf } from "../game/grid.js";
import { el } from "../ui/dom.js";
import { placesOf } from "./places.js";

/** iOS refuses a canvas that is any larger. */
const MOST_PIXELS = 4096;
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
  /** What each cell shows. Its places are worked out when it is painted.
   * @type {{corner: Mask, centre: Mask, places: Place[]}[]} */
  #cells = CELLS.map(() => ({ corner: 0, centre: 0, places: [] }));
  /** @type {Room[]} */
  #rooms = [];
  #large = false;
  #lit = 0;
  /** In CSS pixels; 0 while the board is off the page. */
  #width = 0;
  /** A board gets pixels only once it has a note, so a page of diagrams costs no memory.
   * @type {Pen | undefined} */
  #pen;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      if (this.#width) onPage.add(this);
      else onPage.delete(this);
      this.repaint();
    }).observe(this.element);
    // A phone may throw a canvas's pixels away while the tab is hidden.
    this.element.addEventListener("contextrestored", () => this.repaint());
  }

  /** @param {Room[]} rooms One for each cell. @param {boolean} large */
  arrange(rooms, large) {
    this.#rooms = rooms;
    this.#large = large;
    this.repaint();
  }

  /** Paints only the cells whose notes have changed, and the notes that light up or go out.
   * @param {Mask[]} corners @param {Mask[]} centres @param {number} lit @param {Cell[]} hidden */
  show(corners, centres, lit, hidden) {
    const relit = bit(lit) ^ bit(this.#lit);
    const pen = this.#pen;
    this.#lit = lit;
    for (const cell of CELLS) {
      const shown = this.#cells[cell];
      const isHidden = hidden.includes(cell);
      const corner = isHidden ? 0 : (corners[cell] ?? 0);
      const centre = isHidden ? 0 : (centres[cell] ?? 0);
      if (corner !== shown.corner || centre !== shown.centre) {
        shown.corner = corner;
        shown.centre = centre;
        if (pen) this.#paint(pen, cell);
      } else if (pen && (corner | centre) & relit) {
        for (const place of shown.places) {
          if (bit(place.digit) & relit) pen.write(cell, place, place.digit === lit);
        }
      }
    }
    if (!pen) this.repaint();
  }

  repaint() {
    const hasNotes = this.#cells.some(({ corner, centre }) => corner | centre);
    if (!this.#width || !hasNotes) {
      if (this.#pen) this.element.width = this.element.height = 0;
      this.#pen = undefined;
      return;
    }
    this.#pen = new Pen(this.element, this.#width, this.#large);
    for (const cell of CELLS) this.#paint(this.#pen, cell);
  }

  /** @param {Pen} pen @param {Cell} cell */
  #paint(pen, cell) {
    const shown = this.#cells[cell];
    shown.places = placesOf(this.#rooms[cell], shown.corner, shown.centre);
    pen.clear(cell);
    for (const place of shown.places) pen.write(cell, place, place.digit === this.#lit);
  }
}

/** @typedef {{css: string, size: number, digitHeight: number}} Font In canvas pixels. */

/** Writes notes on a canvas, at its present size and in the present theme. */
class Pen {
  #context;
  /** Canvas pixels to a unit. */
  #scale;
  #largestSize;
  #inks;
  #family;
  /** By the size that was asked for.
   * @type {Map<number, Font>} */
  #fonts = new Map();
  /** @type {Font | undefined} */
  #font;

  /** Wipes the canvas.
   * @param {HTMLCanvasElement} canvas @param {number} width In CSS pixels. @param {boolean} large */
  constructor(canvas, width, large) {
    const ratio = isPrinting ? PRINT_RATIO : devicePixelRatio * pinch();
    canvas.width = canvas.height = Math.min(Math.round(width * ratio), MOST_PIXELS);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#context.textAlign = "center";
    this.#scale = canvas.width / 900;
    // Small cells need all their room. In big ones, notes that filled it would rival the digits.
    this.#largestSize = large ? Infinity : 19 + (4 * 900) / width;
    // board.css lends these properties to the inks, since only real properties resolve to colours.
    const style = getComputedStyle(canvas);
    this.#inks = {
      corner: style.color,
      centre: style.borderTopColor,
      lit: style.borderRightColor,
      behindLit: style.borderBottomColor,
    };
    // Paper is white, but a browser may print before it lets us read the styles for print.
    if (isPrinting) this.#inks = { corner: "#000", centre: "#000", lit: "#000", behindLit: "#ddd" };
    this.#family = style.fontFamily;
  }

  /** @param {Cell} cell */
  clear(cell) {
    this.#clearBox(cell, { left: 0, top: 0, width: 100, height: 100 });
  }

  /** @param {Cell} cell @param {Place} place @param {boolean} isLit */
  write(cell, place, isLit) {
    const context = this.#context;
    const inks = this.#inks;
    const { x, y, width, height } = this.#clearBox(cell, place);
    const { size, digitHeight } = this.#useFont(place);
    if (isLit) {
      const litWidth = Math.min(width, 2 * Math.round(size * 0.55) + (width % 2));
      const litHeight = Math.min(height, 2 * Math.round(size * 0.55) + (height % 2));
      context.fillStyle = inks.behindLit;
      context.beginPath();
      context.roundRect(
        x + (width - litWidth) / 2,
        y + (height - litHeight) / 2,
        litWidth,
        litHeight,
        size / 5,
      );
      context.fill();
    }
    context.fillStyle = isLit ? inks.lit : place.isCentre ? inks.centre : inks.corner;
    const baseline = Math.round(y + (height + digitHeight) / 2);
    context.fillText(`${place.digit}`, x + width / 2, baseline, width - 0.5);
  }

  /** Boxes are whole pixels, so that clearing one never touches the next.
   * @param {Cell} cell @param {Pick<Place, "left" | "top" | "width" | "height">} box */
  #clearBox(cell, box) {
    const left = 100 * columnOf(cell) + box.left;
    const top = 100 * rowOf(cell) + box.top;
    const x = Math.round(left * this.#scale);
    const y = Math.round(top * this.#scale);
    const width = Math.round((left + box.width) * this.#scale) - x;
    const height = Math.round((top + box.height) * this.#scale) - y;
    this.#context.clearRect(x, y, width, height);
    return { x, y, width, height };
  }

  /** Setting a font is slow, so it is done only when the last note had another.
   * @param {Place} place */
  #useFont(place) {
    const font = this.#fonts.get(place.size) ?? this.#fit(place);
    if (font !== this.#font) this.#context.font = font.css;
    this.#font = font;
    return font;
  }

  /** The largest font that leaves a pixel between lines. It is measured, because on a coarse screen
   * hinting can make a small digit a whole pixel taller.
   * @param {Place} place */
  #fit(place) {
    const room = Math.floor(place.height * this.#scale) - 1;
    for (let size = Math.min(place.size, this.#largestSize) * this.#scale; ; size -= 0.25) {
      const css = `500 ${size}px ${this.#family}`;
      this.#context.font = css;
      const digitHeight = this.#context.measureText("8").actualBoundingBoxAscent;
      if (digitHeight > room && size > 1) continue;
      this.#font = { css, size, digitHeight };
      this.#fonts.set(place.size, this.#font);
      return this.#font;
    }
  }
}
