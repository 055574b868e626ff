"""Where the grids of a page go. Lengths are in points, from the top left of the room for them."""

from collections.abc import Iterator
from typing import NamedTuple

from ninefold.printing.marks import Point

_GAP = 16
CODE_GAP = 8
"""The clear paper that a camera needs round a QR code."""


class Slots(NamedTuple):
    side: float
    """Of a grid."""
    corners: list[Point]
    """The top left of each grid, which has its caption above it."""
    code_is_beside: bool
    """A QR code stands to the right of its grid, or else beneath it."""


def slots(count: int, width: float, height: float, caption: float, code: float = 0) -> Slots:
    """The arrangement that gives the largest grids. `code` is the side of a QR code, if any."""
    options = _arrangements(count, width, height, caption, code and code + CODE_GAP)
    return max(options, key=lambda option: option.side)


def _arrangements(
    count: int, width: float, height: float, caption: float, code: float
) -> Iterator[Slots]:
    for columns in (divisor for divisor in range(1, count + 1) if count % divisor == 0):
        rows = count // columns
        for beside, below in ((0.0, code), (code, 0.0)):
            side = min(
                (width + _GAP) / columns - _GAP - beside,
                (height + _GAP / 2) / rows - _GAP / 2 - caption - below,
            )
            lefts = _spread(columns, side + beside, width, (_GAP, 6 * _GAP), before=1 / 2)
            # A little above the middle looks centred.
            tops = _spread(
                rows, caption + side + below, height, (_GAP / 2, 2.5 * _GAP), before=1 / 3
            )
            corners = [(left, top + caption) for top in tops for left in lefts]
            yield Slots(side, corners, beside > 0)


def _spread(
    count: int, size: float, room: float, gaps: tuple[float, float], before: float
) -> list[float]:
    """Where things in a line start. Of the room that is left over, the share `before` leads."""
    least, most = gaps
    gap = max(least, min((room - count * size) / max(count - 1, 1), most))
    start = (room - count * size - (count - 1) * gap) * before
    return [start + place * (size + gap) for place in range(count)]
