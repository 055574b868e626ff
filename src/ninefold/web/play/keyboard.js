// What a key does on the play screen.
/** @import { BoardView } from "../board/board.js" */
/** @import { Pen } from "../game/entry.js" */
/** @import { Action } from "./actions.js" */
import { cellAfter, digitOf, isAdding } from "../board/gestures.js";
import { entry } from "../game/entry.js";
import { digitsIn } from "../game/game.js";
import { cageOf, HOUSES, housesOf } from "../game/grid.js";
import { select } from "../game/hand.js";
import { settings } from "../saves/settings.js";
import { announce } from "../ui/notices.js";
import { cellName, inPlace, say } from "../ui/words.js";
import { perform } from "./actions.js";
import { act, currentGame, hand, isPlaying } from "./current.js";
import { EXPERT_SHORTCUTS, READING, SHORTCUTS } from "./shortcuts.js";

/** @type {(event: KeyboardEvent, board: BoardView) => void} */
export function onKey(event, board) {
  const target = /** @type {HTMLElement} */ (event.target);
  const onBoard = board.grid.contains(target);
  if (event.defaultPrevented || event.isComposing || event.keyCode === 229) return;
  if (
    document.querySelector("dialog[open]") ||
    !(onBoard || settings.keysAnywhere || event.key === "Escape")
  )
    return;
  const onControl = target.matches("button, a");
  if (onControl && [" ", "Enter"].includes(event.key)) return;
  const handled =
    (isPlaying() && (writeDigit(event) || moveCursor(event, board) || readOut(event))) ||
    shortcut(event);
  if (!handled && onBoard && [" ", "Enter"].includes(event.key)) target.click();
  else if (!handled) return;
  event.preventDefault();
}

/** Shift writes a note, unless the layout needs it for the digit, as AZERTY does. Windows hides
 * Shift on the numpad, and sends that key's other meaning in spite of NumLock.
 * @type {(event: KeyboardEvent) => Pen | undefined} */
function penFor(event) {
  const { code, key, shiftKey, altKey } = event;
  const typesDigit = /^\d$/.test(key);
  const isAltGraph = event.getModifierState("AltGraph") || (altKey && event.ctrlKey);
  if (isAltGraph) return hand.pen;
  if (altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return settings.expert ? (shiftKey && !typesDigit ? "colour" : "centre") : undefined;
  }
  const hiddenShift = code.startsWith("Numpad") && event.getModifierState("NumLock");
  return (shiftKey || hiddenShift) && !typesDigit ? "corner" : hand.pen;
}

/** @param {KeyboardEvent} event */
function writeDigit(event) {
  const digit = digitOf(event);
  const pen = penFor(event);
  // Ctrl+0 is the browser's, for resetting the zoom.
  if (digit === undefined || !pen || (event.key === "0" && (event.ctrlKey || event.metaKey)))
    return false;
  if (!event.repeat) act({ move: entry(currentGame(), hand.selected, digit, pen) });
  return true;
}

/** @type {(event: KeyboardEvent, board: BoardView) => boolean} */
function moveCursor(event, board) {
  const next = cellAfter(event, hand.cursor);
  if (next === undefined || event.altKey || /** @type {Element} */ (event.target).closest(".panel"))
    return false;
  const isFirstPress = !hand.selected.length && !board.grid.contains(document.activeElement);
  const cell = isFirstPress && event.key.startsWith("Arrow") ? hand.cursor : next;
  const adds =
    settings.expert && (hand.several || (isAdding(event) && event.key.startsWith("Arrow")));
  act({ hand: select(hand, adds ? [...hand.selected, cell] : [cell]) });
  board.cells[cell].focus();
  return true;
}

/** A letter is what the key types if that is Latin, and otherwise where the key is.
 * @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  const letter = /^[a-z]$/i.exec(key)?.[0] ?? (/^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1]);
  const name = letter ? letter.toUpperCase() : key.replace(" ", "Space");
  if (altKey) return "";
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const known = [SHORTCUTS, settings.expert ? EXPERT_SHORTCUTS : {}].flatMap(Object.entries);
  const [action] = known.find(([, keys]) => keys.includes(nameOf(event))) ?? [];
  const mayRepeat = action === "undo" || action === "redo";
  if (action && (mayRepeat || !event.repeat)) perform(/** @type {Action} */ (action));
  return Boolean(action);
}

/** @param {KeyboardEvent} event */
function readOut(event) {
  const which = Object.values(READING).indexOf(nameOf(event));
  const { puzzle } = currentGame().dealt;
  const place = [...housesOf(hand.cursor), puzzle.cages[cageOf(puzzle, hand.cursor)]][which];
  if (place === undefined) return false;
  const digits = digitsIn(currentGame());
  const cells = typeof place === "number" ? HOUSES[place] : place[1];
  const contents = cells.map(
    (cell) => `${cellName(cell)} ${digits[cell] || say("game.cell_empty")}`,
  );
  announce(say("game.reading", { place: inPlace(place), cells: contents.join(", ") }));
  return true;
}
