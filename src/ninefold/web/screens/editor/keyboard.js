// What a key does in the editor.
/** @import { Desk } from "./editing.js" */
import { cellAfter, digitOf } from "../../board/gestures.js";
import { erase, pick, stroke, tap, type } from "./editing.js";

/** -1 for Undo, 1 for Redo and 0 for any other key.
 * @param {KeyboardEvent} event */
export function stepOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (!(ctrlKey || metaKey) || !["Z", "Y"].includes(letter)) return 0;
  return letter === "Z" && !shiftKey ? -1 : 1;
}

/** The desk after a key, or undefined if the key is not ours.
 * @type {(desk: Desk, event: KeyboardEvent, onBoard: boolean) => Desk | undefined} */
export function afterKey(desk, event, onBoard) {
  const { key } = event;
  if (key === "Backspace" || key === "Delete") return erase(desk, key === "Backspace");
  if (key === "Escape") return pick(desk, []);
  const digit = key === "." && desk.tool === "givens" ? 0 : digitOf(event);
  if (digit !== undefined) {
    return event.ctrlKey || event.metaKey || event.altKey ? undefined : type(desk, digit);
  }
  if (!onBoard || event.altKey) return undefined;
  if (key === " ") return desk.tool === "givens" ? type(desk, 0) : tap(desk, desk.cursor);
  if (key === "Enter") return pick(desk, []);
  const next = cellAfter(event, desk.cursor);
  if (next === undefined) return undefined;
  const isPicking = event.shiftKey && key.startsWith("Arrow");
  return { ...(isPicking ? stroke(desk, [desk.cursor, next], false) : desk), cursor: next };
}
