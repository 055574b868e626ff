// Which cell Hint fills.
/** @import { Cell, Game, Puzzle } from "./types.js" */
import { unseen } from "./candidates.js";
import { digitsIn } from "./game.js";
import { bit, CELLS, HOUSES } from "./grid.js";

/** The selected cell if it is empty or wrong, or else the easiest to deduce.
 * @type {(game: Game, selected?: Cell) => Cell} */
export function hintCell(game, selected) {
  const { puzzle, solution, order } = game.dealt;
  const right = digitsIn(game).map((digit, cell) => (digit === Number(solution[cell]) ? digit : 0));
  if (selected !== undefined && !right[selected]) return selected;
  return easiest(puzzle, right, solution) ?? [...order, ...CELLS].filter((cell) => !right[cell])[0];
}

/** The last cell of a house or cage, a hidden single (boxes first), or a naked single.
 * @type {(puzzle: Puzzle, digits: number[], solution: string) => Cell | undefined} */
function easiest(puzzle, digits, solution) {
  /** @param {Cell[]} cells */
  const emptyOf = (cells) => cells.filter((cell) => !digits[cell]);
  const houses = HOUSES.toReversed().map(emptyOf);
  const cages = puzzle.cages.map(([, cells]) => emptyOf(cells));
  const open = CELLS.map((cell) => unseen(puzzle, digits, cell));
  /** @param {Cell} cell */
  const answer = (cell) => bit(Number(solution[cell]));
  /** @param {Cell[]} house */
  const hiddenIn = (house) =>
    house.filter((cell) => house.every((other) => other === cell || !(open[other] & answer(cell))));
  return (
    [...houses, ...cages].find((cells) => cells.length === 1)?.[0] ??
    houses.flatMap(hiddenIn)[0] ??
    emptyOf(CELLS).find((cell) => open[cell] === answer(cell))
  );
}
