"""GNOME Sudoku's saved games, and the codes that it copies for sharing."""

import re
from collections.abc import Iterator
from itertools import islice

from ninefold.formats.parts.json_text import Object, members
from ninefold.formats.parts.refusals import damaged
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import CELLS

_NAME = "GNOME Sudoku"
_CODE = re.compile(r"#([!-z]{5})([!-q]{17,81})")
_KEYS = ("cells", "position", "value", "fixed", "earmarks")
_FIRST = ord("!")


def is_own(data: Object) -> bool:
    return "cells" in data and ("difficulty_category" in data or "time_elapsed" in data)


def read(data: Object) -> Puzzle:
    """Only cells with a digit or notes are saved, and the givens are the `fixed` ones."""
    givens = ["0"] * len(CELLS)
    for cell in data["cells"] if isinstance(data["cells"], list) else [data["cells"]]:
        match cell:
            case {
                "position": [int(row), int(column)],
                "value": int(digit),
                "fixed": bool(fixed),
            } if 0 <= row < 9 and 0 <= column < 9 and digit in range(10):
                givens[9 * row + column] = f"{digit:d}" if fixed else "0"
            case _:
                raise damaged(_NAME, cell)
    return Puzzle("".join(givens))


def unread(data: Object) -> Iterator[tuple[str, object]]:
    """The fields that `read` has not looked at."""
    cells = data["cells"] if isinstance(data["cells"], list) else []
    for part in (data, *(cell for cell in cells if isinstance(cell, dict))):
        yield from ((key, value) for key, value in members(part) if key.lower() not in _KEYS)


def is_code(text: str) -> bool:
    """A code starts as a comment does, but its counts add up to its length."""
    found = _CODE.fullmatch(text)
    return found is not None and sum(_counts(found[1])) == len(found[2]) == len(set(found[2]))


def read_code(text: str) -> Puzzle:
    """How many of each digit there are, and then the cells of the 1s, of the 2s, and so on."""
    givens = ["0"] * len(CELLS)
    places = map(_pair, text[6:])
    for digit, count in enumerate(_counts(text[1:6]), 1):
        for row, column in islice(places, count):
            givens[9 * row + column] = str(digit)
    return Puzzle("".join(givens))


def _counts(characters: str) -> list[int]:
    return [count for character in characters for count in _pair(character)][:9]


def _pair(character: str) -> tuple[int, int]:
    second, first = divmod(ord(character) - _FIRST, 9)
    return first, second
