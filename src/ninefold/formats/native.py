"""Our own JSON: `{"givens": "81 digits", "cages": [[sum, [cell, …]], …]}`."""

import json
from typing import Any

from typing_extensions import TypedDict

from ninefold.formats.line import zeros
from ninefold.formats.parts.cages import whole_number
from ninefold.formats.parts.json_text import Object
from ninefold.puzzle import GradedPuzzle, Puzzle, PuzzleError
from ninefold.puzzle.model import NO_GIVENS


def read(data: Object) -> Puzzle:
    givens, cages = data.get("givens", NO_GIVENS), data.get("cages")
    if not isinstance(givens, str):
        raise PuzzleError("puzzle.givens_type")
    return Puzzle(zeros(givens.strip()), () if cages is None else _with_numbers(cages))


def _with_numbers(value: object) -> Any:
    """Spreadsheets and other programs save 12 as 12.0 or "12"."""
    if isinstance(value, list):
        return [item if type(item) is int else _with_numbers(item) for item in value]
    number = whole_number(value)
    return value if number is None else number


class PuzzleObject(TypedDict):
    givens: str
    cages: list[tuple[int, tuple[int, ...]]]


def puzzle_object(puzzle: Puzzle) -> PuzzleObject:
    # Plain tuples become JSON several times faster than named ones.
    return {"givens": puzzle.givens, "cages": [(total, cells) for total, cells in puzzle.cages]}


def write(puzzle: Puzzle) -> str:
    return json.dumps(puzzle_object(puzzle))


def write_graded(graded: GradedPuzzle) -> str:
    grade = {"level": graded.level, "rating": graded.rating, "solution": graded.solution}
    return json.dumps({**puzzle_object(graded.puzzle), **grade})
