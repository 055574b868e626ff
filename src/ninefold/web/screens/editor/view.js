// The editor on the page. It shows a desk, and passes presses on.
/** @import { Desk } from "./editing.js" */
/** @import { PictureCheck } from "./picture-check.js" */
/** @import { Status } from "./status.js" */
import { BoardView } from "../../board/board.js";
import { CELLS, columnOf, DIGITS, rowOf } from "../../game/grid.js";
import { settings } from "../../saves/settings.js";
import { button, el, icon, iconButton, set, setText, svg } from "../../ui/dom.js";
import { segmented } from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { addressWith } from "../open/checking.js";
import { uncaged } from "./caging.js";
import { EMPTY, outlined, pickedCage } from "./editing.js";
import { GRID_SUM, totalOf } from "./faults.js";
import { squares } from "./mirror-choice.js";
import { twinsOf } from "./mirrors.js";
import { faultsOn, workedOutOn } from "./status.js";
import { SumKeys } from "./sum-keys.js";

/**
 * @typedef {object} Presses
 * @property {(tool: Desk["tool"]) => void} tool
 * @property {(digit: number) => void} digit
 * @property {(sum: number) => void} sum
 * @property {() => void} mirror
 * @property {(by: number) => void} step
 * @property {() => void} erase
 * @property {() => void} clear
 * @property {() => void} play
 */

export class EditorView {
  board = new BoardView(EMPTY, { label: say("game.board"), interactive: true, lockGivens: false });
  #message = el("p", { role: "status" });
  #bar = el("progress", { "aria-hidden": true });
  #total = el("strong");
  #left = el("span");
  /** @type {PictureCheck | undefined} */
  #picture;
  #share = el("a", { class: "button" }, icon("share"), say("screens.menu_share"));

  /** @param {Presses} press */
  constructor(press) {
    /** @type {[Desk["tool"], string][]} */
    const tools = [
      ["givens", say("editor.givens")],
      ["cages", say("editor.cages")],
    ];
    this.tools = segmented(say("editor.tool"), tools, "givens", press.tool);
    this.undo = iconButton(say("game.undo"), "undo", () => press.step(-1));
    this.redo = iconButton(say("game.redo"), "redo", () => press.step(1));
    this.play = button(say("open.play"), press.play, { class: "button primary", icon: "play" });
    this.mirror = button(say("editor.mirror"), press.mirror, {
      class: "editor-mirror",
      icon: "mirror",
      "aria-haspopup": "dialog",
    });
    this.digits = el(
      "div",
      { class: "editor-digits", role: "group", "aria-label": say("game.digits") },
      ...[...DIGITS, 0].map((digit) =>
        button(`${digit || say("editor.blank")}`, () => press.digit(digit), { class: "key" }),
      ),
    );
    this.sums = new SumKeys(press.sum);
    this.status = el("div", { class: "editor-status" }, this.#message, this.play);
    const erase = iconButton(say("game.erase"), "erase", press.erase);
    const clear = button(say("editor.clear"), press.clear, { icon: "trash" });
    const open = el(
      "a",
      { class: "button", href: "/open" },
      icon("open"),
      say("screens.menu_open"),
    );
    this.board.element.classList.add("draggable");
    set(this.board.grid, { "aria-multiselectable": true, "aria-describedby": "editor-keys" });
    this.element = el(
      "div",
      { class: "editor-desk" },
      el("div", { class: "editor-board" }, this.board.element),
      el(
        "div",
        { class: "editor-side" },
        el("div", { class: "editor-count" }, this.#total, this.#bar, this.#left),
        this.status,
        el("div", { class: "editor-tools" }, this.tools, this.mirror, erase, this.undo, this.redo),
        el("div", { class: "editor-keys" }, this.digits, this.sums.element),
        el("div", { class: "actions" }, clear, this.#share, open),
        el("p", { class: "muted editor-help", id: "editor-keys" }, say("editor.keys")),
      ),
    );
  }

  /** @param {PictureCheck} picture */
  addPicture(picture) {
    this.#picture = picture;
    this.status.before(picture.element);
  }

  /** @type {(desk: Desk, status: Status, can: {undo: boolean, redo: boolean}) => void} */
  show(desk, status, can) {
    const isReady = status.tone === "ready";
    this.#showBoard(desk, status);
    this.#showCount(desk);
    this.#picture?.show(desk);
    setText(this.#message, status.text);
    set(this.status, { "data-tone": status.tone });
    set(this.play, { disabled: !isReady });
    set(this.#share, { hidden: !isReady, href: addressWith("/share", desk.puzzle) });
    set(this.undo, { "aria-disabled": !can.undo });
    set(this.redo, { "aria-disabled": !can.redo });
    set(this.digits, { hidden: desk.tool !== "givens" });
    set(this.sums.element, { hidden: desk.tool !== "cages" });
    this.sums.show(outlined(desk).length);
    set(this.mirror, {
      "data-on": desk.mirror !== "off",
      title: say(`editor.mirror_${desk.mirror}`),
    });
    for (const radio of this.tools.querySelectorAll("input")) {
      radio.checked = radio.value === desk.tool;
    }
  }

  /** @type {(desk: Desk, status: Status) => void} */
  #showBoard(desk, { differ = [] }) {
    const { puzzle, tool, cursor } = desk;
    const picked = outlined(desk);
    const last = workedOutOn(desk);
    const doubtful = this.#picture?.doubtfulCells ?? [];
    const left = puzzle.cages.length ? uncaged(puzzle) : [];
    if (this.board.puzzle !== puzzle) this.board.setPuzzle(puzzle);
    this.board.show({
      cursor,
      selected: tool === "givens" ? [cursor] : picked,
      shaded: left,
      wrong: faultsOn(desk).flatMap(({ cells }) => cells),
      labels: settings.showLabels,
      remarks: CELLS.map((cell) => {
        if (doubtful.includes(cell)) return say("picture.cell_doubtful");
        if (differ.includes(cell)) return say("editor.cell_differs");
        return left.includes(cell) ? say("editor.cell_uncaged") : "";
      }),
    });
    const twins = pickedCage(desk) ? [] : twinsOf(desk.mirror, picked);
    this.board.overlay.replaceChildren(
      svg("path", {
        class: "editor-unasked",
        d: squares([...twins.flat(), ...(last?.[1] ?? [])], 100),
      }),
      ...differ.map((cell) => {
        const centre = { cx: 100 * columnOf(cell) + 50, cy: 100 * rowOf(cell) + 53 };
        return svg("circle", { class: "editor-differs", r: 22, ...centre });
      }),
      svg("path", { class: "editor-doubtful", d: squares(doubtful, 100) }),
      this.#picture?.whole ?? "",
    );
  }

  /** @param {Desk} desk */
  #showCount(desk) {
    const { puzzle, tool } = desk;
    const isKiller = tool === "cages" || puzzle.cages.length > 0;
    const total = totalOf(puzzle);
    const [left, count] = [uncaged(puzzle).length, puzzle.givens.replaceAll("0", "").length];
    set(this.#bar, { hidden: !isKiller, max: GRID_SUM, value: total });
    set(this.#bar, { "data-off": total > GRID_SUM || (!left && total < GRID_SUM) });
    setText(this.#total, say(isKiller ? "editor.total" : "editor.given_count", { total, count }));
    const cells = left ? say("editor.uncaged", { count: left }) : say("editor.all_caged");
    const last = workedOutOn(desk);
    const news = last && total === GRID_SUM ? say("editor.last_sum", { sum: last[0] }) : cells;
    setText(this.#left, isKiller ? news : "");
  }
}
