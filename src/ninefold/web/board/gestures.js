// Pointers and keys, read as cells and digits.
/** @import { Cell } from "../game/types.js" */
/** @import { BoardView } from "./board.js" */
import { cellAt, columnOf } from "../game/grid.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell, adding: boolean) => void} click `adding` is true with Shift, Ctrl or ⌘.
 * @property {(cells: Cell[], adding: boolean) => void} [drag] Told all the cells crossed so far.
 */

/** @param {MouseEvent | KeyboardEvent} event */
export const isAdding = (event) => event.shiftKey || event.ctrlKey || event.metaKey;

/** A finger drags, rather than scrolls, only on a board with the class "draggable".
 * @type {(board: BoardView, gestures: Gestures) => void} */
export function listen({ grid, cells }, { click, drag }) {
  /** @type {Cell[]} */
  let crossed = [];
  let start = { x: 0, y: 0 };
  /** @param {Event} event */
  const targetOf = (event) => cells.findIndex((cell) => event.composedPath().includes(cell));

  grid.addEventListener("pointerdown", (event) => {
    start = event;
    crossed = [targetOf(event)].filter((cell) => cell >= 0);
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1 || !crossed.length || !grid.closest(".draggable")) return;
    const { left, top, width } = grid.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => (9 * at) / width);
    // Only a cell's middle counts, so that a diagonal stroke misses the cells beside it.
    if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > 0.5) return;
    const cell = cellAt(0, Math.floor(y), Math.floor(x));
    if (cell < 0 || crossed.includes(cell)) return;
    crossed = [...crossed, cell];
    drag?.(crossed, isAdding(event));
  });
  // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => {
    const { clientX, clientY } = event.touches[0];
    const hasMoved = crossed.length > 1 || Math.hypot(clientX - start.x, clientY - start.y) > 10;
    const isStroke = hasMoved && event.touches.length === 1;
    if (isStroke && event.cancelable && grid.closest(".draggable")) event.preventDefault();
  });
  grid.addEventListener("click", (event) => {
    const wasDrag = event.detail > 0 && crossed.length > 1;
    // A press that slips into the next cell still counts, for the cell where it began.
    const cell = targetOf(event) < 0 ? crossed[0] : targetOf(event);
    crossed = [];
    if (!wasDrag && cell !== undefined) click(cell, isAdding(event));
  });
}

/** The digit of a key on any layout, with NumLock on or off; 0 erases.
 * @type {(event: KeyboardEvent) => number | undefined} */
export function digitOf({ code, key, isComposing, keyCode }) {
  if (isComposing || keyCode === 229) return undefined;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  if (digit) return Number(digit);
  return key === "Backspace" || key === "Delete" ? 0 : undefined;
}

/** Where an arrow, Home or End leads. Arrows wrap round. Ask `digitOf` first.
 * @type {(event: KeyboardEvent, cell: Cell) => Cell | undefined} */
export function cellAfter({ key, ctrlKey }, cell) {
  const first = cell - columnOf(cell);
  return {
    ArrowUp: (cell + 72) % 81,
    ArrowDown: (cell + 9) % 81,
    ArrowLeft: first + ((cell + 8) % 9),
    ArrowRight: first + ((cell + 1) % 9),
    Home: ctrlKey ? 0 : first,
    End: ctrlKey ? 80 : first + 8,
  }[key];
}
