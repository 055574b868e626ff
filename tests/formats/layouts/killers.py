"""Our own Killers, written down as different people and their scripts would."""

import json
from string import ascii_letters, ascii_lowercase, ascii_uppercase

from ninefold.formats import write
from ninefold.puzzle import Puzzle
from tests.formats.examples import grid, rows, sheet
from tests.formats.layouts.writing import (
    CELLS,
    beside,
    corners,
    labels,
    legend,
    listed,
    numbered,
    objects,
    quoted,
    shuffled,
    spread,
    table,
)
from tests.samples import (
    BARE_KILLER,
    BARE_KILLER_SOLUTION,
    KILLER,
    KILLER_SOLUTION,
)

SUMS = [cage.sum for cage in BARE_KILLER.cages]
SUM_OF = dict(zip(ascii_letters, SUMS, strict=False))
MAP = grid(labels())
NUMBERED = labels(names=range(1, 99))
EVERYWHERE = [next(s for s, cells in BARE_KILLER.cages if cell in cells) for cell in range(81)]
GIVENS = KILLER.givens.replace("0", ".")
BOARD = table([int(digit) for digit in KILLER.givens])
CAGES = listed(puzzle=KILLER)
PAIRS = [(total, [divmod(cell, 9) for cell in cells]) for total, cells in KILLER.cages]
KILLER_MAP = grid(labels(KILLER))
KILLER_LEGEND = legend(puzzle=KILLER)
CAPITALS_FIRST = ascii_uppercase + ascii_lowercase

NUMBER_TABLE = table(list(map(int, NUMBERED)))
PADDED = "\n".join(
    "".join(f"{cell // 9 + 1}, {cell % 9 + 1}, " for cell in cells)
    + "0, 0, " * (9 - len(cells))
    + f"{total},"
    for total, cells in BARE_KILLER.cages
)

