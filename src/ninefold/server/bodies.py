"""A puzzle in a request, and refusing it in the player's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException
from pydantic import BaseModel, Field

from ninefold.puzzle import Puzzle, PuzzleError
from ninefold.puzzle.model import NO_GIVENS
from ninefold.words import Language


class Asked(BaseModel):
    lang: Language = Field("en", description="The language of refusals and remarks.")


class PuzzleBody(BaseModel):
    givens: str = Field(NO_GIVENS, max_length=100)
    cages: list[tuple[int, list[int]]] = Field([], max_length=100)

    def checked(self) -> Puzzle:
        return Puzzle(self.givens, self.cages)


class OnePuzzle(Asked):
    puzzle: PuzzleBody


@contextmanager
def refusals_in(language: Language) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise HTTPException(422, error.say(language)) from None
