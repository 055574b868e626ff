"""A player's data, as files that they can keep."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field

from ninefold.coach.review.skills import Skills
from ninefold.formats.native import PuzzleObject, puzzle_object
from ninefold.puzzle import Variant
from ninefold.server.journal import JournalEntry
from ninefold.server.records import Record
from ninefold.store import logs
from ninefold.store.players import Player
from ninefold.store.results import Stored, puzzle_of

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠\t\r\n")


class ExportedResult(Record):
    puzzle: PuzzleObject
    solution: str
    log: Any = Field(None, description="As it was sent, if `log_status` is `kept`.")


class Export(BaseModel):
    format: Literal["ninefold-export"] = "ninefold-export"
    version: Literal[2] = 2
    name: str
    hidden: bool
    skills: dict[Variant, Skills]
    journal: list[JournalEntry] = Field(description="The player's progress in the course.")
    results: list[ExportedResult] = []


def as_json(
    export: Export, player: Player, history: Iterable[Stored], packed_logs: Mapping[int, bytes]
) -> Iterator[str]:
    """`export` with `history` as its results, in pieces.

    A thousand logs would take hundreds of megabytes as objects. They are stored as JSON, so each
    is unpacked in its turn and goes out as the text that it is.
    """
    yield _left_open(export, at="results") + "["
    for place, stored in enumerate(history):
        graded = puzzle_of(stored)
        puzzle = puzzle_object(graded.puzzle)
        result = ExportedResult.of(stored, player, puzzle=puzzle, solution=graded.solution)
        packed = packed_logs.get(stored.number)
        log = logs.unpacked(packed) if packed else "null"
        yield ("," if place else "") + _left_open(result, at="log") + log + "}"
    yield "]}"


def _left_open(model: BaseModel, at: str) -> str:
    """The model's JSON up to where the value of the key `at` would begin."""
    return model.model_dump_json(exclude={at}).removesuffix("}") + f',"{at}":'


def as_csv(player: Player, history: Iterable[Stored]) -> str:
    """One row a result. Puzzles are left out: a spreadsheet would round 81 digits to a number."""
    columns = ["name", *Record.model_fields]
    # The byte-order mark tells Excel that this is UTF-8.
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for stored in history:
        row = {"name": player.name, **Record.of(stored, player).model_dump(mode="json")}
        writer.writerow(_as_text(row[column]) for column in columns)
    return text.getvalue()


def _as_text(value: object) -> object:
    is_formula = isinstance(value, str) and value.startswith(_STARTS_A_FORMULA)
    return f"'{value}" if is_formula else value
