// The window in which a mirror is chosen. Each choice is a small grid that shows what it does.
/** @import { Cell } from "../../game/types.js" */
/** @import { Mirror } from "./mirrors.js" */
import { columnOf, rowOf } from "../../game/grid.js";
import { openDialog } from "../../ui/dialog.js";
import { el, svg } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { MIRRORS, twinsOf } from "./mirrors.js";

/** An L, which looks different whichever way it is turned. It is clear of both diagonals. */
const SAMPLE = [1, 2, 3, 12, 21];

/** An SVG path that covers these cells.
 * @type {(cells: Cell[], side?: number) => string} */
export const squares = (cells, side = 1) =>
  cells
    .map((cell) => `M${side * columnOf(cell)},${side * rowOf(cell)}h${side}v${side}h-${side}z`)
    .join("");

/** @param {Mirror} mirror */
const picture = (mirror) =>
  svg(
    "svg",
    { viewBox: "0 0 9 9", "aria-hidden": true },
    svg("path", { class: "boxes", d: "M3,0v9M6,0v9M0,3h9M0,6h9" }),
    svg("path", { class: "drawn", d: squares(SAMPLE) }),
    svg("path", { class: "twins", d: squares(twinsOf(mirror, SAMPLE).flat()) }),
  );

/** @type {(chosen: Mirror, choose: (mirror: Mirror) => void) => void} */
export function askForMirror(chosen, choose) {
  const choices = MIRRORS.map((mirror) => {
    const onclick = () => {
      dialog.close();
      choose(mirror);
    };
    const isChosen = mirror === chosen;
    return el(
      "button",
      { type: "button", "aria-pressed": isChosen, autofocus: isChosen, onclick },
      picture(mirror),
      say(`editor.mirror_${mirror}`),
    );
  });
  const dialog = openDialog(
    say("editor.mirror"),
    el("p", { class: "muted" }, say("editor.mirror_about")),
    el("div", { class: "editor-mirrors" }, ...choices),
  );
}
