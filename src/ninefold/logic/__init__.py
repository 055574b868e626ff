"""The human solver: it grades, explains, coaches and steers the generator."""

from ninefold.logic.explaining import ExplainedStep, Explanation, explain
from ninefold.logic.grading import Grade, grade, graded

__all__ = ["ExplainedStep", "Explanation", "Grade", "explain", "grade", "graded"]
