"""Laying symmetric cages over a full grid, and laying parts again until the puzzle looks right.

The changes are steered by the exact solver and the forecast, which answer in well under a
millisecond. Logic takes a hundred times as long, so it is not asked here.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from random import Random
from typing import NamedTuple

from ninefold.generator.layout import Layout
from ninefold.generator.patterns import Pattern, random_pattern
from ninefold.generator.recipes import Recipe, forced_cages
from ninefold.puzzle import Level, Puzzle
from ninefold.puzzle.geometry import CELLS, Cell
from ninefold.puzzle.model import unchecked
from ninefold.search import forecast, random_grid, solve

_CHANGES_A_GRID = 300
_MOST_GUESSES = 100
"""Far more than any layout needs that logic can finish."""
_MOST_LEGENDARY_GUESSES = 2
"""Short chains seldom finish a puzzle that takes more guesses, and forecasting them is slow."""


class _Fault(IntEnum):
    """Least serious first."""

    WALL = auto()
    NO_WAY_IN = auto()
    TOO_HARD = auto()
    TOO_EASY = auto()
    UNSETTLED = auto()
    FEW_FORCED_CAGES = auto()


class _Miss(NamedTuple):
    """What is wrong with a layout and by how much, and the cells in which a change may help."""

    fault: _Fault
    by: int = 0
    where: Sequence[Cell] = CELLS


def likely_killer(recipe: Recipe, rng: Random) -> tuple[Puzzle, str] | None:
    """A puzzle with its only solution, which is likely to be of the level. One attempt.

    A change is kept unless it takes the layout further off.
    """
    solution, pattern = random_grid(rng), random_pattern(rng)
    givens = _givens(solution, pattern, recipe.givens, rng)
    sizes = [size for size, weight in recipe.sizes.items() for _ in range(weight)]
    layout = Layout(solution, pattern, max(sizes), rng)
    if givens is None or not layout.cover(sizes):
        return None
    nearest: _Miss | None = None
    for _ in range(_CHANGES_A_GRID):
        puzzle = unchecked(givens, layout.cages())
        miss = _unsound(puzzle, recipe) or _off_the_level(puzzle, solution, recipe)
        if not miss:
            return puzzle, solution
        if nearest and (miss.fault, miss.by) > (nearest.fault, nearest.by):
            layout.undo()
        else:
            nearest = miss
        if not layout.redo(nearest.where, sizes):
            break
    return None


def _givens(solution: str, pattern: Pattern, counts: range, rng: Random) -> str | None:
    """None if they would be too few, or would settle the puzzle without its cages."""
    wanted = rng.choice(counts)
    shown: set[Cell] = set()
    for cell in rng.sample(CELLS, len(CELLS)) if wanted else ():
        if len(more := shown | pattern.images(cell)) <= wanted:
            shown = more
    givens = "".join(solution[cell] if cell in shown else "0" for cell in CELLS)
    is_settled = bool(shown) and solve(unchecked(givens)).solutions == 1
    return givens if len(shown) in counts and not is_settled else None


def _unsound(puzzle: Puzzle, recipe: Recipe) -> _Miss | None:
    if (lacking := recipe.forced - forced_cages(puzzle)) > 0:
        return _Miss(_Fault.FEW_FORCED_CAGES, lacking)
    count, one, other = solve(puzzle, _MOST_GUESSES)
    if one and other:
        return _Miss(_Fault.UNSETTLED, where=[cell for cell in CELLS if one[cell] != other[cell]])
    return None if count else _Miss(_Fault.UNSETTLED)


def _off_the_level(puzzle: Puzzle, solution: str, recipe: Recipe) -> _Miss | None:
    rank = recipe.level.rank
    if recipe.level is Level.LEGENDARY:
        if solve(puzzle, 0).solutions:
            return _Miss(_Fault.TOO_EASY)
        if not solve(puzzle, _MOST_LEGENDARY_GUESSES).solutions:
            return _Miss(_Fault.TOO_HARD, len(CELLS))
    ranks, wait = forecast(puzzle, solution, recipe.level)
    if beyond := [cell for cell in CELLS if ranks[cell] > rank]:
        return _Miss(_Fault.TOO_HARD, len(beyond), beyond)
    if max(ranks) < rank:
        return _Miss(_Fault.TOO_EASY, rank - max(ranks))
    if rank and (opening := puzzle.givens.count("0") - ranks.count(rank)) < recipe.opening:
        return _Miss(_Fault.NO_WAY_IN, recipe.opening - opening)
    # A round of the forecast does about two steps of logic.
    return _Miss(_Fault.WALL, wait) if 2 * wait > recipe.stall else None
