"""The graded puzzles that ship, and dealing from them. Nothing here needs the solver."""

from ninefold.catalogue.days import FIRST_DAY, WEEK, daily, daily_par, daily_style
from ninefold.catalogue.dealing import Deal, deal, par, puzzles

__all__ = [
    "FIRST_DAY",
    "WEEK",
    "Deal",
    "daily",
    "daily_par",
    "daily_style",
    "deal",
    "par",
    "puzzles",
]
