"""The daily puzzles. Their files are frozen: a day's puzzle is the same in every release."""

from datetime import date

from ninefold.catalogue import pars, shelf
from ninefold.puzzle import GradedPuzzle, Level, Variant
from ninefold.puzzle.symmetry import KILLER_SYMMETRIES

FIRST_DAY = date(2026, 11, 30)
WEEK = (Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT, Level.MASTER)
"""The level of each day, from Monday, which `FIRST_DAY` is."""


def daily(variant: Variant, day: date) -> GradedPuzzle:
    """The puzzle of `day`. Each pass through the file shows it under another symmetry."""
    days = shelf.load(f"daily-{variant}")
    passes, number = divmod((day - FIRST_DAY).days, len(days))
    # A Killer's symmetries suit a classic too, and unlike random ones they never change.
    return KILLER_SYMMETRIES[passes % len(KILLER_SYMMETRIES)].of_graded(days[number])


def daily_par(variant: Variant, day: date) -> int:
    name = f"daily-{variant}"
    return pars.par_at(name, (day - FIRST_DAY).days % len(shelf.load(name)))
