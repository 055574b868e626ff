"""Our own classic, as people paste it."""

import json

from ninefold.formats import write
from tests.formats.examples import DOTS, ZEROS, grid, rows
from tests.formats.layouts.writing import (
    beside,
    numbered,
    table,
)
from tests.samples import (
    CLASSIC,
    CLASSIC_SOLUTION,
)

MATRIX = table([int(digit) for digit in ZEROS])
SPACES = ZEROS.replace("0", " ")


def source(first, row, last, blank="0", cell="{}", between=", "):
    cells = [cell.format(digit) if digit != "0" else blank for digit in ZEROS]
    return "\n".join([first, *(row.format(text) for text in rows(cells, between)), last]).strip()


def boxed(form, border, between=" "):
    thirds = ([between.join(row[at : at + 3]) for at in (0, 3, 6)] for row in rows(SPACES))
    lines = [form.format(*row).rstrip() for row in thirds]
    return "\n".join([*lines[:3], border, *lines[3:6], border, *lines[6:]])


CLASSICS = {
    "question marks": ZEROS.replace("0", "?"),
    "question marks in a grid": grid(ZEROS.replace("0", "?"), " "),
    "minus one": source("", "{}", "", "-1", between=" "),
    "minus one on a line": ",".join(digit if digit != "0" else "-1" for digit in ZEROS),
    "spaces": grid(SPACES),
    "spaces on a line": SPACES,
    "spaces, spread": grid(SPACES, " "),
    "spaces, trimmed": "\n".join(row.rstrip() for row in rows(SPACES, " ")),
    "spaces in boxes": boxed("| {} | {} | {} |", "+-------+-------+-------+"),
    "spaces, no frame": boxed("{} | {} | {}", "------+-------+------"),
    "spaces, tight": boxed("{}|{}|{}", "---+---+---", ""),
    "spaces, drawn": boxed("║ {} ║ {} ║ {} ║", "╠═══╬═══╬═══╣", " │ "),
    "numbered": numbered("{} {}"),
    "numbered from 0": numbered("{}: {}", 0, ZEROS, " "),
    "numbered with dots": numbered("{}. {}"),
    "numbered in words": numbered("Row {}: {}", between=" "),
    "numbered all round": "  1 2 3 4 5 6 7 8 9\n" + numbered("{0} | {1} | {0}", between=" "),
    "columns c1 to c9": " ".join(f"c{n}" for n in range(1, 10)) + "\n" + numbered("r{} {}"),
    "data frame": ",0,1,2,3,4,5,6,7,8\n" + numbered("{},{}", 0, ZEROS, ","),
    "data frame under a title": "Week 3,,,,,,,,,\n,,,,,,,,,\n,0,1,2,3,4,5,6,7,8\n"
    + numbered("{},{}", 0, ZEROS, ","),
    "data frame, no index": "0,1,2,3,4,5,6,7,8\n" + grid(ZEROS, ","),
    "data frame with gaps": ",A,B,C,D,E,F,G,H,I\n"
    + numbered("{},{}", 0, [f"{d}.0" if d != "0" else "" for d in ZEROS], ","),
    "data frame, printed": "   0  1  2  3  4  5  6  7  8\n"
    + numbered("{}  {}", 0, [f"{d}.0" if d != "0" else "NaN" for d in ZEROS], "  "),
    "r, printed": " ".join(f"[,{n}]" for n in range(1, 10))
    + "\n"
    + numbered("[{},] {}", 1, ZEROS, " "),
    "remark": grid(DOTS, " ").rstrip() + "   <- stuck here since 2 days",
    "remark in brackets": grid().rstrip() + " (hard)",
    "remark on every row": numbered("{1}  // row {0}"),
    "slashes": "/".join(rows()),
    "slashes, labelled": "Today: " + " / ".join(rows(ZEROS)) + " (hard)",
    "hodoku": f":0000:x:+4+6{DOTS[2:]}:213 214::",
    "python": source("board = [", "    [{}],", "]"),
    "python, None": source("grid: list[list[int | None]] = [", "  [{}],  # row", "]", "None"),
    "python on one line": f"puzzle = {MATRIX}",
    "python strings": source("rows = (", "    '{}',", ")", ".", between=""),
    "python, one string": source('text = """', "{}", '"""', ".", between=""),
    "numpy": source("a = np.array([", "  [{}],", "], dtype=np.int8)"),
    "numpy, printed": "[" + source("", " [{}]", "", "0.", "{}.", " ") + "]",
    "leetcode": "Input: board = " + json.dumps(table(DOTS)),
    "c": source("int grid[9][9] = {", "  {{{}}}, /* row */", "};"),
    "c, flat": source("static const char g[81] =\n{", "  {},", "};", "'.'", "'{}'"),
    "java": source("int[][] b = new int[][] {", "  new int[] {{ {} }},", "};"),
    "go": source("board := [9][9]int{", "\t{{{}}},", "}"),
    "rust": source("let g: [[Option<u8>; 9]; 9] = [", "  [{}],", "];", "None", "Some({})"),
    "kotlin": source("val b = arrayOf(", "  intArrayOf({}),", ")"),
    "matlab": source("B = [ ...", "  {};", "];", between=" "),
    "r": source("m <- matrix(c(", "  {},", "), nrow = 9, byrow = TRUE)", "NA"),
    "lisp": source("(defparameter *board* '(", "  ({})", "))", between=" "),
    "prolog": source("problem(1, [", "  [{}],", "]).", "_"),
    "minizinc": source("start = [|", "  {} |", "];", "_"),
    "latex": source(r"\begin{array}", r"{} \\", r"\end{array}", ".", between=" & "),
    "yaml": source("grid:", "  - [{}]", ""),
    "rows one by one": numbered("grid[{}] = [{}]", 0, ZEROS, ", "),
    "json, any key": json.dumps([{"BaseGrid": DOTS, "ShowCandidates": True}], indent=1),
    "json matrix": json.dumps({"grid": MATRIX, "size": 9, "variant": "classic"}),
    "json, a number a line": json.dumps(MATRIX, indent=2),
    "json flat": json.dumps({"cells": [int(d) or None for d in ZEROS]}),
    "json rows": json.dumps({"rows": rows(), "id": "3" * 32, "url": "https://example.com/7"}),
    "json nested": json.dumps(
        {"newboard": {"grids": [{"value": MATRIX, "solution": table(CLASSIC_SOLUTION)}]}}
    ),
    "json with progress": json.dumps({"board": "46" + DOTS[2:], "initial": DOTS, "time": 5}),
    "json cells": json.dumps(
        {
            "board": table(
                [
                    {"value": int(s), "isGiven": g != "0"}
                    for g, s in zip(ZEROS, CLASSIC_SOLUTION, strict=False)
                ]
            )
        }
    ),
    "beside its solution": beside(grid(DOTS, " "), grid(CLASSIC_SOLUTION, " ")),
    "link to any site": f"https://sudoku.example/play?grid={ZEROS}&level=2",
    "triples": "\n".join(f"{c // 9 + 1} {c % 9 + 1} {d}" for c, d in enumerate(ZEROS) if d != "0"),
    "named": " ".join(f"r{c // 9 + 1}c{c % 9 + 1}={d}" for c, d in enumerate(ZEROS) if d != "0"),
    "csv cells": "row,column,value\n"
    + "\n".join(f"{c // 9},{c % 9},{d}" for c, d in enumerate(ZEROS)),
    "size first": "9 9\n" + grid(ZEROS, " "),
    "size 3 3": "3 3\n" + grid(ZEROS, " "),
    "count 1": "1\n" + grid(ZEROS),
    "three lines": "\n".join(ZEROS[i : i + 27] for i in (0, 27, 54)),
    "js strings": source("const p = [", "  '{}',", "];", ".", between=""),
    "js concat": source("var p =", "  '{}' +", "", ".", between=""),
    "js empty strings": source("const p = [", "  [{}],", "];", "''", "'{}'"),
    "js space strings": source("const p = [", "  [{}],", "];", "' '", "'{}'"),
    "js holes": source("const p = [", "  [{}],", "];", "undefined"),
    "csharp": source("int[,] p = new int[9, 9]\n{", "  {{ {} }},", "};"),
    "ruby": source("p = [", "  %w[{}],", "]", ".", between=" "),
    "julia": source("p = [", "  {}", "]", between=" "),
    "fortran": source("grid = reshape((/ &", "  {}, &", "/), (/9, 9/))"),
    "bash": f'PUZZLE="{DOTS}"',
    "torch": "tensor(" + str(MATRIX).replace("], ", "],\n        ") + ")",
    "mathematica": str(MATRIX).replace("[", "{").replace("]", "}"),
    "remark numbers": grid(DOTS, " ").rstrip() + "  ED=7.2/1.2/1.2",
    "remark clues": grid(DOTS, " ").rstrip() + "  27 clues",
    "remark SE": write(CLASSIC, "grid").rstrip() + "   SE 8.3",
    "remark #": grid().rstrip() + " #12",
    "remark first": grid().replace("\n", "  by An\n", 1),
    "hodoku grid": grid(["+4", *list(DOTS[1:])], " "),
    "slashes, one at the end": "/".join(rows(ZEROS)) + "/",
    "semicolons": ";".join(rows(ZEROS, ",")),
    "rows in line spaces": " / ".join(rows(DOTS, " ")),
    "letters rows": "  A B C D E F G H I\n" + numbered("{} {}", 1, DOTS, " "),
    "numbered boxed": "    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+\n"
    + "\n".join(
        f"{i + 1} | "
        + " | ".join(" ".join(r[j : j + 3]) for j in (0, 3, 6))
        + " |"
        + ("\n  +-------+-------+-------+" if i % 3 == 2 else "")
        for i, r in enumerate(rows())
    ),
    "numbered zeros": numbered("{} {}", 1, ZEROS, " "),
    "numbered tabs": numbered("{}\t{}", 1, [d.strip("0") for d in ZEROS], "\t"),
    "R csv": '"",'
    + ",".join(f'"V{n}"' for n in range(1, 10))
    + "\n"
    + numbered('"{}",{}', 1, [d if d != "0" else "NA" for d in ZEROS], ","),
    "data frame in markdown": "|    |"
    + "|".join(f" {n} " for n in range(9))
    + "|\n|---:|"
    + "---:|" * 9
    + "\n"
    + numbered("| {} | {} |", 0, ZEROS, " | "),
    "81 columns": ",".join(f"c{n}" for n in range(81)) + "\n" + ",".join(ZEROS),
    "81 and solution": ",".join(ZEROS + CLASSIC_SOLUTION),
    "json row keys": json.dumps({f"row{r + 1}": MATRIX[r] for r in range(9)}),
    "json A1": json.dumps({f"{'ABCDEFGHI'[c // 9]}{c % 9 + 1}": d for c, d in enumerate(DOTS)}),
    "json api": json.dumps(
        {
            "response": True,
            "size": "9",
            "squares": [
                {"x": c % 9, "y": c // 9, "value": int(d)} for c, d in enumerate(ZEROS) if d != "0"
            ],
        }
    ),
    "json, deeply nested": json.dumps(
        {
            "easy": {
                "day_of_week": "Mon",
                "difficulty": "Easy",
                "print_date": "2024-01-01",
                "puzzle_id": 5,
                "puzzle_data": {
                    "hints": [c for c in range(81) if ZEROS[c] == "0"],
                    "puzzle": [int(d) for d in ZEROS],
                    "solution": [int(d) for d in CLASSIC_SOLUTION],
                },
            }
        }
    ),
    "json cages empty": json.dumps(
        {
            "grid": MATRIX,
            "cages": [],
            "diagonal": False,
            "num_cages": 0,
            "rules": "Normal sudoku rules apply.",
        }
    ),
    "json techniques": json.dumps(
        {
            "puzzle": DOTS,
            "tags": ["x-wing", "daily"],
            "symmetry": "diagonal",
            "techniques": ["Hidden Single"],
            "author": "Stephen King",
            "candidates": [[1, 2]] * 81,
        }
    ),
    "titled king": "By Jo King, for the Arrow Gazette\n" + grid(),
    "forum talk": "Hi, I am stuck. I know r1c1 and r2c1 must be 4 or 6.\n"
    + grid()
    + "Is r5c5 a 2? Thanks, 12 May 2020",
    "? with bars": write(CLASSIC, "grid").replace(".", "?"),
    "? commas": grid(ZEROS.replace("0", "?"), ","),
    "? line rated": ZEROS.replace("0", "?") + " 7.2",
    "-1 csv": source("", "{}", "", "-1", between=","),
    "space csv": source("", "{}", "", " ", between=","),
    "space json": json.dumps({"p": SPACES}),
    "space rows json": json.dumps(rows(SPACES), indent=1),
    "space rows py": source("p = [", '  "{}",', "]", " ", between=""),
    "brackets cells": source("", "{}", "", "[ ]", "[{}]", ""),
    "bars cells": source("", "|{}|", "", " ", "{}", "|"),
}
