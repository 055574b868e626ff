"""A digit with one place, or a cell with one digit."""

from collections.abc import Iterator

from ninefold.logic.bits import DIGITS_IN, HOUSE_CELLS
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle.geometry import BOXES, COLUMNS, ROWS

# A single is easier to see in a box than along a line.
_BOXES_FIRST = tuple(
    (house, HOUSE_CELLS[house], 0.0 if house in BOXES else 0.3)
    for house in (*BOXES, *ROWS, *COLUMNS)
)


def last_cell(position: Position) -> Iterator[Step]:
    for house, missing in enumerate(position.missing):
        if missing and not missing & (missing - 1):
            cell = (position.empty & HOUSE_CELLS[house]).bit_length() - 1
            yield Step("last_cell", ((cell, missing.bit_length()),), cover=(house,))


def hidden_single(position: Position) -> Iterator[Step]:
    places, missing = position.places, position.missing
    for house, cells, extra in _BOXES_FIRST:
        for digit in DIGITS_IN[missing[house]]:
            if (places[digit] & cells).bit_count() == 1:
                place = (((places[digit] & cells).bit_length() - 1, digit),)
                yield Step("hidden_single", place, digits=(digit,), houses=(house,), extra=extra)


def naked_single(position: Position) -> Iterator[Step]:
    for cell, held in enumerate(position.candidates):
        if held and not held & (held - 1):
            yield Step("naked_single", ((cell, held.bit_length()),), cells=(cell,))
