"""The two variants and the six levels."""

from enum import StrEnum


class Variant(StrEnum):
    CLASSIC = "classic"
    KILLER = "killer"


class Level(StrEnum):
    """The level of the hardest step that a puzzle needs. Compare levels by `rank`."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"
    LEGENDARY = "legendary"

    @property
    def rank(self) -> int:
        """0 for Easy, up to 5 for Legendary."""
        return _RANKS[self]


_RANKS = {level: rank for rank, level in enumerate(Level)}
