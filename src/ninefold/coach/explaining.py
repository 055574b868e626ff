"""The whole path through a puzzle, in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.coach.premises import candidates_read
from ninefold.coach.way import Way, level_needed, ways_through
from ninefold.coach.way.sentences import describe_way
from ninefold.logic.bits import ALL_DIGITS, BIT, DIGITS_IN
from ninefold.logic.ladder import level_of
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate
from ninefold.puzzle import Level, Puzzle
from ninefold.puzzle.geometry import Cell, Notation
from ninefold.search import solve
from ninefold.words import Language


@dataclass(frozen=True)
class ExplainedStep:
    """`place` and `remove` hold `(cell, digit)` pairs.

    `candidates` has the digits still possible in each cell that the text relies on. What plain cage
    arithmetic took from those cells is in `remove`, along with the step's own removals.
    """

    technique: str
    level: Level
    text: str
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    candidates: tuple[tuple[Cell, tuple[int, ...]], ...] = ()


@dataclass(frozen=True)
class Explanation:
    """The steps to each digit that logic can place.

    `solutions` is as in `solve`, and may say why it stopped.
    """

    solved: bool
    steps: tuple[ExplainedStep, ...]
    solutions: int | None


def explain(puzzle: Puzzle, language: Language = "en", notation: Notation = "a1") -> Explanation:
    """The easiest way to a digit, again and again. A puzzle with no solution has no steps."""
    solutions = solve(puzzle).solutions
    if solutions == 0:
        return Explanation(False, (), solutions)
    # The long searches are spent only where they can finish the puzzle.
    level = level_needed(puzzle) if solutions == 1 else Level.EXPERT
    replayed = Position(puzzle)
    steps = tuple(
        step
        for way in ways_through(puzzle, level)
        for step in _explained(way, replayed, language, notation)
    )
    return Explanation(not replayed.empty, steps, solutions)


def _explained(
    way: Way, replayed: Position, language: Language, notation: Notation
) -> Iterator[ExplainedStep]:
    """`replayed` is the board of a program that applies each step, and is kept up to date."""
    wordings = describe_way(way, language, notation)
    for (step, position), following, wording in zip(
        way.steps, way.consequences, wordings, strict=True
    ):
        read = [cell for cell, digits in enumerate(candidates_read(step)) if digits]
        read = [cell for cell in read if position.candidates[cell]]
        folded = [(c, d) for c in read for d in DIGITS_IN[ALL_DIGITS ^ position.candidates[c]]]
        told = [*step.remove, *(one for each, _ in following for one in each.remove)]
        remove = tuple((c, d) for c, d in folded + told if replayed.candidates[c] & BIT[d])
        # A single that placed digits make is checked on the grid alone.
        is_evident = len(way.steps) == 1 and not way.arithmetic[0] and not step.remove
        shown = () if is_evident else [(c, DIGITS_IN[position.candidates[c]]) for c in read]
        yield ExplainedStep(
            step.technique, level_of(step), wording.text, step.place, remove, tuple(shown)
        )
        replayed.remove(remove)
        replayed.apply(step)
