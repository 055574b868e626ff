// A grid as it was read, beside its picture.
/** @import { ScannedGrid } from "../../engine/types.js" */
import { BoardView } from "../../board/board.js";
import { engine } from "../../engine/client.js";
import { attempt } from "../../shell/attempt.js";
import { navigate } from "../../shell/navigation.js";
import { button, el, setText } from "../../ui/dom.js";
import { say, translated } from "../../ui/words.js";
import { flawText, isFull, variantOf, verdictText } from "../open/checking.js";
import { playListed } from "../open/opening.js";

/** @param {ScannedGrid} grid */
export const isClean = ({ solutions, doubts }) => solutions === 1 && !doubts.length;

/** @param {ScannedGrid} scanned */
export const openInEditor = (scanned) => navigate("/editor", { state: { scanned } });

/** `grade` fills in the level, for which Play does not wait.
 * @type {(grid: ScannedGrid, name: string) => {element: HTMLElement, grade: () => Promise<void>}} */
export function gridCard(grid, name) {
  const { puzzle, progress, remarks, doubts, solutions } = grid;
  const isPlayable = isClean(grid) && !isFull(puzzle);
  const board = new BoardView(puzzle, { label: name });
  const digits = [...puzzle.givens].map((given, cell) => +given || +(progress?.digits[cell] ?? 0));
  board.show({ digits, notes: progress?.notes, wrong: doubts.map(({ cell }) => cell) });

  const flaw = doubts.length
    ? say("picture.to_check", { count: doubts.length })
    : !isPlayable && flawText(puzzle, solutions);
  const verdict = el(
    "h2",
    { tabindex: -1, class: flaw && "picture-flaw" },
    flaw || say(`common.${variantOf(puzzle)}`),
  );
  const count = progress?.digits.replaceAll("0", "").length ?? 0;
  const primary = { class: "button primary" };
  const play = () => attempt(() => playListed(grid));
  const playAfresh = () => attempt(() => playListed({ puzzle, remarks: [] }));
  const element = el(
    "li",
    { class: "card picture-grid" },
    el("img", { src: grid.picture, alt: say("picture.straightened") }),
    board.element,
    el(
      "div",
      {},
      verdict,
      count > 0 && el("p", {}, say("picture.with_progress", { count })),
      ...remarks.map((remark) => el("p", { class: "muted" }, translated(remark))),
    ),
    el(
      "div",
      { class: "actions" },
      // With every cell filled in, only a fresh start leaves anything to play.
      isPlayable &&
        button(say("open.play"), digits.includes(0) ? play : playAfresh, {
          ...primary,
          icon: "play",
        }),
      isPlayable &&
        progress &&
        digits.includes(0) &&
        button(say("picture.start_afresh"), playAfresh),
      button(say("picture.correct"), () => openInEditor(grid), isPlayable ? {} : primary),
    ),
  );
  async function grade() {
    const checked = isPlayable && (await engine("check_puzzle", { puzzle }).catch(() => null));
    if (checked) setText(verdict, verdictText(puzzle, checked));
  }
  return { element, grade };
}
