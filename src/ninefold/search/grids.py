"""Random full grids. Seeds depend on them, so they owe nothing to the kernels' order of search."""

import random

from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSES, HOUSES_OF

_ABSENT = [[digit for digit in DIGITS if not used >> digit & 1] for used in range(1 << 10)]


def random_grid(rng: random.Random) -> str:
    """81 digits that fill every house. The same state of `rng` gives the same grid."""
    digits: list[int] = []
    _fill(digits, [0] * len(HOUSES), rng)
    # Filling in reading order treats the top rows differently from the rest; mixing hides that.
    rows, columns = _mixed_lines(rng), _mixed_lines(rng)
    down, across = rng.choice([(9, 1), (1, 9)])
    return "".join(str(digits[down * row + across * column]) for row in rows for column in columns)


def _fill(digits: list[int], used: list[int], rng: random.Random) -> bool:
    """Extends `digits` to a full grid if it can. `used` has each house's digits as bits."""
    if len(digits) == len(CELLS):
        return True
    row, column, box = HOUSES_OF[len(digits)]
    before = used[row], used[column], used[box]
    choices = _ABSENT[before[0] | before[1] | before[2]].copy()
    rng.shuffle(choices)
    for digit in choices:
        digits.append(digit)
        for house in (row, column, box):
            used[house] |= 1 << digit
        if _fill(digits, used, rng):
            return True
        digits.pop()
        used[row], used[column], used[box] = before
    return False


def _mixed_lines(rng: random.Random) -> list[int]:
    """The nine rows or columns in an order that keeps each box together."""
    return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
