"""A Killer: lay cages over a full grid, and reshape them until the level is right."""

from random import Random
from typing import NamedTuple

from ninefold.generator.layout import Layout
from ninefold.generator.trial import Trial, try_level
from ninefold.logic.bits import ALL_CELLS, members
from ninefold.logic.grading import graded_by
from ninefold.puzzle import GradedPuzzle, Level, Puzzle
from ninefold.puzzle.geometry import CELLS
from ninefold.puzzle.model import unchecked
from ninefold.search import SMALL_BUDGET, random_grid, solve


class Recipe(NamedTuple):
    """`sizes` are drawn from for the first layout; they aim near the level to save reshaping.

    `guesses` is what the exact solver needs on nearly all puzzles of the level. It answers hundreds
    of times sooner than logic, which is therefore tried only on layouts within that range.
    """

    givens: range
    sizes: tuple[int, ...]
    largest: int
    guesses: range = range(2)


RECIPES = {
    Level.EASY: Recipe(range(20, 33), (2, 2, 2, 2, 3, 3, 3, 4), 5),
    Level.MEDIUM: Recipe(range(8, 19), (2, 2, 2, 3, 3, 3, 4, 4, 5), 5),
    Level.HARD: Recipe(range(7), (2, 2, 3, 3, 3, 4, 4, 5), 6),
    Level.EXPERT: Recipe(range(1), (2, 2, 3, 3, 3, 4, 4, 5), 6),
    Level.MASTER: Recipe(range(1), (2, 2, 3, 3, 4, 4, 5, 5), 7),
    Level.LEGENDARY: Recipe(range(1), (2, 2, 2, 2, 2, 3, 4, 5, 5, 6), 6, range(1, 2)),
}
_CHANGES_A_GRID = 60


def killer(level: Level, rng: Random) -> GradedPuzzle | None:
    """One attempt, on one full grid."""
    recipe, solution = RECIPES[level], random_grid(rng)
    shown = rng.sample(CELLS, rng.choice(recipe.givens))
    givens = "".join(solution[cell] if cell in shown else "0" for cell in CELLS)
    if shown and solve(unchecked(givens)).solutions == 1:
        return None
    layout = Layout(solution, recipe.sizes, recipe.largest, rng)
    for _ in range(_CHANGES_A_GRID):
        puzzle = unchecked(givens, layout.cages())
        answer = solve(puzzle, SMALL_BUDGET)
        if answer.solution and answer.other:
            doubtful = [cell for cell in CELLS if answer.solution[cell] != answer.other[cell]]
            changed = layout.shift(doubtful) or layout.split(doubtful)
        else:
            trial = _by_guesses(puzzle, recipe.guesses) or try_level(puzzle, level)
            if trial.verdict == "right":
                return graded_by(trial.steps, puzzle, solution)
            stuck = members(trial.unsolved)
            changed = (layout.split(stuck) or layout.shift(stuck)) if stuck else layout.merge()
        if not changed:
            break
    return None


def _by_guesses(puzzle: Puzzle, guesses: range) -> Trial | None:
    if solve(puzzle, guesses[-1]).solutions is None:
        return Trial("too hard", unsolved=ALL_CELLS)
    if guesses[0] and solve(puzzle, guesses[0] - 1).solutions:
        return Trial("too easy")
    return None
