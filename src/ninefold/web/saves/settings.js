// The player's options.
import { read, write } from "./storage.js";

export const THEMES = ["paper", "tiles", "glass", "frame"];

export const settings = {
  /** Empty until chosen: then the browser's language is used. */
  language: "",
  theme: THEMES[0],
  /** "auto", "light" or "dark". */
  scheme: "auto",
  /** "a1" or "r1c1". */
  notation: "a1",
  showMistakes: true,
  autoNotes: false,
  largeNotes: false,
  showClock: true,
  showLabels: false,
  showCombinations: true,
  shadePeers: true,
  lightDigit: true,
  tintCages: false,
  keysAnywhere: true,
  expert: false,
  /** Whether Game mode offers Killers with no givens. */
  newspaper: false,
};

/** @typedef {typeof settings} Settings */

/** Fires "change". */
export const settingsEvents = new EventTarget();

/** Takes what is stored, passing over values of the wrong kind. */
export function loadSettings() {
  const stored = read("settings") ?? {};
  for (const [name, value] of Object.entries(settings)) {
    if (typeof stored[name] === typeof value) Object.assign(settings, { [name]: stored[name] });
  }
  if (!THEMES.includes(settings.theme)) settings.theme = THEMES[0];
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write("settings", { ...read("settings"), ...changes });
  loadSettings();
}
