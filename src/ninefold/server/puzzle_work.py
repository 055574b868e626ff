"""What the solver's processes do with a player's own puzzles. Each job is bounded."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ninefold import logic, printing, search
from ninefold.formats import Entry, entries
from ninefold.puzzle import GradedPuzzle, Level, Puzzle, PuzzleError, Variant
from ninefold.puzzle.geometry import CELLS, Cell

MOST_LISTED = 1000
MOST_SECONDS = 20
"""After this much work, a job starts on no further puzzle."""

_WHY_NOT = {0: "formats.no_solution", 2: "formats.several_solutions", None: "formats.undecided"}


class Finding(NamedTuple):
    """`differ` lists the cells in which two solutions differ."""

    solutions: int | None
    graded: GradedPuzzle | None = None
    differ: tuple[Cell, ...] = ()


def check(puzzle: Puzzle) -> Finding:
    solutions, solution, other = search.solve(puzzle)
    if solution and other:
        return Finding(solutions, differ=tuple(c for c in CELLS if solution[c] != other[c]))
    if solution and solutions == 1:
        return Finding(solutions, logic.graded(puzzle, solution))
    return Finding(solutions)


def first_playable(text: str) -> tuple[Entry, GradedPuzzle]:
    """The first puzzle in the text. Raises `PuzzleError` if it cannot be played."""
    entry = next(entries(text))
    if isinstance(entry, PuzzleError):
        raise entry
    if "0" not in entry.puzzle.givens:
        raise PuzzleError("formats.already_solved")
    finding = check(entry.puzzle)
    if not finding.graded:
        raise PuzzleError(_WHY_NOT[finding.solutions])
    return entry, finding.graded


def listed(source: str | bytes) -> tuple[list[Entry | PuzzleError], bool]:
    """The first puzzles and faults in the source, and whether that is all of them."""
    outcomes, deadline = entries(source), time.process_time() + MOST_SECONDS
    found = []
    for outcome in islice(outcomes, MOST_LISTED):
        found.append(outcome)
        if time.process_time() > deadline:
            break
    return found, next(outcomes, None) is None


def booklet(
    puzzles: Sequence[Puzzle], new: tuple[Variant, Level, int] | None, layout: printing.Layout
) -> bytes:
    return printing.booklet([*_prepared(puzzles), *(printing.dealt(*new) if new else ())], layout)


def _prepared(puzzles: Sequence[Puzzle]) -> Iterator[printing.Printed]:
    deadline = time.process_time() + MOST_SECONDS
    for puzzle in puzzles:
        yield printing.prepared(puzzle)
        if time.process_time() > deadline and puzzle is not puzzles[-1]:
            raise PuzzleError("printing.too_slow")
