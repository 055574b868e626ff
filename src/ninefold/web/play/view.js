// What the board shows of a game, given the player's hand and options.
/** @import { Cell, Game } from "../game/types.js" */
/** @import { Clash } from "../game/clashes.js" */
/** @import { Hand } from "../game/hand.js" */
/** @import { View } from "../board/board.js" */
import { clashes } from "../game/clashes.js";
import { boardOf, digitsIn, wrongCells } from "../game/game.js";
import { CELLS, peersOf } from "../game/grid.js";
import { litDigit } from "../game/hand.js";
import { notesIn } from "../game/moves.js";
import { settings } from "../saves/settings.js";
import { cellName, inPlace, say } from "../ui/words.js";

/** @typedef {View & {digits: number[], wrong: Cell[], clashes: Clash[]}} GameView */

/** @type {(game: Game, hand: Hand) => GameView} */
export function viewOf(game, hand) {
  const { puzzle } = game.dealt;
  const { cells } = boardOf(game);
  const digits = digitsIn(game);
  const found = clashes(puzzle, digits);
  const selected = game.paused || game.finishedAt ? [] : hand.selected;
  const sentences = found.map(clashText);
  return {
    digits,
    notes: CELLS.map((cell) => notesIn(cells, cell, "corner")),
    centre: CELLS.map((cell) => notesIn(cells, cell, "centre")),
    colours: cells.map(({ colour }) => colour),
    remarks: CELLS.map((cell) =>
      sentences.filter((_, at) => found[at].cells.includes(cell)).join(" "),
    ),
    selected,
    shaded: settings.shadePeers && selected.length === 1 ? peersOf(puzzle, selected[0]) : [],
    wrong: settings.showMistakes ? wrongCells(game) : [],
    clashes: found,
    clashing: found.flatMap((clash) => clash.cells),
    lit: settings.lightDigit && !game.finishedAt ? litDigit(digits, hand) : 0,
    cursor: hand.cursor,
    labels: settings.showLabels,
    tinted: settings.tintCages,
    concealed: game.paused,
  };
}

/** @param {Clash} clash */
export const clashText = ({ rule, cells, value, within }) =>
  say(`game.clash_${rule}`, {
    value,
    count: cells.length,
    cells: cells.map(cellName),
    place: inPlace(within),
  });
