// The key for each command. The list that `?` opens is made from this.
/** @import { Command } from "./commands.js" */

/** @typedef {Partial<Record<Command, string[]>>} Shortcuts */

/** @type {Shortcuts} */
export const SHORTCUTS = {
  notes: ["N"],
  hint: ["H"],
  explain: ["E"],
  ownCage: ["I"],
  undo: ["U", "Ctrl+Z"],
  redo: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
  rewind: ["W"],
  deselect: ["Escape"],
  pause: ["P"],
  theme: ["T"],
  gameMode: ["G"],
  options: ["O"],
  menu: ["M"],
  keys: ["?"],
};

/** @type {Shortcuts} */
export const EXPERT_SHORTCUTS = {
  digitPen: ["Z"],
  notes: ["X"],
  centre: ["C"],
  colour: ["V"],
  nextPen: ["Space"],
  several: ["A"],
  selectAll: ["Ctrl+A"],
  fill: ["F"],
  checkpoint: ["S"],
  toCheckpoint: ["J"],
};

/** The keys that read out the cursor's row, column, box and cage. */
export const READING = { row: "R", column: "L", box: "B", cage: "K" };