BARE_KILLERS = {
    "cages": write(BARE_KILLER, "cages"),
    "count first": f"{len(SUMS)}\n" + listed("{sum} {size} {cells}", "0 0"),
    "size first": "9 9\n" + listed("{sum} {cells}", "0"),
    "size and count first": f"9 {len(SUMS)}\n" + listed("{sum} {cells}", "1,1"),
    "header": "sum,cells\n" + listed('{sum},"{cells}"', "0"),
    "markdown": "| Sum | Cells |\n|---|---|\n" + listed("| {sum} | {cells} |", "A to J"),
    "titled": "Killer 12, 5 Jan\nCages:\n" + listed(cell="(0, 0)") + "\nGood luck!",
    "double spaced": listed(cell="0", end="\n\n"),
    "commented": listed(end="\n# next\n"),
    "shuffled": shuffled(listed(cell="1,1")),
    "on one line": listed("{sum}={cells}", "A to J", "+", end=", "),
    "numbers on one line": listed("{sum}:{cells}", "0", ",", end=";"),
    "pairs on one line": listed("{sum} {cells}", "1,1", end=" | "),
    "run together": listed("{sum}{cells}", lambda r, c: f"{'abcdefghi'[r]}{c + 1}", ""),
    "forum": listed("{sum}({size}) = {cells}", "r1c1", "+"),
    "a cell a line": listed("sum: {sum}\n{cells}", "(0, 0)", "\n"),
    "cages, then their sums": listed("{cells}", "0") + "\n\n" + " ".join(map(str, SUMS)),
    "cages, then the solution": listed("{cells}") + "\n\n" + grid(BARE_KILLER_SOLUTION),
    "map": MAP + legend(),
    "map, a sum a line": f"{grid(labels(), ' ')}\n" + legend("{}: {}", "\n"),
    "map under its sums": f"{legend('{} {}', chr(10))}\n\n{MAP}",
    "map with headings": f"Cages\n{MAP}\nSums\n" + legend("Cage {} = {}", "\n"),
    "map, sums in order": MAP + ",".join(map(str, SUMS)),
    "map, bare sums a line": f"{MAP}{len(SUMS)}\n" + "\n".join(map(str, SUMS)),
    "map, sums before labels": MAP + legend("{1} {0}", "\n"),
    "map, sums stuck to labels": MAP + legend("{}{}"),
    "map on one line": "".join(labels()) + "\n" + legend(between=", "),
    "map and sums on one line": "".join(labels()) + " " + " ".join(map(str, SUMS)),
    "map in a table": grid(labels(), ",") + ",,,,,,,,\n" + legend("{},{},,,,,,,", "\n"),
    "map with borders": "\n".join(
        f"| {row[:3]} | {row[3:6]} | {row[6:]} |" + "\n+-----+-----+-----+" * (at % 3 == 2)
        for at, row in enumerate(rows(labels()))
    )
    + f"\n{legend()}",
    "map of numbers": spread(NUMBERED) + legend("{} {}", "\n", names=range(1, 99)),
    "map from 0": spread(labels(names=range(99)), ",") + "\n" + " ".join(map(str, SUMS)),
    "map, sums in corners": f"9\n{spread(NUMBERED)}\n{spread(corners(0))}",
    "sums in corners, map": spread(corners("."), "\t") + spread(NUMBERED, "\t"),
    "sums in a sheet, map": spread(corners(""), ",") + "\n" + grid(labels(), ","),
    "map beside sums": beside(grid(labels(), " "), spread(corners("-"))),
    "map, sums everywhere": spread(NUMBERED) + "\n" + spread(EVERYWHERE),
    "sums in the map": spread([f"{a}{s}" for a, s in zip(labels(), corners(""), strict=True)]),
    "table of maps": "name,layout,totals,solved\n"
    + f'one,K{"".join(labels(names=CAPITALS_FIRST))},"{",".join(map(str, SUMS))}",'
    + BARE_KILLER_SOLUTION,
    "table of maps, sums as hints": f'map,hint\n{"".join(labels())},"{",".join(map(str, SUMS))}"',
    "row with a map": f'7,{"".join(labels())},"{",".join(map(str, SUMS))}",{BARE_KILLER_SOLUTION}',
    "json list": json.dumps(objects(puzzle=BARE_KILLER), indent=2),
    "json pairs": json.dumps([[cells, total] for total, cells in BARE_KILLER.cages]),
    "json flat": json.dumps({"cages": [[total, *cells] for total, cells in BARE_KILLER.cages]}),
    "json lines as text": json.dumps({"cages": listed().splitlines()}),
    "json keyed by sum": "{" + listed('"{sum}": [{cells}]', "0", ",", end=",\n") + "}",
    "json map": json.dumps({"layout": rows(labels()), "sums": SUM_OF}),
    "json map of numbers": json.dumps({"regions": table(list(map(int, NUMBERED))), "t": SUMS}),
    "json map, cages with ids": json.dumps(
        {
            "grid": table(labels()),
            "cages": [
                {"id": name, "sum": total} for name, total in zip(ascii_letters, SUMS, strict=False)
            ],
        }
    ),
    "json sums in corners": json.dumps({"cages": table(NUMBERED), "sums": table(corners(None))}),
    "json cages and sums": json.dumps({"cages": [c for _, c in BARE_KILLER.cages], "sums": SUMS}),
    "json text": json.dumps({"data": {"1": {"problem": spread(corners("-")) + spread(NUMBERED)}}}),
    "java": "int[][] cages = {\n" + listed("  {{{sum}, {cells}}},", "0", ", ") + "\n};",
    "python keyed by cells": "{\n" + listed("  ({cells},): {sum},", "(0, 0)", ", ") + "\n}",
    "python map": f"layout = {rows(labels())}\nsums = {SUM_OF}",
    "yaml block": "name: mine\nsize: 9\ncages:\n"
    + listed("  - sum: {sum}\n    cells:\n{cells}", lambda r, c: f"      - [{r}, {c}]", "\n"),
    "yaml cells first": "cages:\n" + listed("  - cells: [{cells}]\n    sum: {sum}", "r1c1", ", "),
    "yaml flow": "cages:\n" + listed("  - {{sum: {sum}, cells: [{cells}]}}", "r1c1", ", "),
    "toml": listed("[[cages]]\nsum = {sum}\ncells = [{cells}]\n", lambda r, c: f"[{r}, {c}]", ", "),
    "padded": PADDED,
    "minizinc": "int: n = 9;\nP = array2d(1..30, 1..19, [\n" + PADDED + "\n]);",
    "prolog facts": listed("cage({sum}, [{cells}]).", lambda r, c: f"{r + 1}-{c + 1}", ", "),
    "prolog sums": listed("    sum([{cells}], #=, {sum}),", "A to J", ", "),
    "equations": listed("{cells} == {sum}", lambda r, c: f"x[{r}][{c}]", " + "),
    "equations x11": listed("{cells} = {sum}", lambda r, c: f"x{r + 1}{c + 1}", " + "),
    "dotted": listed("{sum} {cells}", lambda r, c: f"{r + 1}.{c + 1}"),
    "arrow": listed("{sum} => {cells}"),
    "1A": listed("{sum}: {cells}", lambda r, c: f"{r + 1}{'ABCDEFGHI'[c]}"),
    "run together digits": listed("{sum} {cells}", "11", ""),
    "run together r1c1": listed("{sum}:{cells}", "r1c1", ""),
    "puzzle id": "puzzle_id,cage_id,sum,cells\n" + listed('7,{number},{sum},"{cells}"', "0"),
    "header Sum first": "Sum Cells\n" + listed("{sum} {cells}", "11"),
    "header cell1": "sum,cell1,cell2,cell3,cell4,cell5\n" + listed("{sum},{cells}", "0", ","),
    "sentence": listed("The cage with cells {cells} adds up to {sum}.", "r1c1", ", "),
    "C1 ids": listed("C{number}: {sum}: {cells}", "(0, 0)"),
    "K1 ids named": listed("K{number} {sum} {cells}", "r1c1"),
    "bullets": listed("- {sum}: {cells}", "A to J"),
    "sum, n, lines": f"{len(SUMS)}\n" + listed("{sum} {size}\n{cells}", "1,1", "\n"),
    "n sum, line": listed("{size} {sum}\n{cells}", "0 0", " "),
    "cells line, sum line": listed("{cells}\n{sum}", "0", " "),
    "all numbers on a line": listed("{sum} {size} {cells}", "0", end=" "),
    "all on a line with their count": f"{len(SUMS)} "
    + listed("{sum} {size} {cells}", "11", end=" "),
    "end marker": listed("{sum} {cells} -1", "0"),
    "end line": listed("{sum} {cells}", "1,1") + "\n0",
    "empty grid first": grid("0" * 81, " ") + "\n" + listed("{sum} {cells}", "0 0"),
    "empty dots first": "." * 81 + "\n" + listed(),
    "empty grid after": listed() + "\n" + grid("." * 81),
    "java calls": listed(
        "cages.add(new Cage({sum}, new int[][]{{{cells}}}));", lambda r, c: f"{{{r},{c}}}", ","
    ),
    "java cells": listed("new Cage({sum}, {cells}),", lambda r, c: f"new Cell({r}, {c})", ", "),
    "cpp": "vector<Cage> cages = {\n"
    + listed("  {{{sum}, {{{cells}}}}},", lambda r, c: f"{{{r},{c}}}", ",")
    + "\n};",
    "rust": "let cages = vec![\n"
    + listed("  Cage {{ sum: {sum}, cells: vec![{cells}] }},", "0", ", ")
    + "\n];",
    "haskell": "cages = [ "
    + listed("({sum}, [{cells}])", "(0, 0)", ",", end="\n        , ")
    + "\n        ]",
    "lisp": "(def cages '(\n" + listed("({sum} {cells})", lambda r, c: f"({r} {c})") + "))",
    "python file": '"""A puzzle."""\nN = 9\nproblem = [\n'
    + listed("  [{sum}, [{cells}]],", lambda r, c: f"[{r + 1}, {c + 1}]", ", ")
    + "\n]\nfor i in range(9):\n    print(problem[i])\n",
    "json cells as text": json.dumps(
        {"cages": objects(lambda r, c: f"{r},{c}", puzzle=BARE_KILLER)}
    ),
    "json rows cols": json.dumps(
        [
            {"sum": s, "rows": [c // 9 for c in cs], "cols": [c % 9 for c in cs]}
            for s, cs in BARE_KILLER.cages
        ]
    ),
    "json rowIndex": json.dumps(
        {"cages": objects(lambda r, c: {"rowIndex": r, "colIndex": c}, puzzle=BARE_KILLER)}
    ),
    "json in Italian": json.dumps(
        {"gabbie": objects(total="somma", cells="celle", puzzle=BARE_KILLER)}
    ),
    "json short": json.dumps({"c": objects(total="n", cells="p", puzzle=BARE_KILLER)}),
    "json id and value": json.dumps(
        {
            "cages": [
                {"id": i, "value": s, "size": len(cs), "cells": cs, "color": [255, 0, 0]}
                for i, (s, cs) in enumerate(BARE_KILLER.cages)
            ]
        }
    ),
    "json lines": "\n".join(map(json.dumps, objects(puzzle=BARE_KILLER))),
    "json sum to lists": json.dumps(
        {str(s): [cs for t, cs in BARE_KILLER.cages if t == s] for s in SUMS}
    ),
    "json labels to cells and sums": json.dumps(
        {
            "cages": dict(zip(ascii_letters, [c for _, c in BARE_KILLER.cages], strict=False)),
            "sums": SUM_OF,
        }
    ),
    "json empty board": json.dumps(
        {
            "type": "killer",
            "size": 9,
            "board": [[0] * 9] * 9,
            "cages": objects(puzzle=BARE_KILLER),
            "solution": table(list(map(int, BARE_KILLER_SOLUTION))),
            "difficulty": "hard",
        }
    ),
    "json null board": json.dumps({"givens": None, "cages": objects(puzzle=BARE_KILLER)}),
    "json no givens": json.dumps({"givens": [], "cages": objects(puzzle=BARE_KILLER)}),
    "json empty givens": json.dumps({"givens": "", "cages": BARE_KILLER.cages}),
    "json map str": json.dumps({"map": "".join(labels()), "sums": SUMS}),
    "json map flat": json.dumps({"cageIds": [int(n) - 1 for n in NUMBERED], "cageSums": SUMS}),
    "json map, sums from 0": json.dumps({"cage_map": NUMBER_TABLE, "cage_sums": [0, *SUMS]}),
    "json map, keyed": json.dumps(
        {"grid": NUMBER_TABLE, "totals": {str(i + 1): s for i, s in enumerate(SUMS)}}
    ),
    "json cell objects": json.dumps(
        {
            "grid": table(
                [{"cage": int(n), "sum": s} for n, s in zip(NUMBERED, EVERYWHERE, strict=False)]
            )
        }
    ),
    "c arrays": "int cage[9][9] = {\n"
    + ",\n".join("{" + ",".join(map(str, r)) + "}" for r in NUMBER_TABLE)
    + "};\nint sums[] = {"
    + ",".join(map(str, SUMS))
    + "};",
    "map zero padded": spread([f"{int(n):02}" for n in NUMBERED])
    + "\n"
    + legend("{:02}={}", "\n", names=range(1, 99)),
    "map flat numbers": ",".join(NUMBERED) + "\n" + ",".join(map(str, SUMS)),
    "sums then flat map": " ".join(map(str, SUMS)) + "\n" + " ".join(NUMBERED),
    "sums line then map": " ".join(map(str, SUMS)) + "\n" + spread(NUMBERED),
    "count, sums, map": f"{len(SUMS)}\n" + "\n".join(map(str, SUMS)) + "\n" + spread(NUMBERED),
    "map A1 labels": spread([f"c{n}" for n in NUMBERED])
    + legend("c{}: {}", "\n", names=range(1, 99)),
    "map two letters": spread([a * 2 for a in labels()]) + legend("{0}{0} {1}", "\n"),
    "map digits and letters": grid(labels(names="0123456789" + ascii_uppercase))
    + legend("{}={}", "\n", names="0123456789" + ascii_uppercase),
    "map, csv sums with header": grid(labels(), ",") + "\ncage,sum\n" + legend("{},{}", "\n"),
    "map, sums label": "Layout:\n" + MAP + "Sums: " + ", ".join(map(str, SUMS)),
    "map id:sum": spread([f"{n}:{s}" for n, s in zip(NUMBERED, EVERYWHERE, strict=False)]),
    "map slashes": "/".join(rows(labels())) + " " + legend(between=","),
    "map colours and corner sums": spread(corners(0))
    + "\n"
    + grid(write(BARE_KILLER, "sudokuwiki").split("=")[1][:81]),
    "map bands": "\n\n".join(
        "\n".join(" ".join([r[:3], r[3:6], r[6:]]) for r in rows(labels())[i : i + 3])
        for i in (0, 3, 6)
    )
    + "\n\n"
    + legend(),
    "map, colon": "".join(labels()) + ":" + ",".join(map(str, SUMS)),
    "map, pipe": "".join(labels()) + "|" + legend(between=";"),
    "map numbered rows": "  1 2 3 4 5 6 7 8 9\n"
    + numbered("{} {}", 1, labels(), " ")
    + "\n"
    + legend(),
}

KILLERS = {
    "cages with givens": write(KILLER, "cages"),
    "grid, cages": f"{grid(GIVENS)}\n{CAGES}",
    "grid, numbers": spread(KILLER.givens) + listed("{sum} {cells}", "0 0", puzzle=KILLER),
    "grid, count, numbers": spread(KILLER.givens)
    + f"{len(KILLER.cages)}\n"
    + listed("{sum} {size} {cells}", "1,1", puzzle=KILLER),
    "line, cages": f"{GIVENS}\n{CAGES}",
    "cages, line": f"{CAGES}\n{GIVENS}",
    "sections": f"[Puzzle]\n{grid(GIVENS)}[Cages]\n{CAGES}\n[Solution]\n{grid(KILLER_SOLUTION)}",
    "headings": f"Givens:\n{grid(GIVENS)}\nCages:\n{CAGES}\n\nSolution:\n{grid(KILLER_SOLUTION)}",
    "solution between": f"{grid(GIVENS)}\n{grid(KILLER_SOLUTION)}\n{CAGES}",
    "givens by name": CAGES
    + "\nGivens: "
    + ", ".join(f"r{c // 9 + 1}c{c % 9 + 1}={d}" for c, d in enumerate(GIVENS) if d != "."),
    "grid, map": grid(GIVENS) + KILLER_MAP + KILLER_LEGEND,
    "map, grid": f"{KILLER_MAP}{KILLER_LEGEND}\n{grid(GIVENS)}",
    "map, grid, sums": f"{KILLER_MAP}\n{grid(GIVENS)}\n{KILLER_LEGEND}",
    "grid beside map": f"{beside(grid(GIVENS), KILLER_MAP)}\n{KILLER_LEGEND}",
    "sheet, cages": sheet(",", KILLER.givens) + listed("{sum},{cells}", "A to J", ",", KILLER),
    "line with cages": f"{GIVENS} " + listed("{sum}:{cells}", "0", ",", KILLER, end=";"),
    "csv": f"id,puzzle,cages\n1,{GIVENS},{quoted(objects())}",
    "csv, python": f'cages;quiz;solution\n"{PAIRS}";{GIVENS};{KILLER_SOLUTION}',
    "csv, no header": f"{GIVENS},{KILLER_SOLUTION},{quoted(KILLER.cages)}",
    "csv, unquoted": f"puzzle,cages\n{GIVENS}," + listed("{sum}:{cells}", "0", ",", KILLER, "|"),
    "csv, another name": f"puzzle,areas\n{GIVENS}," + listed(puzzle=KILLER, end="; "),
    "csv, map": f"puzzle\tmap\tsums\n{GIVENS}\t{''.join(labels(KILLER))}\t{KILLER_LEGEND}",
    "csv, a cell a row": "row,col,value,cage,sum\n"
    + "\n".join(
        f"{cell // 9},{cell % 9},{KILLER.givens[cell]},{number},{total}"
        for number, (total, cells) in enumerate(KILLER.cages)
        for cell in cells
    ),
    "json objects": json.dumps({"board": BOARD, "cages": objects(id=1, color="#fff")}, indent=1),
    "json from 1": json.dumps({"grid": BOARD, "cages": objects(lambda r, c: [r + 1, c + 1])}),
    "json numbers from 1": json.dumps(
        {"givens": GIVENS, "cages": [[s, [c + 1 for c in cells]] for s, cells in KILLER.cages]}
    ),
    "json x and y": json.dumps(
        {"start": GIVENS, "groups": objects(lambda r, c: {"x": c, "y": r}, "total", "squares")}
    ),
    "json names": json.dumps({"clues": GIVENS, "killerCages": objects(CELLS["r1c1"], "value")}),
    "json nested": json.dumps(
        {"puzzle": {"grid": BOARD}, "constraints": {"cages": objects(), "diagonal": False}}
    ),
    "json typed constraints": json.dumps({"grid": BOARD, "constraints": objects(type="cage")}),
    "json by id": json.dumps(
        {"grid": BOARD, "cages": dict(zip(ascii_letters, objects(), strict=False))}
    ),
    "json without sums": json.dumps(
        {"mission": GIVENS, "solution": KILLER_SOLUTION, "cages": [c for _, c in KILLER.cages]}
    ),
    "json cells": json.dumps(
        {
            "cells": [
                {"value": int(given), "cageId": int(label)}
                for given, label in zip(KILLER.givens, labels(KILLER, range(99)), strict=True)
            ],
            "cages": [{"id": at, "sum": cage.sum} for at, cage in enumerate(KILLER.cages)],
        }
    ),
    "json givens by place": json.dumps(
        {
            "givens": [
                {"row": cell // 9, "col": cell % 9, "value": int(digit)}
                for cell, digit in enumerate(KILLER.givens)
                if digit != "0"
            ],
            "cages": objects(),
        }
    ),
    "json map and list": json.dumps(
        {"puzzle": GIVENS, "cageMap": table(labels(KILLER)), "cages": objects()}
    ),
    "python": f"board = {BOARD}\ncages = [\n" + "".join(f"    {p},\n" for p in PAIRS) + "]",
    "python dict": str({"board": BOARD, "cages": PAIRS, "solved": False}),
    "python calls": f"GRID = '{GIVENS}'\nCAGES = [\n"
    + listed("  Cage(total={sum}, cells=[{cells}]),", "(0, 0)", ", ", KILLER)
    + "\n]",
    "javascript": f"export const puzzle = {{\n  grid: {BOARD},\n  cages: [\n"
    + listed("    {{ sum: {sum}, cells: [{cells}] }}, // ok", "0", ", ", KILLER)
    + "\n  ],\n};",
    "csv cages text": f'puzzle,cages\n{GIVENS},"'
    + listed("{sum}:{cells}", "r1c1", "+", KILLER, ";")
    + '"',
    "csv multi-line cell": f'puzzle,cages\n{GIVENS},"' + CAGES + '"\n',
    "csv native json": f"puzzle,cages\n{GIVENS}," + quoted({"cages": KILLER.cages}),
    "csv cages no sums": f"puzzle,solution,cages\n{GIVENS},{KILLER_SOLUTION},"
    + quoted([c for _, c in KILLER.cages]),
    "line then json": GIVENS + "\n" + json.dumps(objects()),
    "grid then dict": f"board = {BOARD}\ncages = {dict(zip(ascii_letters, PAIRS, strict=False))}",
    "yaml all": f"title: x\ngivens: '{GIVENS}'\ncages:\n"
    + listed("  - sum: {sum}\n    cells: [{cells}]", "0", ", ", KILLER),
    "json givens dict": json.dumps(
        {
            "givens": {
                f"r{c // 9 + 1}c{c % 9 + 1}": int(d)
                for c, d in enumerate(KILLER.givens)
                if d != "0"
            },
            "cages": objects(),
        }
    ),
    "json givens triples": json.dumps(
        {
            "givens": [[c // 9, c % 9, int(d)] for c, d in enumerate(KILLER.givens) if d != "0"],
            "cages": objects(),
        }
    ),
    "json state": json.dumps({"puzzle": GIVENS, "state": {"cages": objects()}}),
    "json hints": json.dumps({"hints": BOARD, "cages": objects()}),
    "json cells with value": json.dumps(
        {
            "cages": [
                {
                    "sum": s,
                    "cells": [
                        {"row": c // 9, "col": c % 9, "value": int(KILLER.givens[c])} for c in cs
                    ],
                }
                for s, cs in KILLER.cages
            ]
        }
    ),
    "json solution and mask": json.dumps(
        {
            "solution": KILLER_SOLUTION,
            "mask": "".join(str(int(d != "0")) for d in KILLER.givens),
            "cages": objects(),
        }
    ),
    "size, grid, cages": "9\n"
    + spread(KILLER.givens)
    + "\n"
    + listed("{sum} {cells}", "11", puzzle=KILLER),
    "dashes between": grid(GIVENS) + "---\n" + CAGES,
    "boxed grid": write(Puzzle(KILLER.givens), "grid")
    + "\nKiller cages\n"
    + listed("{sum} {cells}", "0", puzzle=KILLER),
}
