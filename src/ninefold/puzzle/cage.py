"""A cage, and the sums that a cage of each size can have."""

from typing import NamedTuple

from ninefold.puzzle.geometry import Cell, Notation, cell_name
from ninefold.words import Message


class Cage(NamedTuple):
    """Cells whose digits all differ and add up to `sum`."""

    sum: int
    cells: tuple[Cell, ...]


def possible_sums(size: int) -> range:
    """From 1 + 2 + … up to 9 + 8 + …; every sum between can be made."""
    least = size * (size + 1) // 2
    return range(least, 10 * size - least + 1)


def in_cage(cage: Cage, notation: Notation = "a1") -> Message:
    """The phrase "in the cage of 17 at D1"."""
    return Message("common.in_cage", sum=cage.sum, cell=cell_name(cage.cells[0], notation))
