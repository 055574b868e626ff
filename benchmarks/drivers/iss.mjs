// Times a checkout of the Interactive Sudoku Solver: node iss.mjs CHECKOUT < job.json
// The job is {warm_up, puzzles}. Prints [CPU seconds, number of solutions] for each puzzle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Its modules expect these two from the page that hosts them.
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";

const load = (path) => import(pathToFileURL(join(process.argv[2], path)).href);
const { SudokuParser } = await load("js/sudoku_parser.js");
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

const cellName = (cell) => `R${Math.floor(cell / 9) + 1}C${(cell % 9) + 1}`;

function parse({ givens, cages }) {
  const placed = [...givens].map((digit, cell) =>
    digit === "0" ? "" : `.~${cellName(cell)}_${digit}`,
  );
  const caged = cages.map(([sum, cells]) => `.Cage~${sum}~${cells.map(cellName).join("~")}`);
  return SudokuParser.parseText([...placed, ...caged].join(""));
}

function time(constraint) {
  const start = process.cpuUsage();
  const solutions = SudokuBuilder.build(constraint).countSolutions(2);
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1e6, solutions];
}

const job = JSON.parse(readFileSync(0, "utf8"));
job.warm_up.map(parse).forEach(time);
console.log(JSON.stringify(job.puzzles.map(parse).map(time)));
