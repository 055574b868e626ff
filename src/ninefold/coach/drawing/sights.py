"""The placed digits that make a single: the reason that needs no notes."""

from collections.abc import Iterable

from ninefold.coach.drawing.shapes import Drawing
from ninefold.logic.bits import HOUSE_CELLS, Cells, bits_of, members
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate
from ninefold.puzzle.geometry import CELLS, HOUSES_OF, Cell


def only_place(position: Position, placed: Candidate, among: Iterable[Cell]) -> Drawing:
    """Cross out the digit's other cells, with as few of its copies as will do."""
    cell, digit = placed
    others = left = position.empty & bits_of(among) & ~(1 << cell)
    copies = [c for c in CELLS if position.digits[c] == digit]
    sights = []
    while copies:
        best = max(copies, key=lambda c: (position.sees[c] & left).bit_count())
        copies.remove(best)
        sights += _sights(best, position.sees[best] & left)
        left &= ~position.sees[best]
    rings = sorted({source for source, _ in sights})
    return {"rings": rings, "sights": sights, "crosses": members(others & ~left)}


def ruling_out(position: Position, cell: Cell, digits: Iterable[int]) -> list[Cell]:
    """For each of `digits` that the cell sees, one cell that holds it."""
    holder = {position.digits[peer]: peer for peer in members(position.sees[cell])}
    return [holder[digit] for digit in digits if digit in holder]


def _sights(source: Cell, seen: Cells) -> list[tuple[Cell, Cell]]:
    """Along a row or column, one line serves for all the cells on it."""
    ends = []
    for line in HOUSES_OF[source][:2]:
        if along := members(seen & HOUSE_CELLS[line]):
            ends.append(max(along, key=lambda cell: abs(cell - source)))
            seen &= ~HOUSE_CELLS[line]
    return [(source, end) for end in ends + members(seen)]
