// Everything that a button or a key can do, by name.
/** @import { Pen } from "../game/entry.js" */
import { open } from "../dialogs/open.js";
import { candidates } from "../game/candidates.js";
import * as rules from "../game/game.js";
import { CELLS } from "../game/grid.js";
import { select } from "../game/hand.js";
import { hintCell } from "../game/hint.js";
import { changeSettings, settings, THEMES } from "../saves/settings.js";
import { attempt } from "../shell/attempt.js";
import { announce } from "../ui/notices.js";
import { cellName, say, timeText } from "../ui/words.js";
import { act, currentGame, hand, isPlaying, update } from "./current.js";
import { panel, setPanel } from "./panel.js";

/** @type {Pen[]} */
const PENS = ["digit", "corner", "centre", "colour"];

/** @param {Pen} pen */
function takePen(pen) {
  act({ hand: { ...hand, pen } });
  announce(say(`game.pen_${pen}`));
}

/** @param {Pen} pen */
const togglePen = (pen) => takePen(hand.pen === pen ? "digit" : pen);

function hint() {
  const game = currentGame();
  const cell = hintCell(game, hand.selected.at(-1));
  const digit = Number(game.dealt.solution[cell]);
  update((now) => rules.chargeHint(rules.play(now, ["place", [cell], digit])), {
    hand: hand.armed === null ? select(hand, [cell]) : hand,
    remark: say("game.hint_given", { cell: cellName(cell), digit }),
  });
}

/** Whether there is a mistake is itself help, when mistakes are hidden. */
function rewind() {
  const found = rules.wrongCells(currentGame()).length > 0;
  update((game) => rules.rewind(settings.showMistakes ? game : rules.chargeHint(game)), {
    remark: say(found ? "game.rewound" : "game.no_mistake"),
  });
}

function fill() {
  const game = currentGame();
  const { cells, struckCombinations } = rules.boardOf(game);
  const possible = candidates(game.dealt.puzzle, rules.digitsIn(game), struckCombinations);
  const notes = possible.map((mask, cell) => mask & ~cells[cell].struck);
  act({
    move: ["fill", notes, hand.pen === "centre" ? "centre" : "corner"],
    remark: say("game.filled"),
  });
}

function toCheckpoint() {
  const hasOne = rules.boardOf(currentGame()).checkpoint;
  act({ move: hasOne && ["return"], remark: say(hasOne ? "game.returned" : "game.no_checkpoint") });
}

function nextTheme() {
  const theme = THEMES[(THEMES.indexOf(settings.theme) + 1) % THEMES.length];
  changeSettings({ theme });
  act({ remark: say("game.theme_now", { theme: say(`game.theme_${theme}`) }) });
}

export const HINT_PRICE = `+${timeText(rules.HINT_COST)}`;
export const rewindLabel = () =>
  say("game.rewind") + (settings.showMistakes ? "" : ` (${HINT_PRICE})`);

/** These need a game that is neither paused nor solved. */
const MOVES = {
  undo: () => update(rules.undo),
  redo: () => update(rules.redo),
  notes: () => togglePen("corner"),
  hint,
  explain: () => attempt(async () => (await import("../coach/coach.js")).explain()),
  rewind,
  digitPen: () => takePen("digit"),
  centre: () => togglePen("centre"),
  colour: () => togglePen("colour"),
  nextPen: () => takePen(PENS[(PENS.indexOf(hand.pen) + 1) % PENS.length]),
  several: () => act({ hand: { ...hand, several: !hand.several } }),
  selectAll: () => act({ hand: { ...select(hand, CELLS), cursor: hand.cursor } }),
  fill,
  checkpoint: () => act({ move: ["checkpoint"], remark: say("game.checkpoint_set") }),
  toCheckpoint,
};

const ALWAYS = {
  pause: () => update((game) => ({ ...game, paused: !game.paused })),
  deselect: () => (panel ? setPanel(null) : act({ hand: select(hand, []) })),
  theme: nextTheme,
  gameMode: () => open("mode"),
  options: () => open("options"),
  keys: () => open("keys"),
  menu: () => open("menu"),
};

/** @typedef {keyof typeof MOVES | keyof typeof ALWAYS} Action */

/** @param {Action} action */
export const isAvailable = (action) => action in ALWAYS || isPlaying();

/** @param {Action} action */
export function perform(action) {
  if (isAvailable(action)) ({ ...MOVES, ...ALWAYS })[action]();
}
