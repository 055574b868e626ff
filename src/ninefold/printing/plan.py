"""What goes into a booklet, and how it is laid out."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from ninefold import catalogue, logic, search
from ninefold.puzzle import Level, Puzzle, Variant
from ninefold.words import Language

Paper: TypeAlias = Literal["a4", "letter"]
PerPage: TypeAlias = Literal[1, 2, 4, 6]

MOST_PUZZLES = 2000
"""A PDF is built in memory."""


@dataclass(frozen=True)
class Layout:
    per_page: PerPage = 1
    paper: Paper = "a4"
    solutions: bool = False
    language: Language = "en"
    title: str = ""


class Printed(NamedTuple):
    """A puzzle has a level and a solution only if it has exactly one solution."""

    puzzle: Puzzle
    level: Level | None = None
    solution: str | None = None


def prepared(puzzle: Puzzle) -> Printed:
    answer = search.solve(puzzle)
    if answer.solutions != 1 or not answer.solution:
        return Printed(puzzle)
    return Printed(puzzle, logic.graded(puzzle, answer.solution).level, answer.solution)


def dealt(variant: Variant, level: Level, count: int, seed: int | None = None) -> list[Printed]:
    """Puzzles from the catalogue, all different for as long as it lasts."""
    rng = Random(seed)
    numbers: set[int] = set()
    puzzles = []
    for _ in range(count):
        number, graded = catalogue.deal(variant, level, numbers, rng)
        numbers.add(number)
        puzzles.append(Printed(graded.puzzle, graded.level, graded.solution))
    return puzzles
