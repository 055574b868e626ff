"""Puzzles of a chosen variant and level."""

from random import Random

from ninefold.generator.classic import classic
from ninefold.generator.killer import killer
from ninefold.puzzle import GradedPuzzle, Level, Variant

__all__ = ["generate"]


def generate(variant: Variant, level: Level, seed: int, index: int = 0) -> GradedPuzzle:
    """Puzzle number `index` of a seed. It needs none of the others, so jobs can share the work."""
    rng = Random(f"{variant} {level} {seed} {index}")
    attempt = killer if variant == Variant.KILLER else classic
    while (found := attempt(Level(level), rng)) is None:
        pass
    return found
