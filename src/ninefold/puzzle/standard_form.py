"""One look for all the puzzles that differ only by a symmetry.

Whatever is worked out from the standard form is the same however the puzzle was dealt.
"""

from collections.abc import Sequence
from typing import Any

from ninefold.puzzle.geometry import CELLS
from ninefold.puzzle.model import Puzzle, unchecked
from ninefold.puzzle.symmetry import KILLER_SYMMETRIES

_NINE = range(9)
_ROUNDS = 4


def standard_form(puzzle: Puzzle) -> Puzzle:
    if puzzle.cages:
        images = (symmetry.of_puzzle(puzzle) for symmetry in KILLER_SYMMETRIES)
        return min(images, key=lambda image: (image.givens, image.cages))
    transposed = "".join(puzzle.givens[column::9] for column in _NINE)
    return unchecked(min(_arranged(puzzle.givens), _arranged(transposed)))


def _arranged(givens: str) -> str:
    """A classic with its rows, columns and digits put in an order that they decide themselves.

    A classic has too many symmetries to try them all. So each row, column and digit is ranked by
    the ranks of what its givens touch, again and again, until they are told apart. Two that stay
    tied are nearly always interchangeable; if not, the puzzle merely has more than one form.
    """
    placed = [(*divmod(cell, 9), int(givens[cell]) - 1) for cell in CELLS if givens[cell] != "0"]
    rows = columns = digits = [0] * 9
    for _ in range(_ROUNDS):
        rows, columns, digits = (
            _line_ranks([[(columns[c], digits[d]) for r, c, d in placed if r == n] for n in _NINE]),
            _line_ranks([[(rows[r], digits[d]) for r, c, d in placed if c == n] for n in _NINE]),
            _ranks([sorted((rows[r], columns[c]) for r, c, d in placed if d == n) for n in _NINE]),
        )
    grid = "".join(givens[9 * row + column] for row in _order(rows) for column in _order(columns))
    as_they_come = "".join(dict.fromkeys(grid.replace("0", "")))
    return grid.translate(str.maketrans(as_they_come, "123456789"[: len(as_they_come)]))


def _line_ranks(contents: list[list[tuple[int, int]]]) -> list[int]:
    """Lines are ranked by their band of three, and then within it."""
    own = _ranks([sorted(content) for content in contents])
    return _ranks([(_band(own, line), own[line]) for line in _NINE])


def _order(ranks: list[int]) -> list[int]:
    """The lines by rank, with each band kept whole even where two bands are tied."""
    return sorted(_NINE, key=lambda line: (_band(ranks, line), line // 3, ranks[line]))


def _band(ranks: list[int], line: int) -> list[int]:
    first = line - line % 3
    return sorted(ranks[first : first + 3])


def _ranks(values: Sequence[Any]) -> list[int]:
    in_order = sorted(values)
    return [in_order.index(value) for value in values]
