"""A player's data, as files that they can keep."""

import csv
import io
from typing import Literal

from pydantic import BaseModel

from ninefold.formats.native import PuzzleObject, puzzle_object
from ninefold.server.records import Record
from ninefold.store.players import Player
from ninefold.store.results import Stored, puzzle_of

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠\t\r\n")


class ExportedResult(Record):
    puzzle: PuzzleObject
    solution: str


class Export(BaseModel):
    format: Literal["ninefold-export"] = "ninefold-export"
    version: Literal[1] = 1
    name: str
    hidden: bool
    results: list[ExportedResult]


def export_of(player: Player, history: list[Stored]) -> Export:
    results = []
    for stored in history:
        graded = puzzle_of(stored)
        puzzle = puzzle_object(graded.puzzle)
        results.append(ExportedResult.of(stored, player, puzzle=puzzle, solution=graded.solution))
    return Export(name=player.name, hidden=player.hidden, results=results)


def as_csv(export: Export) -> str:
    """One row a result. Puzzles are left out: a spreadsheet would round 81 digits to a number."""
    columns = ["name", *Record.model_fields]
    # The byte-order mark tells Excel that this is UTF-8.
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for result in export.results:
        row = {"name": export.name, **result.model_dump(mode="json")}
        writer.writerow(_as_text(row[column]) for column in columns)
    return text.getvalue()


def _as_text(value: object) -> object:
    is_formula = isinstance(value, str) and value.startswith(_STARTS_A_FORMULA)
    return f"'{value}" if is_formula else value
