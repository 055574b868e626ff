"""Booklets of puzzles as vector PDF. ReportLab is imported only when one is made."""

from collections.abc import Sequence

from ninefold.printing.plan import MOST_PUZZLES, Layout, Paper, PerPage, Printed, dealt, prepared

__all__ = ["MOST_PUZZLES", "Layout", "Paper", "PerPage", "Printed", "booklet", "dealt", "prepared"]


def booklet(puzzles: Sequence[Printed], layout: Layout) -> bytes:
    """The PDF. Raises `PuzzleError` for a title that the font cannot show."""
    from ninefold.printing.pages import Booklet

    return Booklet(puzzles, layout).pdf()
