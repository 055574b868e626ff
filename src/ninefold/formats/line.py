"""The 81-character line: alone, with ratings or comments beside it, or in a row of a table."""

import csv
import re
from typing import NamedTuple

from ninefold.formats.parts.refusals import shown
from ninefold.puzzle import Puzzle, PuzzleError

BLANKS = "0._*-Xx"
CELL_CHARACTERS = frozenset("123456789" + BLANKS)
_LIKE_CELLS = CELL_CHARACTERS | set("Oo")
_AS_ZERO = str.maketrans(BLANKS, "0" * len(BLANKS))
_SEPARATORS = re.compile(r"""[\s#,;|:="'`()\[\]]+""")
_ROUNDED = re.compile(r"(?<![\w.])[0-9](?:[.,][0-9]{1,30})?E\+?0?[2-8][0-9]\b", re.IGNORECASE)
_COLUMN_NAMES = ("puzzle", "puzzles", "quiz", "quizzes", "givens")
_SHORTEST_DAMAGED = 27
"""Fewer cells than this are a row that went wrong, not a puzzle."""


class Column(NamedTuple):
    """Where a table's header says that the puzzles are."""

    separator: str
    position: int


def column_named_in(header: str) -> Column | None:
    for separator in ",;\t":
        names = [name.strip(" \"'").lower() for name in header.split(separator, 1000)]
        for position, name in enumerate(names):
            if name in _COLUMN_NAMES and len(names) > 1:
                return Column(separator, position)
    return None


def holds_puzzle(text: str) -> bool:
    """Whether the line holds 81 cells, or what is left of them after an accident."""
    return bool(_candidates(text) or _ROUNDED.search(text))


def holds_whole_puzzle(text: str) -> bool:
    return any(map(_is_whole, _candidates(text)))


def read(text: str, column: Column | None = None) -> Puzzle:
    if column and column.separator in text:
        text = _field(text, column)
    fields = _candidates(text)
    whole = [zeros(field) for field in fields if _is_whole(field)]
    # A full grid beside a puzzle, or beside a damaged one, is only its solution.
    if unsolved := [givens for givens in whole if "0" in givens]:
        return Puzzle(unsolved[0])
    if rounded := _ROUNDED.search(text):
        raise PuzzleError("formats.rounded", found=rounded[0])
    if not fields:
        raise PuzzleError("formats.not_a_puzzle", found=shown(text))
    return Puzzle(zeros(min(fields, key=_is_whole)))


def zeros(cells: str) -> str:
    """The cells with every kind of blank written 0."""
    return cells.translate(_AS_ZERO)


def write(puzzle: Puzzle) -> str:
    return puzzle.givens.replace("0", ".")


def write_zeros(puzzle: Puzzle) -> str:
    return puzzle.givens


def _field(row: str, column: Column) -> str:
    fields = next(csv.reader([row], delimiter=column.separator, skipinitialspace=True))
    field = fields[column.position] if column.position < len(fields) else ""
    if not field.strip():
        raise PuzzleError("formats.empty_column", column=column.position + 1)
    return field


def _is_whole(field: str) -> bool:
    return len(field) == 81 and CELL_CHARACTERS.issuperset(field)


def _candidates(text: str) -> list[str]:
    if _is_whole(text):
        return [text]
    fields = [field for field in _SEPARATORS.split(text) if field]
    # A grid that lost its line breaks: cells, thirds of rows or rows, evenly spaced.
    joined = "".join(fields)
    if _is_whole(joined) and len(set(map(len, fields))) == 1 and len(set(fields)) > 1:
        return [joined]
    return [field for field in fields if _is_mostly_cells(field)]


def _is_mostly_cells(field: str) -> bool:
    if CELL_CHARACTERS.issuperset(field):
        return len(field) >= _SHORTEST_DAMAGED
    return len(field) > 70 and sum(map(_LIKE_CELLS.__contains__, field)) > 0.85 * len(field)
