"""The grid: cells 0 to 80 in reading order, the 27 houses, and their names."""

from itertools import combinations
from typing import Literal, TypeAlias

from ninefold.words import Message

Cell: TypeAlias = int
House: TypeAlias = int
"""An index into `HOUSES`: rows are 0 to 8, columns 9 to 17, boxes 18 to 26."""
Notation: TypeAlias = Literal["a1", "r1c1"]

CELLS = range(81)
DIGITS = range(1, 10)
ROWS, COLUMNS, BOXES = range(9), range(9, 18), range(18, 27)
HOUSE_SUM = 45
GRID_SUM = 405
ROW_LETTERS = "ABCDEFGHJ"

HOUSES_OF: tuple[tuple[House, House, House], ...] = tuple(
    (cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in CELLS
)
"""Each cell's row, column and box."""

HOUSES: tuple[tuple[Cell, ...], ...] = tuple(
    tuple(cell for cell in CELLS if house in HOUSES_OF[cell]) for house in range(27)
)


def _within(cell: Cell, steps: list[tuple[int, int]]) -> tuple[Cell, ...]:
    row, column = divmod(cell, 9)
    places = ((row + down, column + right) for down, right in steps)
    return tuple(9 * r + c for r, c in places if 0 <= r < 9 and 0 <= c < 9)


BESIDE = tuple(_within(cell, [(-1, 0), (0, -1), (0, 1), (1, 0)]) for cell in CELLS)
"""The cells that share a side with each cell."""

AROUND = tuple(BESIDE[cell] + _within(cell, [(-1, -1), (-1, 1), (1, -1), (1, 1)]) for cell in CELLS)
"""The cells that share a side or a corner with each cell."""


def joined(cells: tuple[Cell, ...], touching: tuple[tuple[Cell, ...], ...] = BESIDE) -> set[Cell]:
    """Those of `cells` that can be reached from the first without leaving them."""
    reached = [cells[0]]
    for cell in reached:
        reached += [near for near in touching[cell] if near in cells and near not in reached]
    return set(reached)


def _side_by_side(boxes: tuple[House, ...]) -> bool:
    places = [divmod(box - BOXES[0], 3) for box in boxes]
    touching = sum(abs(r - s) + abs(c - d) == 1 for (r, c), (s, d) in combinations(places, 2))
    is_band = len(boxes) == 3 and 1 in (len({r for r, _ in places}), len({c for _, c in places}))
    # Up to four boxes, that many shared sides can only mean one piece. A band is a run of lines.
    return touching >= len(boxes) - 1 and not is_band


def regions_of(size: int) -> list[tuple[House, ...]]:
    """The ways to take so many houses side by side, for the rule of 45."""
    lines = [tuple(kind[n : n + size]) for kind in (ROWS, COLUMNS) for n in range(10 - size)]
    # More than four boxes tell nothing that the other boxes do not.
    return [*lines, *filter(_side_by_side, combinations(BOXES, size) if size <= 4 else ())]


def cell_name(cell: Cell, notation: Notation = "a1") -> str:
    """D1 or r4c1."""
    row, column = divmod(cell, 9)
    return f"{ROW_LETTERS[row]}{column + 1}" if notation == "a1" else f"r{row + 1}c{column + 1}"


def house_kind(house: House) -> str:
    return ("row", "column", "box")[house // 9]


def house_label(house: House, notation: Notation = "a1") -> str:
    """The letter or number that tells a house from the others of its kind."""
    return ROW_LETTERS[house] if house in ROWS and notation == "a1" else str(house % 9 + 1)


def in_house(house: House, notation: Notation = "a1") -> Message:
    """The phrase "in row D". Greek joins the preposition to the noun's article."""
    return Message(f"common.in_{house_kind(house)}", name=house_label(house, notation))
