// What a mouse, a finger or the focus does to a board in play.
/** @import { BoardView } from "../board/board.js" */
/** @import { Session } from "./session.js" */
import { listen } from "../board/gestures.js";
import { clickCell, deselect, selectCells } from "../game/actions.js";
import { isPicking } from "../game/hand.js";

/** @type {(board: BoardView, session: Session) => void} */
export function listenTo(board, session) {
  listen(board, {
    click: (cell, keyHeld) => session.act((state) => clickCell(state, cell, keyHeld)),
    drag: (cells, keyHeld) => session.act((state) => selectCells(state, cells, keyHeld)),
  });
  for (const [cell, element] of board.cells.entries()) {
    // Tab, or a screen reader, selects the cell that it reaches. A pointer waits for its click.
    element.addEventListener("focus", ({ relatedTarget }) => {
      const { hand } = session.state;
      const isBack = relatedTarget instanceof Element && relatedTarget.closest("dialog");
      const isNew = hand.armed === null && !isPicking(hand) && !hand.selected.includes(cell);
      if (isNew && !isBack && element.matches(":focus-visible:not(:active)")) {
        session.act((state) => selectCells(state, [cell]));
      }
    });
  }
}

/** A press on nothing in particular deselects.
 * @type {(event: PointerEvent, session: Session) => void} */
export function onBackground({ target }, session) {
  const things = "a, button, dialog, .sheet, .panel, .combinations, .toast, .pad, .tools, .expert";
  // Cells picked for an own cage are too much work to lose by a near miss.
  const isMakingCage = session.state.hand.sum !== null;
  if (target instanceof Element && !target.closest(things) && !isMakingCage) session.act(deselect);
}
