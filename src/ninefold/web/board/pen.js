// Writes notes on a canvas, at one size and in one theme. When either changes, take a new pen.
/** @import { Cell } from "../game/types.js" */
/** @import { Place } from "./places.js" */
import { columnOf, rowOf } from "../game/grid.js";

/** All three are in the canvas's pixels.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{css: string, size: number, digitHeight: number}} Font
 * @typedef {{digit: number, isCentre: boolean, box: Box, font: Font}} Note */

/** iOS refuses a canvas that is any larger. */
const MOST_PIXELS = 4096;
/** Paper is white, and a browser may print before it lets us read the styles for print. */
const PRINT_INKS = { corner: "#000", centre: "#000", lit: "#000", behindLit: "#ddd" };

export class Pen {
  #context;
  /** Canvas pixels to a unit, of which a cell has 100. */
  #scale;
  #largestSize;
  #inks;
  #family;
  /** By the size that was asked for.
   * @type {Map<number, Font>} */
  #fonts = new Map();

  /** Wipes the canvas, and makes it `pixels` wide. No note is larger than `largestSize` units.
   * @param {HTMLCanvasElement} canvas
   * @param {{pixels: number, largestSize: number, isPrinting: boolean}} options */
  constructor(canvas, { pixels, largestSize, isPrinting }) {
    canvas.width = canvas.height = Math.min(pixels, MOST_PIXELS);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#context.textAlign = "center";
    if (isPrinting) this.#printAsPicture();
    this.#scale = canvas.width / 900;
    this.#largestSize = largestSize;
    // board.css lends these properties to the inks, since only real properties resolve to colours.
    const style = getComputedStyle(canvas);
    const inks = {
      corner: style.color,
      centre: style.borderTopColor,
      lit: style.borderRightColor,
      behindLit: style.borderBottomColor,
    };
    this.#inks = isPrinting ? PRINT_INKS : inks;
    this.#family = style.fontFamily;
  }

  /** @param {Cell} cell @param {Place} place @returns {Note} */
  noteAt(cell, place) {
    const font = this.#fonts.get(place.size) ?? this.#fit(place);
    return { digit: place.digit, isCentre: place.isCentre, box: this.#boxOf(cell, place), font };
  }

  /** @param {{box: Box}} note */
  erase({ box }) {
    this.#context.clearRect(box.x, box.y, box.width, box.height);
  }

  /** @param {Cell} cell */
  eraseCell(cell) {
    this.erase({ box: this.#boxOf(cell, { left: 0, top: 0, width: 100, height: 100 }) });
  }

  /** Their boxes must be empty.
   * @param {Note[]} notes @param {number} lit The digit that is lit. */
  write(notes, lit) {
    if (!notes.length) return;
    const context = this.#context;
    const inks = this.#inks;
    context.fillStyle = inks.behindLit;
    for (const note of notes) if (note.digit === lit) this.#fillBehind(note);

    // Changing the font or the ink costs more than writing a digit, so like is written with like.
    /** @type {Map<string, Note[]>} */
    const byInk = new Map(Object.values(inks).map((ink) => [ink, []]));
    for (const note of notes) {
      byInk
        .get(note.digit === lit ? inks.lit : note.isCentre ? inks.centre : inks.corner)
        ?.push(note);
    }
    for (const font of new Set(notes.map((note) => note.font))) {
      context.font = font.css;
      for (const [ink, inked] of byInk) {
        if (inked.length) context.fillStyle = ink;
        for (const note of inked) if (note.font === font) this.#writeDigit(note);
      }
    }
  }

  /** Chrome prints a canvas that was drawn in one go by replaying its commands, which comes out
   * opaque and at the wrong size. Reading a pixel back breaks the drawing in two. */
  #printAsPicture() {
    this.#context.clearRect(0, 0, 1, 1);
    this.#context.getImageData(0, 0, 1, 1);
  }

  /** @param {Note} note */
  #writeDigit({ digit, box: { x, y, width, height }, font }) {
    const baseline = Math.round(y + (height + font.digitHeight) / 2);
    this.#context.fillText(`${digit}`, x + width / 2, baseline, width - 0.5);
  }

  /** A rounded square a little larger than the digit, as far as its box allows.
   * @param {Note} note */
  #fillBehind({ box: { x, y, width, height }, font: { size } }) {
    const across = Math.max(0, Math.round(width / 2 - 0.55 * size));
    const down = Math.max(0, Math.round(height / 2 - 0.55 * size));
    this.#context.beginPath();
    this.#context.roundRect(x + across, y + down, width - 2 * across, height - 2 * down, size / 5);
    this.#context.fill();
  }

  /** Boxes are whole pixels, so that erasing one never touches the next.
   * @param {Cell} cell @param {Pick<Place, "left" | "top" | "width" | "height">} place */
  #boxOf(cell, place) {
    const left = 100 * columnOf(cell) + place.left;
    const top = 100 * rowOf(cell) + place.top;
    const x = Math.round(left * this.#scale);
    const y = Math.round(top * this.#scale);
    const width = Math.round((left + place.width) * this.#scale) - x;
    const height = Math.round((top + place.height) * this.#scale) - y;
    return { x, y, width, height };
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
      const font = { css, size, digitHeight };
      this.#fonts.set(place.size, font);
      return font;
    }
  }
}
