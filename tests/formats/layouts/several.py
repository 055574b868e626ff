"""Several puzzles in one text."""

import json

from ninefold.formats import write
from ninefold.puzzle import Puzzle
from tests.formats.examples import DOTS, OTHER, THIRD, ZEROS, grid
from tests.formats.layouts.classics import MATRIX
from tests.formats.layouts.killers import BOARD, CAGES, GIVENS, MAP, NUMBERED, SUMS
from tests.formats.layouts.writing import (
    beside,
    legend,
    listed,
    objects,
    quoted,
    spread,
    table,
)
from tests.samples import (
    BARE_KILLER,
    CLASSIC,
    CLASSIC_SOLUTION,
    KILLER,
)

EMPTIED = Puzzle(cages=KILLER.cages)
THREE = [CLASSIC, OTHER, THIRD]
STRINGS = [puzzle.givens for puzzle in THREE]
_OF_THREE = {
    "on a line": " ".join(STRINGS),
    "on a line, commas": ",".join(STRINGS),
    "json on a line": json.dumps(STRINGS),
    "json matrices": json.dumps([table([int(d) for d in givens]) for givens in STRINGS]),
    "json by level": json.dumps({"easy": STRINGS[:2], "hard": STRINGS[2:]}),
    "json by name": json.dumps({name: {"grid": s} for name, s in zip("abc", STRINGS, strict=True)}),
    "json, a key repeated": "{" + ", ".join(f'"givens": "{s}"' for s in STRINGS) + "}",
    "json objects on a line": "".join(json.dumps({"givens": s}) for s in STRINGS),
    "python": f"PUZZLES = {STRINGS}",
    "columns": "day,easy,puzzle,hard\nMon," + ",".join(STRINGS),
    "links on a line": " ".join(write(puzzle, "sudokuwiki").strip() for puzzle in THREE),
    "side by side": beside(*map(grid, STRINGS)),
    "one with question marks": "\n".join([ZEROS, STRINGS[1].replace("0", "?"), STRINGS[2]]),
}

EASIER = Puzzle(CLASSIC_SOLUTION[:9] + ZEROS[9:])
SEVERAL = {
    "one solution at two levels": (f"hard,easy\n{ZEROS},{EASIER.givens}", [CLASSIC, EASIER]),
    "numbered with #": (f"#1: {ZEROS}\n#2: {OTHER.givens}", [CLASSIC, OTHER]),
    "an error in the first column": (
        f"id,puzzle\n#REF!,{ZEROS}\n2,{OTHER.givens}",
        [CLASSIC, OTHER],
    ),
    "a list, then a signature": (f"{ZEROS}\n{OTHER.givens}\n\nHave fun,\nAn", [CLASSIC, OTHER]),
    "json, repeats in a list": (
        json.dumps({"all": [ZEROS, DOTS, EASIER.givens]}),
        [CLASSIC, CLASSIC, EASIER],
    ),
    "json, lists side by side": (
        json.dumps(
            {"grids": [GIVENS, "0" * 81], "cages": [objects(), objects(puzzle=BARE_KILLER)]}
        ),
        [KILLER, BARE_KILLER],
    ),
    **{name: (text, THREE) for name, text in _OF_THREE.items()},
    "two lists": (listed() + "\n\n" + listed(puzzle=EMPTIED), [BARE_KILLER, EMPTIED]),
    "two lists no gap": (listed() + "\n" + listed(puzzle=EMPTIED), [BARE_KILLER, EMPTIED]),
    "grid cages twice": ((grid(GIVENS) + CAGES + "\n\n") * 2, [KILLER, KILLER]),
    "with givens, then without": (grid(GIVENS) + CAGES + "\n\n" + listed(), [KILLER, BARE_KILLER]),
    "without givens, then with": (
        listed() + "\n\nPuzzle 2\n" + grid(GIVENS) + CAGES,
        [BARE_KILLER, KILLER],
    ),
    "a classic, then a Killer": (grid() + "\n" + listed(), [CLASSIC, BARE_KILLER]),
    "maps twice": ((MAP + legend() + "\n\n") * 2, [BARE_KILLER, BARE_KILLER]),
    "map sums twice nogap": ((MAP + legend() + "\n") * 2, [BARE_KILLER, BARE_KILLER]),
    "numeric maps twice": (
        (spread(NUMBERED) + " ".join(map(str, SUMS)) + "\n") * 2,
        [BARE_KILLER, BARE_KILLER],
    ),
    "csv two": (
        "puzzle,cages\n"
        + f"{GIVENS},{quoted(KILLER.cages)}\n"
        + f"{DOTS},\n,{quoted(BARE_KILLER.cages)}\n",
        [KILLER, CLASSIC, BARE_KILLER],
    ),
    "json two cage lists": (
        json.dumps([objects(puzzle=BARE_KILLER)] * 2),
        [BARE_KILLER, BARE_KILLER],
    ),
    "json named lists": (
        json.dumps({"p1": objects(puzzle=BARE_KILLER), "p2": objects()}),
        [BARE_KILLER, EMPTIED],
    ),
    "json parallel": (json.dumps({"puzzles": STRINGS, "names": ["a", "b", "c"]}), THREE),
    "json mixed": (
        json.dumps(
            [
                {"grid": MATRIX},
                {"cages": objects(puzzle=BARE_KILLER)},
                {"grid": BOARD, "cages": objects()},
            ]
        ),
        [CLASSIC, BARE_KILLER, KILLER],
    ),
    "jsonl mixed": (
        "\n".join(
            map(
                json.dumps,
                [
                    {"cages": objects(puzzle=BARE_KILLER)},
                    {"grid": MATRIX},
                    {"cages": objects(puzzle=BARE_KILLER)},
                ],
            )
        ),
        [BARE_KILLER, CLASSIC, BARE_KILLER],
    ),
    "book": (
        "".join(f"Puzzle {i}\n{grid(g)}\n" for i, g in enumerate([ZEROS, ZEROS]))
        + "Solutions\n"
        + grid(CLASSIC_SOLUTION)
        + "\n"
        + grid(CLASSIC_SOLUTION),
        [CLASSIC] * 2,
    ),
    "python two": (f"easy = {MATRIX}\nhard = '{OTHER.givens}'", [CLASSIC, OTHER]),
    "csv multi ids": (
        "puzzle_id,sum,cells\n"
        + listed('1,{sum},"{cells}"', "0")
        + "\n"
        + listed('2,{sum},"{cells}"', "0"),
        [BARE_KILLER, BARE_KILLER],
    ),
}
