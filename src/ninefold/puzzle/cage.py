"""A cage, the sums that it can have, and how cages lie on the grid."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.puzzle.geometry import Cell, Notation, cell_name, joined
from ninefold.words import Message

CORNER_GAPS: tuple[tuple[Cell, Cell], ...] = tuple(
    gap for cell in range(72) if cell % 9 < 8 for gap in ((cell, cell + 10), (cell + 1, cell + 9))
)
"""Cells that share only a corner: at each inner corner, the falling pair and the rising pair."""


class Cage(NamedTuple):
    """Cells whose digits all differ and add up to `sum`."""

    sum: int
    cells: tuple[Cell, ...]


def possible_sums(size: int) -> range:
    """From 1 + 2 + … up to 9 + 8 + …; every sum between can be made."""
    least = size * (size + 1) // 2
    return range(least, 10 * size - least + 1)


def cage_numbers(cages: Sequence[Cage]) -> list[int]:
    """For each cell, the index of its cage. Empty if there are no cages."""
    numbers = {cell: number for number, cage in enumerate(cages) for cell in cage.cells}
    return [numbers[cell] for cell in sorted(numbers)]


def corner_joins(cages: Sequence[Cage]) -> list[tuple[Cell, Cell]]:
    """The corners that hold together the pieces of a cage."""
    return [
        (first, second)
        for _, cells in cages
        if len(joined(cells)) < len(cells)
        for first, second in CORNER_GAPS
        if first in cells and second in cells and second not in joined((first, *cells))
    ]


def in_cage(cage: Cage, notation: Notation = "a1") -> Message:
    """The phrase "in the cage of 17 at D1"."""
    return Message("common.in_cage", sum=cage.sum, cell=cell_name(cage.cells[0], notation))
