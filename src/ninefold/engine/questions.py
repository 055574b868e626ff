"""The parts that many questions share."""

from typing import Annotated

from pydantic import BaseModel, Field

from ninefold.puzzle import Puzzle
from ninefold.puzzle.model import NO_GIVENS
from ninefold.words import Language

DigitSets = Annotated[
    list[Annotated[int, Field(ge=0, lt=512)]], Field(min_length=81, max_length=81)
]
"""A set of digits for each cell. Bit 0 is the digit 1."""


class Question(BaseModel):
    lang: Language = Field("en", description="The language of the answer. The client adds it.")


class UncheckedPuzzle(BaseModel):
    givens: str = Field(NO_GIVENS, max_length=100)
    cages: list[tuple[int, list[int]]] = Field([], max_length=100)

    def checked(self) -> Puzzle:
        return Puzzle(self.givens, self.cages)


class OnePuzzle(Question):
    puzzle: UncheckedPuzzle
