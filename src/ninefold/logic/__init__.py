"""The human solver: its deductions grade puzzles, steer the generator and feed the coach."""

from ninefold.logic.grading import Grade, grade, graded

__all__ = ["Grade", "grade", "graded"]
