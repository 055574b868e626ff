// The editor on the page. It shows a desk, and passes presses on.
/** @import { Desk } from "./editing.js" */
/** @import { Status } from "./status.js" */
import { BoardView } from "../../board/board.js";
import { CELLS, columnOf, DIGITS, rowOf } from "../../game/grid.js";
import { settings } from "../../saves/settings.js";
import { button, el, icon, iconButton, set, setText, svg } from "../../ui/dom.js";
import { segmented } from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { addressWith } from "../open/checking.js";
import { EMPTY, uncaged } from "./editing.js";
import { GRID_SUM, totalOf } from "./faults.js";
import { faultsOn } from "./status.js";

/**
 * @typedef {object} Presses
 * @property {(tool: Desk["tool"]) => void} tool
 * @property {(digit: number) => void} digit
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
    this.keys = [...DIGITS, 0].map((digit) =>
      button(`${digit}`, () => press.digit(digit), { class: "key" }),
    );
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
        el("div", { class: "editor-tools" }, this.tools, erase, this.undo, this.redo),
        el(
          "div",
          { class: "editor-keys", role: "group", "aria-label": say("game.digits") },
          ...this.keys,
        ),
        el("div", { class: "actions" }, clear, this.#share, open),
        el("p", { class: "muted editor-help", id: "editor-keys" }, say("editor.keys")),
      ),
    );
  }

  /** @type {(desk: Desk, status: Status, can: {undo: boolean, redo: boolean}) => void} */
  show(desk, status, can) {
    const isReady = status.tone === "ready";
    this.#showBoard(desk, status);
    this.#showCount(desk);
    setText(this.#message, status.text);
    set(this.status, { "data-tone": status.tone });
    set(this.play, { disabled: !isReady });
    set(this.#share, { hidden: !isReady, href: addressWith("/share", desk.puzzle) });
    set(this.undo, { "aria-disabled": !can.undo });
    set(this.redo, { "aria-disabled": !can.redo });
    set(this.element, { "data-tool": desk.tool });
    setText(this.keys[9], desk.tool === "givens" ? say("editor.blank") : "0");
    for (const radio of this.tools.querySelectorAll("input")) {
      radio.checked = radio.value === desk.tool;
    }
  }

  /** @type {(desk: Desk, status: Status) => void} */
  #showBoard(desk, { differ = [] }) {
    const { puzzle, tool, cursor, picked } = desk;
    const left = puzzle.cages.length ? uncaged(puzzle) : [];
    if (this.board.puzzle !== puzzle) this.board.setPuzzle(puzzle);
    this.board.show({
      cursor,
      selected: tool === "givens" ? [cursor] : picked,
      shaded: left,
      wrong: faultsOn(desk).flatMap(({ cells }) => cells),
      labels: settings.showLabels,
      remarks: CELLS.map((cell) => {
        if (differ.includes(cell)) return say("editor.cell_differs");
        return left.includes(cell) ? say("editor.cell_uncaged") : "";
      }),
    });
    this.board.overlay.replaceChildren(
      ...differ.map((cell) => {
        const centre = { cx: 100 * columnOf(cell) + 50, cy: 100 * rowOf(cell) + 53 };
        return svg("circle", { class: "editor-differs", r: 22, ...centre });
      }),
    );
  }

  /** @param {Desk} desk */
  #showCount({ puzzle, tool }) {
    const isKiller = tool === "cages" || puzzle.cages.length > 0;
    const total = totalOf(puzzle);
    const [left, count] = [uncaged(puzzle).length, puzzle.givens.replaceAll("0", "").length];
    set(this.#bar, { hidden: !isKiller, max: GRID_SUM, value: total });
    set(this.#bar, { "data-off": total > GRID_SUM || (!left && total < GRID_SUM) });
    setText(this.#total, say(isKiller ? "editor.total" : "editor.given_count", { total, count }));
    const cells = left ? say("editor.uncaged", { count: left }) : say("editor.all_caged");
    setText(this.#left, isKiller ? cells : "");
  }
}
