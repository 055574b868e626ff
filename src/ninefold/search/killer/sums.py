"""Narrows the cells of a sum, in the strongest way that is cheap for the terms still unsolved.

`board.masks` holds what each unsolved term can add, so a flipped term's mask is reversed.
"""

from ninefold.search.killer.board import ALL_DIGITS, Board, Sum, Term, narrow
from ninefold.search.killer.combinations import narrow_by_combinations
from ninefold.search.native.bits import lowest, members, only
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import U8, U16
from ninefold.search.native.memory import table

_MASKS = range(ALL_DIGITS + 1)
_FLIPS = table(U16, [*_MASKS, *(int(f"{mask:09b}"[::-1], 2) for mask in _MASKS)])
_SOLVED_VALUE = table(U8, (mask.bit_length() if mask.bit_count() == 1 else 0 for mask in _MASKS))


@compiled
def _flip(mask: int, flipped: int) -> int:
    """Turns each digit d into 10 - d, if `flipped` is 1."""
    return _FLIPS[flipped << 9 | mask]


@compiled
def _partners(mask: int, total: int) -> int:
    """The values that make `total` with one of `mask`."""
    return _flip(mask, 1) << total >> 10 & ALL_DIGITS if 0 < total < 19 else 0


@compiled
def _keep(board: Board, n: int, mask: int) -> bool:
    term = board.unsolved.terms[n]
    return narrow(board, term.cell, _flip(mask, term.flipped))


@compiled
def _see_each_other(board: Board, first: Term, second: Term) -> bool:
    return bool(board.peers[first.cell] & only(second.cell))


@compiled
def _repeats(board: Board, total: int) -> int:
    """The values with which the first two terms would make `total` by repeating a digit."""
    first, second = board.unsolved.terms[0], board.unsolved.terms[1]
    if not _see_each_other(board, first, second) or total & 1 or not 0 < total < 19:
        return 0
    if first.flipped == second.flipped:
        return 1 << (total >> 1) - 1
    return ALL_DIGITS if total == 10 else 0


@compiled
def _narrow_two(board: Board, total: int) -> bool:
    first = board.masks[0] & _partners(board.masks[1], total) & ~_repeats(board, total)
    return _keep(board, 0, first) and _keep(board, 1, _partners(first, total))


@compiled
def _beside_third(board: Board, n: int, value: int) -> int:
    """What term `n` can add when the third term adds `value`, given as a mask."""
    term, third = board.unsolved.terms[n], board.unsolved.terms[2]
    taken = _flip(value, term.flipped ^ third.flipped) if _see_each_other(board, term, third) else 0
    return board.masks[n] & ~taken


@compiled
def _narrow_three(board: Board, total: int) -> bool:
    first = second = third = 0
    for place in members(board.masks[2]):
        value, rest = 1 << place, total - place - 1
        fits = _beside_third(board, 0, value) & _partners(_beside_third(board, 1, value), rest)
        fits &= ~_repeats(board, rest)
        first |= fits
        second |= _partners(fits, rest)
        third |= value if fits else 0
    return _keep(board, 0, first) and _keep(board, 1, second) and _keep(board, 2, third)


@compiled
def _first_free(taken: int, mask: int) -> int:
    """The first value not taken, from the lowest of `mask` upward; as a mask."""
    return taken + (mask & -mask) & ~taken


@compiled
def _cap(board: Board, total: int, flipped: int) -> bool:
    """Drops the values that overshoot `total` even with every other term at its least.

    With everything flipped, that drops the values that fall short.
    """
    terms, size = board.unsolved.terms, board.unsolved.size
    # The different values that give each group its least sum.
    slack = total
    for n in range(size):
        group = terms[n].group
        if n == 0 or group != terms[n - 1].group:
            board.taken[group] = 0
        least = _first_free(board.taken[group], _flip(board.masks[n], flipped))
        board.taken[group] |= least
        slack -= lowest(least) + 1
    if slack < 0 or slack >= 8:
        return slack >= 0
    for n in range(size):
        mask = _flip(board.masks[n], flipped)
        mask &= (_first_free(board.taken[terms[n].group], mask) << slack) - 1
        board.masks[n] = _flip(mask, flipped)
        if not _keep(board, n, board.masks[n]):
            return False
    return True


@compiled
def apply_sum(board: Board, rule: Sum) -> bool:
    unsolved, size, total = board.unsolved, 0, rule.total
    for n in range(rule.size):
        term = rule.terms[n]
        mask = _flip(board.candidates[term.cell], term.flipped)
        # Every term is copied, and a solved one is overwritten: that is faster than branching.
        unsolved.terms[size] = term
        board.masks[size] = mask
        total -= _SOLVED_VALUE[mask]
        size += _SOLVED_VALUE[mask] == 0
    unsolved.size = size
    if size == 0:
        return total == 0
    if size == 1:
        return 0 < total < 10 and _keep(board, 0, board.masks[0] & 1 << total - 1)
    first = unsolved.terms[0]
    if first.group == unsolved.terms[size - 1].group:
        return narrow_by_combinations(board, 10 * size - total if first.flipped else total)
    if size == 2:
        return _narrow_two(board, total)
    if size == 3:
        return _narrow_three(board, total)
    return _cap(board, total, 0) and _cap(board, 10 * size - total, 1)
