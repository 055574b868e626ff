// The board at which a class stalled, and the step that was on offer there.
/** @import { ShownWay } from "../../engine/types.js" */
/** @import { Stall } from "./stall.js" */
import { BoardView } from "../../board/board.js";
import { draw } from "../../coach/drawing.js";
import { lessonAddress } from "../../coach/step.js";
import { wholeWay } from "../../coach/way.js";
import { stateAt } from "../../game/state.js";
import { boardView } from "../../play/view.js";
import { settings } from "../../saves/settings.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @type {(stall: Stall, way: ShownWay | null) => HTMLElement[]} */
export function stepAt(stall, way) {
  const board = new BoardView(stall.puzzle, { label: say("challenge.stall_board") });
  const { game } = stateAt(stall, stall, settings);
  board.show({ ...boardView(game), labels: true, tinted: settings.tintCages });
  if (!way) return [board.element, el("p", {}, say("challenge.no_way"))];
  const { technique } = way.steps[way.key];
  const lesson = say("challenge.lesson", { technique: say(`techniques.${technique}`) });
  const words = el(
    "div",
    { class: "stack" },
    wholeWay(way, (drawing) => draw(board, drawing), board),
    el("a", { href: lessonAddress(technique) }, lesson),
  );
  return [board.element, words];
}
