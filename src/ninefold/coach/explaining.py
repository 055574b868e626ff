"""The whole path through a puzzle, in sentences."""

from dataclasses import dataclass

from ninefold.coach.wording import describe
from ninefold.logic.ladder import ladder, level_of
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate
from ninefold.puzzle import Level, Puzzle
from ninefold.puzzle.geometry import Notation
from ninefold.search import solve
from ninefold.words import Language


@dataclass(frozen=True)
class ExplainedStep:
    """`place` and `remove` hold `(cell, digit)` pairs."""

    technique: str
    level: Level
    text: str
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]


@dataclass(frozen=True)
class Explanation:
    """The steps as far as logic goes. `solutions` is as in `solve`, and may say why it stopped."""

    solved: bool
    steps: tuple[ExplainedStep, ...]
    solutions: int | None


def explain(puzzle: Puzzle, language: Language = "en", notation: Notation = "a1") -> Explanation:
    """The easiest step, again and again. A puzzle with no solution has no steps."""
    solutions = solve(puzzle).solutions
    if solutions == 0:
        return Explanation(False, (), solutions)
    # The long searches are spent only where they can finish the puzzle.
    techniques = ladder(puzzle.variant, Level.LEGENDARY if solutions == 1 else Level.EXPERT)
    position = Position(puzzle)
    steps = tuple(
        ExplainedStep(
            step.technique,
            level_of(step),
            describe(step, position, language, notation).text,
            step.place,
            step.remove,
        )
        for step in path(position, techniques)
    )
    return Explanation(not position.empty, steps, solutions)
