// How to play Sudoku.
/** @import { Book, Example } from "../book.js" */
import { candidates } from "../../../game/candidates.js";
import { CELLS, digitsOf, HOUSES, LEVELS, peersOf, rowOf } from "../../../game/grid.js";
import { THEMES } from "../../../saves/settings.js";
import { el } from "../../../ui/dom.js";
import { cellName, say } from "../../../ui/words.js";
import { diagram, playButton, section, worked } from "../parts.js";

const [A_ROW, A_COLUMN, A_BOX, MIDDLE_BOX] = [1, 10, 26, 22].map((house) => HOUSES[house]);

/** @param {Book} book */
export function sudoku({ examples }) {
  const [example] = examples.first_classic;
  const levels = LEVELS.map((level) => say(`common.${level}`));
  const themes = THEMES.map((theme) => say(`game.theme_${theme}`));
  const steps = el(
    "div",
    { class: "numbered" },
    section("board", { figure: houses(example) }),
    section("rule", worked(examples.last_cell[0])),
    section("entering", { figure: entered(example) }),
    section("mistakes", { figure: mistake(example) }),
    section("notes", { figure: noted(example, "notes", (cell) => MIDDLE_BOX.includes(cell)) }),
    section("help"),
    section("levels", { values: { levels, themes } }),
    section("finishing"),
    section("scoring"),
  );
  const few = noted(example, "tip_few", (_, count) => count === 2 || count === 3);
  return [
    steps,
    el("h2", { id: "tips" }, say("guide.tips")),
    section("tip_full", { heading: "h3", ...worked(examples.last_cell[1]) }),
    section("tip_follow", { heading: "h3", ...worked(example) }),
    section("tip_few", { heading: "h3", figure: few }),
    section("tip_light", { heading: "h3", figure: lit(example) }),
    playButton("classic"),
  ];
}

/** @param {Example} example */
const houses = (example) =>
  diagram(example, say("guide.board_caption"), {
    drawing: {
      shades: [
        { cells: A_COLUMN, tone: "other" },
        { cells: A_ROW, tone: "area" },
        { cells: A_BOX, tone: "key" },
      ],
    },
  });

/** @param {Example} example */
function entered(example) {
  const [[cell, digit]] = example.step.place;
  const view = {
    digits: example.digits.with(cell, digit),
    selected: [cell],
    shaded: peersOf(example.puzzle, cell),
  };
  return diagram(example, say("guide.entering_caption"), { view });
}

/** @param {Example} example */
function mistake(example) {
  const [[cell]] = example.step.place;
  const twin = HOUSES[rowOf(cell)].find((other) => example.digits[other]) ?? cell;
  const digit = example.digits[twin];
  const view = { digits: example.digits.with(cell, digit), wrong: [cell], clashing: [cell, twin] };
  return diagram(example, say("guide.mistakes_caption", { cell: cellName(cell), digit }), { view });
}

/** @type {(example: Example, name: string, isNoted: (cell: number, count: number) => boolean) => HTMLElement} */
function noted(example, name, isNoted) {
  const all = candidates(example.puzzle, example.digits, {});
  const notes = CELLS.map((cell) => (isNoted(cell, digitsOf(all[cell]).length) ? all[cell] : 0));
  return diagram(example, say(`guide.${name}_caption`), { view: { notes } });
}

/** @param {Example} example */
function lit(example) {
  const [[, digit]] = example.step.place;
  return diagram(example, say("guide.tip_light_caption", { digit }), { view: { lit: digit } });
}
