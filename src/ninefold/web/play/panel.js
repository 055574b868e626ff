// The place beside the board for the coach, and what it may show on the board meanwhile.
/** @import { View } from "../board/board.js" */
import { playEvents } from "./current.js";

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {AbortController} life
 * @property {View} [standIn] Shown in place of the game.
 */

/** @type {Panel | null} */
export let panel = null;

/** @param {Panel | null} next */
export function setPanel(next) {
  const last = panel;
  panel = next;
  if (last?.life !== next?.life) last?.life.abort();
  playEvents.dispatchEvent(new Event("change"));
}
