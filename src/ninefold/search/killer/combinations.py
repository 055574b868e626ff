"""Narrows cells that all differ and have a known sum.

No size and sum has more than twelve combinations of digits, so each gets a lane of one vector,
and all are tried at once.
"""

from collections import defaultdict

from ninefold.search.killer.board import ALL_DIGITS, Board, narrow, strike
from ninefold.search.native.bits import members, union, where_empty
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import Lanes
from ninefold.search.native.memory import table

_SUMS = 46
_EVERY_CELL = ~0


def _combinations() -> list[int]:
    lanes: dict[int, int] = defaultdict(int)
    for mask in range(ALL_DIGITS + 1):
        index = _SUMS * mask.bit_count() + sum(place + 1 for place in members(mask))
        lanes[index] = lanes[index] << 16 | mask
    return [lanes[index] for index in range(10 * _SUMS)]


_COMBINATIONS = table(Lanes, _combinations())


@compiled
def _where_single(masks: Lanes) -> Lanes:
    return where_empty(masks & masks - 1)


@compiled
def _try_combinations(board: Board, combinations: Lanes) -> Lanes:
    """Applies naked and hidden singles within each combination, into `board.lanes`.

    Returns all ones in the lanes of the combinations that survive.
    """
    unsolved = board.unsolved
    once = twice = singles = clashes = 0
    for n in range(unsolved.size):
        digits = combinations & board.candidates[unsolved.terms[n].cell]
        single = digits & _where_single(digits)
        clashes |= singles & single
        singles |= single
        twice |= once & digits
        once |= digits
        board.lanes[n] = digits
    alive = where_empty(once ^ combinations | clashes)
    for n in range(unsolved.size):
        digits = board.lanes[n]
        hidden = digits & ~twice
        digits &= ~singles | _where_single(digits)
        digits = hidden | digits & where_empty(hidden)
        alive &= _where_single(hidden) & ~where_empty(digits)
        board.lanes[n] = digits
    return alive


@compiled
def _claim(board: Board, digit: int) -> bool:
    """The cells must hold this digit, so it leaves every cell that sees all its places."""
    seeing = _EVERY_CELL
    for n in range(board.unsolved.size):
        cell = board.unsolved.terms[n].cell
        if board.candidates[cell] & digit:
            seeing &= board.peers[cell]
    return strike(board, seeing, digit)


@compiled
def narrow_by_combinations(board: Board, total: int) -> bool:
    """The digits in the cells of `board.unsolved` all differ, and add up to `total`."""
    return 0 < total < _SUMS and narrow_to(board, combinations_of(board.unsolved.size, total))


@compiled
def combinations_of(size: int, total: int) -> Lanes:
    return _COMBINATIONS[_SUMS * size + total]


@compiled
def narrow_to(board: Board, combinations: Lanes) -> bool:
    """The cells of `board.unsolved` hold one of these combinations."""
    alive = _try_combinations(board, combinations)
    for n in range(board.unsolved.size):
        if not narrow(board, board.unsolved.terms[n].cell, union(board.lanes[n] & alive)):
            return False
    for place in members(ALL_DIGITS & ~union(~combinations & alive)):
        if not _claim(board, 1 << place):
            return False
    return True
