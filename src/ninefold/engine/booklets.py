"""Printing a player's own puzzles, and new ones from the catalogue."""

import time

from pydantic import BaseModel, Field

from ninefold.engine.calling import call
from ninefold.engine.puzzles import FILE_BYTES, MOST_SECONDS
from ninefold.engine.questions import Question, UncheckedPuzzle
from ninefold.printing import plan as printing
from ninefold.puzzle import Level, PuzzleError, Variant

MOST_PRINTED = 120


class NewPuzzles(BaseModel):
    variant: Variant
    level: Level
    count: int = Field(ge=1, le=MOST_PRINTED)


class ToPrint(Question):
    puzzles: list[UncheckedPuzzle] = Field([], max_length=MOST_PRINTED)
    new: NewPuzzles | None = Field(None, description="Catalogue puzzles to add after those.")
    per_page: printing.PerPage = 1
    paper: printing.Paper = "a4"
    solutions: bool = False
    title: str = Field("", max_length=80)


@call("long", most_bytes=FILE_BYTES, file_type="application/pdf")
def print_booklet(question: ToPrint) -> bytes:
    """A PDF booklet."""
    puzzles = [puzzle.checked() for puzzle in question.puzzles]
    deadline = time.process_time() + MOST_SECONDS
    printed = []
    for puzzle in puzzles:
        if time.process_time() > deadline:
            raise PuzzleError("printing.too_slow")
        printed.append(printing.prepared(puzzle))
    if new := question.new:
        printed += printing.dealt(new.variant, new.level, new.count)
    if not printed:
        raise PuzzleError("formats.nothing_found")
    layout = printing.Layout(
        question.per_page, question.paper, question.solutions, question.lang, question.title
    )
    from ninefold.printing.pages import booklet

    return booklet(printed, layout)
