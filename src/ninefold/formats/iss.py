"""The constraint text of the Interactive Sudoku Solver, and its links."""

import re
from collections.abc import Iterable

from ninefold.formats.parts.cages import killer, named_cell, written_sum
from ninefold.formats.parts.refusals import damaged, unknown_rules, wrong_size
from ninefold.puzzle import Puzzle, PuzzleError
from ninefold.puzzle.geometry import CELLS, Cell, cell_name

_NAME = "Interactive Sudoku Solver"
_START = re.compile(r"\s*\.(?:[\w.]*~|[A-Z][a-z]{2}[A-Za-z]*(?:\.|\s*$))")


def starts(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str, parts: Iterable[Puzzle] = ()) -> Puzzle:
    """The items in `text`, together with `parts` of the same puzzle in other formats."""
    givens: dict[Cell, str] = {}
    cages: list[tuple[int | None, list[Cell]]] = []
    for part in parts:
        cages += [(cage.sum, list(cage.cells)) for cage in part.cages]
        for cell in CELLS:
            if part.givens[cell] != "0":
                _give(givens, cell, part.givens[cell])
    for item in filter(None, "".join(text.split()).split(".")):
        name, *values = item.split("~")
        match name.lower(), values:
            case "cage", [total, *cells]:
                cages.append((written_sum(total) or None, [named_cell(cell) for cell in cells]))
            case "" | "given", _:
                for value in values:
                    _give(givens, *_given(value))
            case "shape", [shape, *more]:
                if shape.lower() != "9x9" or more not in ([], ["9"], ["1-9"]):
                    raise wrong_size(" ".join(values).replace("x", "×"))
            case _:
                raise unknown_rules(name)
    digits = "".join(givens.get(cell, "0") for cell in CELLS)
    return killer(cages, digits) if cages else Puzzle(digits)


def _given(value: str) -> tuple[Cell, str]:
    name, *digits = value.split("_")
    if len(digits) > 1:
        raise unknown_rules("givenPencilMarks")
    if not digits or not re.fullmatch("[1-9]", digits[0]):
        raise damaged(_NAME, value)
    return named_cell(name), digits[0]


def _give(givens: dict[Cell, str], cell: Cell, digit: str) -> None:
    if givens.setdefault(cell, digit) != digit:
        raise PuzzleError("formats.two_givens", cell=cell_name(cell), digits=[givens[cell], digit])


def write(puzzle: Puzzle) -> str:
    names = [cell_name(cell, "r1c1").upper() for cell in CELLS]
    text = ".Shape~9x9"
    for cage in puzzle.cages:
        text += f".Cage~{cage.sum}" + "".join(f"~{names[cell]}" for cell in cage.cells)
    if givens := [f"~{names[cell]}_{d}" for cell, d in enumerate(puzzle.givens) if d != "0"]:
        text += "." + "".join(givens)
    return f"https://sigh.github.io/Interactive-Sudoku-Solver/?q={text}"
