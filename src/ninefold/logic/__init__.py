"""The human solver: its deductions grade puzzles, steer the generator and feed the coach."""

from ninefold.logic.grading import Grade, grade, graded
from ninefold.logic.par import par_seconds

__all__ = ["Grade", "grade", "graded", "par_seconds"]
