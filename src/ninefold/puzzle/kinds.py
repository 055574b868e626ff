"""The two variants, the six levels and the two styles."""

from enum import StrEnum
from typing import NamedTuple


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


class Style(StrEnum):
    """A newspaper Killer has no givens. From Expert up, neither has a standard one."""

    STANDARD = "standard"
    NEWSPAPER = "newspaper"


NEWSPAPER_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


class Kind(NamedTuple):
    """What a player chooses, and what has statistics and a Ranking of its own."""

    variant: Variant
    level: Level
    style: Style = Style.STANDARD

    @property
    def name(self) -> str:
        """Such as `classic-easy`, `killer-easy` or `newspaper-easy`. Stored data holds these."""
        return f"{self.style if self.style == Style.NEWSPAPER else self.variant}-{self.level}"


KINDS = (
    *(Kind(variant, level) for variant in Variant for level in Level),
    *(Kind(Variant.KILLER, level, Style.NEWSPAPER) for level in NEWSPAPER_LEVELS),
)


def kind_of(variant: Variant, level: Level, style: Style = Style.STANDARD) -> Kind:
    """One of `KINDS`. Where the styles do not differ, there is only the standard one."""
    kind = Kind(Variant(variant), Level(level), Style(style))
    return kind if kind in KINDS else kind._replace(style=Style.STANDARD)
