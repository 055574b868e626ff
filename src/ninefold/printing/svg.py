"""A puzzle drawn as SVG, for a notebook."""

from collections.abc import Sequence

from ninefold.printing.grid import Label, Stroke, labels, strokes
from ninefold.puzzle.cage import Cage

# Drawn large and scaled down, because browsers round tiny font sizes.
_UNIT = 100


def as_svg(givens: str, cages: Sequence[Cage]) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 920 920" width="400" height="400"'
        ' role="img" aria-label="Sudoku" font-family="sans-serif" text-anchor="middle">'
        '<rect x="-10" y="-10" width="920" height="920" fill="white"/>'
        + "".join(map(_polyline, strokes(cages)))
        + "".join(map(_text, labels(givens, cages)))
        + "</svg>"
    )


def _polyline(stroke: Stroke) -> str:
    points = " ".join(f"{_length(x)},{_length(y)}" for x, y in stroke.points)
    dashes = " ".join(map(_length, stroke.dash)) or "none"
    return (
        f'<polyline points="{points}" fill="none" stroke="{_grey(stroke.grey)}"'
        f' stroke-width="{_length(stroke.width)}" stroke-dasharray="{dashes}"/>'
    )


def _text(label: Label) -> str:
    return (
        f'<text x="{_length(label.x)}" y="{_length(label.y)}" font-size="{_length(label.size)}"'
        f' font-weight="{600 if label.bold else 400}" fill="{_grey(label.grey)}">'
        f"{label.text}</text>"
    )


def _length(cells: float) -> str:
    return f"{cells * _UNIT:.4g}"


def _grey(grey: float) -> str:
    return "#" + f"{round(255 * grey):02x}" * 3
