"""Where the lines of a drawn puzzle go. One cell is one unit, with y running down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ninefold.puzzle.cage import Cage, corner_joins
from ninefold.puzzle.geometry import CELLS, Cell

Point: TypeAlias = tuple[float, float]

INSET = 0.09
SUM_SIZE, DIGIT_SIZE = 0.25, 0.58
_SUM_DIGIT_WIDTH = 0.6 * SUM_SIZE


class Stroke(NamedTuple):
    points: list[Point]
    width: float
    grey: float
    """From 0 for black to 1 for white."""
    dash: tuple[float, ...] = ()


class Label(NamedTuple):
    """Text centred on `x`, standing on `y`."""

    x: float
    y: float
    text: str
    size: float
    bold: bool
    grey: float = 0


def strokes(cages: Sequence[Cage]) -> Iterator[Stroke]:
    """Every line, in the order of drawing."""
    for width, grey, positions in ((0.012, 0.55, (1, 2, 4, 5, 7, 8)), (0.045, 0, (3, 6))):
        for at in positions:
            yield Stroke([(at, 0), (at, 9)], width, grey)
            yield Stroke([(0, at), (9, at)], width, grey)
    yield Stroke([(4, 0), (9, 0), (9, 9), (0, 9), (0, 0), (5, 0)], 0.06, 0)
    for cage in cages:
        for outline in _outlines(cage):
            yield Stroke(outline, 0.018, 0.1, (0.075, 0.05))
    for first, second in corner_joins(cages):
        x, y = max(first % 9, second % 9), second // 9
        across = INSET if second == first + 10 else -INSET
        yield Stroke([(x - across, y - INSET), (x + across, y + INSET)], 0.04, 0.1)


def labels(givens: str, cages: Sequence[Cage], solution: str | None = None) -> Iterator[Label]:
    """The sums and the givens, and in a lighter hand the rest of a solution."""
    for total, cells in cages:
        row, column = divmod(cells[0], 9)
        x = column + INSET - 0.02 + _SUM_DIGIT_WIDTH * len(str(total)) / 2
        yield Label(x, row + INSET + 0.18, str(total), SUM_SIZE, bold=True)
    size, baseline = (0.9 * DIGIT_SIZE, 0.73) if cages else (DIGIT_SIZE, 0.71)
    for cell in CELLS:
        row, column = divmod(cell, 9)
        if givens[cell] != "0":
            yield Label(column + 0.5, row + baseline, givens[cell], size, bold=True)
        elif solution:
            yield Label(column + 0.5, row + baseline, solution[cell], size, bold=False, grey=0.25)


def _outlines(cage: Cage) -> list[list[Point]]:
    """Loops just inside the cage's cells. The first leaves a gap at its start, for the sum."""
    edges = _edges(cage.cells)
    loops = []
    while edges:
        loops.append(_loop(edges))
    (x, y), *rest = loops[0][:-1]
    gap = _SUM_DIGIT_WIDTH * len(str(cage.sum)) + 0.02
    return [[(x + gap, y), *rest, (x, y + SUM_SIZE)], *loops[1:]]


_Edge: TypeAlias = tuple[int, int, int, int]
"""A cell's side, going clockwise round the cell: the y and x of its start, then its dx and dy."""


def _edges(cells: tuple[Cell, ...]) -> set[_Edge]:
    sides = {
        side
        for y, x in (divmod(cell, 9) for cell in cells)
        for side in ((y, x, 1, 0), (y, x + 1, 0, 1), (y + 1, x + 1, -1, 0), (y + 1, x, 0, -1))
    }
    return {(y, x, dx, dy) for y, x, dx, dy in sides if (y + dy, x + dx, -dx, -dy) not in sides}


def _loop(edges: set[_Edge]) -> list[Point]:
    """Take one closed loop out of `edges`, starting at the top left, and give its corners."""
    first = edge = min(edges)
    corners: list[Point] = []
    while True:
        edges.remove(edge)
        y, x, dx, dy = edge
        x, y = x + dx, y + dy
        # Turning right first keeps apart two cells that touch only at this corner.
        turns = ((y, x, -dy, dx), (y, x, dx, dy), (y, x, dy, -dx))
        edge = next(turn for turn in turns if turn in edges or turn == first)
        if edge[2:] != (dx, dy):
            corners.append((x - INSET * (dy + edge[3]), y + INSET * (dx + edge[2])))
        if edge == first:
            return [corners[-1], *corners]
