// How to use the combination table, on one cage of a real puzzle.
/** @import { Cage, Mask } from "../../../game/types.js" */
/** @import { Book, Example } from "../book.js" */
import { combinations, unseen } from "../../../game/candidates.js";
import { digitsOf, peersOf } from "../../../game/grid.js";
import { el } from "../../../ui/dom.js";
import { cellName, say } from "../../../ui/words.js";
import { cageDrawing, diagram, section } from "../parts.js";
import { tableAddress } from "./combinations.js";

/** @param {Mask[]} masks */
const union = (masks) => masks.reduce((all, mask) => all | mask, 0);

/** An empty cage's combinations, the digits of theirs that it cannot have, and those left.
 * @type {(example: Example, cage: Cage) => {example: Example, cage: Cage, all: Mask[], shut: Mask, left: Mask[]}} */
function study(example, cage) {
  const { puzzle, digits } = example;
  const all = combinations(puzzle, digits, cage).map(({ mask }) => mask);
  const shut = union(all) & ~union(cage[1].map((cell) => unseen(puzzle, digits, cell)));
  return { example, cage, all, shut, left: all.filter((mask) => !(mask & shut)) };
}

/** Three empty cells, from whose short list the table's filter removes the most.
 * @param {Book} book */
function clearestCage({ examples }) {
  const studies = Object.values(examples)
    .flat()
    .flatMap((example) =>
      example.puzzle.cages
        .filter(([, cells]) => cells.length === 3 && !cells.some((cell) => example.digits[cell]))
        .map((cage) => study(example, cage)),
    );
  /** @param {ReturnType<typeof study>} each */
  const gain = ({ all, left, shut }) =>
    shut && left.length > 1 ? all.length - 2 * left.length : -Infinity;
  return studies.reduce((best, each) => (gain(each) > gain(best) ? each : best));
}

/** @param {Book} book */
export function usingCombinations(book) {
  const { example, cage, all, shut, left } = clearestCage(book);
  const { puzzle, digits } = example;
  const [sum, cells] = cage;
  const drawing = cageDrawing(cage);
  const rings = cells
    .flatMap((cell) => peersOf(puzzle, cell))
    .filter((peer) => digitsOf(shut).includes(digits[peer]));
  const candidates = Object.fromEntries(
    cells.map((cell) => [cell, union(left) & unseen(puzzle, digits, cell)]),
  );
  /** @param {Mask[]} kept */
  const list = (kept) => {
    const sets = all.map((mask) =>
      el(kept.includes(mask) ? "span" : "del", {}, digitsOf(mask).join("")),
    );
    return el("p", { class: "sets" }, ...sets.flatMap((each) => [each, " "]));
  };
  const filter = { size: cells.length, sum };
  const steps = [
    section("look_up", {
      values: { sum, count: cells.length, address: tableAddress(filter) },
      more: [list(all)],
      figure: diagram(example, say("guide.look_up_caption", { cells: cells.map(cellName) }), {
        drawing,
      }),
    }),
    section("cross_out", {
      values: { digits: digitsOf(shut), address: tableAddress({ ...filter, without: shut }) },
      more: [list(left)],
      figure: diagram(example, say("guide.cross_out_caption"), {
        drawing: { ...drawing, rings: [...new Set(rings)] },
      }),
    }),
    section("read_off", {
      values: { digits: digitsOf(union(left)) },
      figure: diagram(example, say("guide.read_off_caption"), {
        drawing: { ...drawing, candidates },
      }),
    }),
  ];
  return [el("div", { class: "numbered" }, ...steps)];
}
