"""The graded puzzles that ship, and dealing from them. Nothing here needs the solver."""

from ninefold.catalogue.days import FIRST_DAY, WEEK, daily
from ninefold.catalogue.dealing import Deal, deal, puzzles

__all__ = ["FIRST_DAY", "WEEK", "Deal", "daily", "deal", "puzzles"]
