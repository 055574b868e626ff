// The place of the keypad, which the coach or the editor of own cages may take for a while.
/** @import { View } from "../board/board.js" */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {AbortController} life Aborts when the panel closes, for whatever reason.
 * @property {View} [standIn] Shown on the board in place of the game.
 */

/** Fires "change". */
export const panelEvents = new EventTarget();

/** @type {Panel | null} */
let panel = null;

export const currentPanel = () => panel;

/** @param {Panel | null} next */
export function setPanel(next) {
  const last = panel;
  panel = next;
  if (last?.life !== next?.life) last?.life.abort();
  panelEvents.dispatchEvent(new Event("change"));
}

export const closePanel = () => setPanel(null);
