// What a mouse, a finger or the focus does on the play screen.
/** @import { BoardView } from "../board/board.js" */
import { listen } from "../board/gestures.js";
import { clickCell, select } from "../game/hand.js";
import { settings } from "../saves/settings.js";
import { act, currentGame, hand, isPlaying } from "./current.js";

/** @param {boolean} keyHeld */
const adds = (keyHeld) => settings.expert && (keyHeld || hand.several);

/** @param {BoardView} board */
export function listenTo(board) {
  listen(board, {
    click: (cell, adding) => isPlaying() && act(clickCell(currentGame(), hand, cell, adds(adding))),
    drag: (cells, adding) =>
      act({ hand: select(hand, adds(adding) ? [...hand.selected, ...cells] : cells) }),
  });
  for (const [cell, element] of board.cells.entries()) {
    // Tab, or a screen reader, selects the cell that it reaches. A pointer waits for its click.
    element.addEventListener("focus", ({ relatedTarget }) => {
      const isBack = relatedTarget instanceof Element && relatedTarget.closest("dialog");
      const isNew = !isBack && hand.armed === null && !hand.selected.includes(cell);
      if (isNew && element.matches(":focus-visible:not(:active)"))
        act({ hand: select(hand, [cell]) });
    });
  }
}

/** @param {PointerEvent} event */
export function onBackground({ target }) {
  const things = "a, button, dialog, .sheet, .panel, .combinations, .toast, .pad, .tools, .expert";
  if (target instanceof Element && !target.closest(things)) act({ hand: select(hand, []) });
}
