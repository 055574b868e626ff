"""A Killer: a likely one is laid out quickly, and then logic decides."""

from random import Random

from ninefold.generator.pace import Pace, pace_of
from ninefold.generator.recipes import Recipe
from ninefold.generator.steering import likely_killer
from ninefold.generator.trial import Goal, may_meet, steps_meeting
from ninefold.logic.grading import graded_by
from ninefold.puzzle import GradedPuzzle


def killer(recipe: Recipe, goal: Goal, rng: Random) -> GradedPuzzle | None:
    """One attempt, on one full grid."""
    if not (likely := likely_killer(recipe, rng)):
        return None
    puzzle, solution = likely
    # The forecast is nearly always right about a level, but it cannot tell techniques apart.
    if len(goal.own) == 1 and not may_meet(puzzle, goal):
        return None
    steps = steps_meeting(puzzle, goal)
    return graded_by(steps, puzzle, solution) if steps and is_good(pace_of(steps), recipe) else None


def is_good(pace: Pace, recipe: Recipe) -> bool:
    return (
        pace.opening >= recipe.opening
        and len(pace.hard_steps) >= recipe.hard_steps
        and pace.stall <= recipe.stall
    )
