"""Which digits can make a sum, given each cell's candidates."""

from functools import cache, lru_cache
from typing import TypeAlias

from ninefold.logic.bits import ALL_DIGITS, BIT, DIGITS_IN, Digits, bits_of, members, union
from ninefold.puzzle.geometry import DIGITS

Combinations: TypeAlias = int
"""Bit s stands for the set of digits s, so one shift adds a digit to all 512 sets at once."""

_SETS = range(ALL_DIGITS + 1)
WITH: tuple[Combinations, ...] = tuple(bits_of(s for s in _SETS if s & bit) for bit in BIT)
_WITHOUT = tuple(bits_of(s for s in _SETS if not s & bit) for bit in BIT)
_BY_SIZE = tuple(bits_of(s for s in _SETS if s.bit_count() == size) for size in range(10))
_BY_SUM = {total: bits_of(s for s in _SETS if sum(DIGITS_IN[s]) == total) for total in range(46)}


@cache
def avoiding(digits: Digits) -> Combinations:
    """Every set that has none of `digits`."""
    return bits_of(s for s in _SETS if not s & digits)


def making(total: int, size: int, unused: Digits = ALL_DIGITS) -> Combinations:
    """The sets of `size` digits from `unused` that add up to `total`."""
    return _BY_SUM.get(total, 0) & _BY_SIZE[size] & avoiding(ALL_DIGITS ^ unused)


@lru_cache(maxsize=1 << 14)
def in_all(combinations: Combinations) -> Digits:
    """The digits that every one of the combinations has."""
    return sum(BIT[digit] for digit in DIGITS if not combinations & _WITHOUT[digit])


@lru_cache(maxsize=1 << 14)
def leaving_one(combinations: Combinations) -> Combinations:
    """Every set that shares no digit with at least one of the combinations."""
    return union(map(avoiding, members(combinations)))


@lru_cache(maxsize=1 << 16)
def fit(
    candidates: tuple[Digits, ...], allowed: Combinations
) -> tuple[tuple[Digits, ...], Combinations]:
    """For cells whose digits all differ: the candidates and combinations that can be used."""
    reachable = [1]
    for held in candidates:
        before, after = reachable[-1], 0
        for digit in DIGITS_IN[held]:
            after |= (before & _WITHOUT[digit]) << BIT[digit]
        reachable.append(after)
    fitting = wanted = reachable.pop() & allowed
    kept = []
    for held in reversed(candidates):
        before, earlier, usable = reachable.pop(), 0, 0
        for digit in DIGITS_IN[held]:
            if leading := (wanted & WITH[digit]) >> BIT[digit] & before:
                earlier |= leading
                usable |= BIT[digit]
        kept.append(usable)
        wanted = earlier
    return tuple(reversed(kept)), fitting


@lru_cache(maxsize=1 << 16)
def fit_loosely(
    candidates: tuple[Digits, ...], sees: tuple[int, ...], subtracted: int, total: int
) -> tuple[Digits, ...]:
    """The candidates that can make `total`, where only cells that see each other must differ.

    Bit j of `sees[i]` says that cell i sees cell j. The last `subtracted` cells count as negative.
    """
    first_minus = len(candidates) - subtracted
    # Counting 10 − d in place of −d keeps every part of the sum positive.
    worth = [_PLUS if n < first_minus else _MINUS for n in range(len(candidates))]
    total += 10 * subtracted
    kept = [0] * len(candidates)
    for n, held in enumerate(candidates):
        others = [m for m in range(len(candidates)) if m != n]
        totals = _reachable([(candidates[m], worth[m]) for m in others])
        for digit in DIGITS_IN[held & ~kept[n]]:
            rest = total - worth[n][digit]
            if rest >= 0 and totals[0] >> rest & 1:
                filling = {n: digit}
                if _complete(filling, others, rest, totals, (candidates, sees, worth)):
                    for m, used in filling.items():
                        kept[m] |= BIT[used]
    return tuple(kept)


_PLUS, _MINUS = tuple(range(10)), tuple(range(10, 0, -1))
_Cells: TypeAlias = tuple[tuple[Digits, ...], tuple[int, ...], list[tuple[int, ...]]]


def _reachable(cells: list[tuple[Digits, tuple[int, ...]]]) -> list[int]:
    """For each cell, the totals that it and those after it can make if repeats are ignored."""
    totals = [1]
    for held, worth in reversed(cells):
        before, after = totals[-1], 0
        for digit in DIGITS_IN[held]:
            after |= before << worth[digit]
        totals.append(after)
    return totals[::-1]


def _complete(
    filling: dict[int, int], order: list[int], rest: int, totals: list[int], cells: _Cells
) -> bool:
    depth = len(filling) - 1
    if depth == len(order):
        return True
    candidates, sees, worth = cells
    n = order[depth]
    free = candidates[n]
    for m, used in filling.items():
        if sees[n] >> m & 1:
            free &= ~BIT[used]
    for digit in DIGITS_IN[free]:
        left = rest - worth[n][digit]
        if left >= 0 and totals[depth + 1] >> left & 1:
            filling[n] = digit
            if _complete(filling, order, left, totals, cells):
                return True
            del filling[n]
    return False
