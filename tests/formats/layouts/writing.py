"""The ways in which people write cells, cages and maps."""

import json
from random import Random
from string import ascii_letters

from tests.formats.examples import DOTS, grid, rows
from tests.samples import (
    BARE_KILLER,
    KILLER,
)

CELLS = {
    "r1c1": lambda r, c: f"r{r + 1}c{c + 1}",
    "R0C0": lambda r, c: f"R{r}C{c}",
    "A to J": lambda r, c: f"{'ABCDEFGHJ'[r]}{c + 1}",
    "a to i": lambda r, c: f"{'abcdefghi'[r]}{c + 1}",
    "A0": lambda r, c: f"{'ABCDEFGHI'[r]}{c}",
    "(0, 0)": lambda r, c: f"({r}, {c})",
    "1,1": lambda r, c: f"{r + 1},{c + 1}",
    "0 0": lambda r, c: f"{r} {c}",
    "11": lambda r, c: f"{r + 1}{c + 1}",
    "00": lambda r, c: f"{r}{c}",
    "0": lambda r, c: f"{9 * r + c}",
    "1": lambda r, c: f"{9 * r + c + 1}",
}
LINES = {
    "{sum}: {cells}": " ",
    "{cells} = {sum}": " + ",
    "{sum} {cells}": " ",
    "{cells},{sum}": ",",
    "{sum};{cells};;": ";",
    "{sum}\t{cells}": "\t",
    "{sum} {size} {cells}": " ",
    "{size} {sum} {cells}": " ",
    "{number}. {sum} -> {cells}": ", ",
    "Cage {number}: sum={sum}, cells=[{cells}]": ", ",
    "{label}: {cells} ({sum})": " ",
    '{number},{sum},"{cells}"': " ",
    "| {sum} | {cells} |": ", ",
    "    ({sum}, [{cells}]),  # checked": ", ",
    "add_cage({sum}, {cells});": ", ",
    "Lồng tổng {sum}: {cells}": " ",
    "- sum: {sum}\n  cells: [{cells}]": ", ",
    "{sum}\n{cells}\n": " ",
}


def listed(line="{sum}: {cells}", cell="r1c1", between=None, puzzle=BARE_KILLER, end="\n"):
    name = CELLS.get(cell, cell)
    return end.join(
        line.format(
            sum=total,
            cells=(between or LINES.get(line, " ")).join(name(*divmod(c, 9)) for c in cells),
            size=len(cells),
            number=number + 1,
            label=ascii_letters[number],
        )
        for number, (total, cells) in enumerate(puzzle.cages)
    )


def shuffled(text):
    lines = text.splitlines()
    return "\n".join(Random(1).sample(lines, len(lines)))


def labels(puzzle=BARE_KILLER, names=ascii_letters):
    of_cell = {
        cell: str(name)
        for name, cage in zip(names, puzzle.cages, strict=False)
        for cell in cage.cells
    }
    return [of_cell[cell] for cell in range(81)]


def legend(form="{}={}", between=" ", puzzle=BARE_KILLER, names=ascii_letters):
    return between.join(
        form.format(name, cage.sum) for name, cage in zip(names, puzzle.cages, strict=False)
    )


def corners(blank, puzzle=BARE_KILLER):
    sums = {cage.cells[0]: cage.sum for cage in puzzle.cages}
    return [sums.get(cell, blank) for cell in range(81)]


def table(values):
    return [list(values[start : start + 9]) for start in range(0, 81, 9)]


def spread(values, between=" "):
    return grid([str(value) for value in values], between)


def beside(*grids, between="   "):
    return "\n".join(map(between.join, zip(*(text.splitlines() for text in grids), strict=False)))


def objects(cell=lambda r, c: [r, c], total="sum", cells="cells", puzzle=KILLER, **more):
    return [
        {total: cage.sum, cells: [cell(*divmod(c, 9)) for c in cage.cells], **more}
        for cage in puzzle.cages
    ]


def quoted(value):
    return '"' + json.dumps(value).replace('"', '""') + '"'


def numbered(form, first=1, cells=DOTS, between=""):
    return "\n".join(form.format(at, row) for at, row in enumerate(rows(cells, between), first))
