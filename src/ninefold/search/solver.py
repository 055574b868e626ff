"""Backtracking over nine-bit candidate masks."""

from collections import defaultdict
from itertools import islice
from typing import Literal, NamedTuple

from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSE_SUM, HOUSES

DEFAULT_BUDGET = 200_000
SMALL_BUDGET = 2_000


class Answer(NamedTuple):
    """`solutions` is 0, 1, 2 for several, or None when the budget ran out first."""

    solutions: Literal[0, 1, 2] | None
    solution: str | None = None
    other: str | None = None


_COMBINATIONS: dict[tuple[int, int], list[int]] = defaultdict(list)
for _mask in range(512):
    _COMBINATIONS[_mask.bit_count(), sum(d for d in DIGITS if _mask >> d - 1 & 1)].append(_mask)


def _groups(puzzle: Puzzle) -> list[tuple[int, tuple[int, ...]]]:
    groups = [*puzzle.cages, *((HOUSE_SUM, house) for house in HOUSES)]
    for house in HOUSES:
        inside = [cage for cage in puzzle.cages if set(cage.cells) <= set(house)]
        rest = set(house).difference(*(cage.cells for cage in inside))
        if inside and rest:
            groups.append((HOUSE_SUM - sum(cage.sum for cage in inside), tuple(sorted(rest))))
    return groups


def _narrowed(total: int, masks: list[int]) -> list[int]:
    placed = once = twice = allowed = 0
    for mask in masks:
        if not mask & (mask - 1):
            if placed & mask:
                return [0] * len(masks)
            placed |= mask
        twice |= once & mask
        once |= mask
    needed = 511
    for digits in _COMBINATIONS[len(masks), total]:
        if not digits & ~once and all(mask & digits for mask in masks):
            allowed |= digits
            needed &= digits
    return [
        allowed & (mask & needed & ~twice or mask & ~placed if mask & (mask - 1) else mask)
        for mask in masks
    ]


def solve(puzzle: Puzzle, budget: int = DEFAULT_BUDGET) -> Answer:
    """Finds up to two solutions within `budget` guesses."""
    groups = _groups(puzzle)
    groups_of = [[n for n, (_, cells) in enumerate(groups) if cell in cells] for cell in CELLS]
    conflicts = [1] * len(CELLS)

    def propagate(grid: list[int], queue: set[int]) -> bool:
        while queue:
            total, cells = groups[queue.pop()]
            for cell, mask in zip(cells, _narrowed(total, [grid[c] for c in cells]), strict=True):
                if not mask:
                    for blamed in cells:
                        conflicts[blamed] += 1
                    return False
                if mask != grid[cell]:
                    grid[cell] = mask
                    queue.update(groups_of[cell])
        return True

    found: list[str] = []
    start = [1 << int(given) >> 1 or 511 for given in puzzle.givens]
    stack = [(start, set(range(len(groups))))]
    for grid, queue in islice(iter(lambda: stack.pop() if stack else None, None), budget):
        if not propagate(grid, queue):
            continue
        if unsolved := [cell for cell in CELLS if grid[cell].bit_count() > 1]:
            cell = min(unsolved, key=lambda c: grid[c].bit_count() / conflicts[c])
            guess = grid[cell] & -grid[cell]
            for mask in (grid[cell] ^ guess, guess):
                stack.append(([*grid[:cell], mask, *grid[cell + 1 :]], set(groups_of[cell])))
            continue
        found.append("".join(str(mask.bit_length()) for mask in grid))
        if len(found) == 2:
            return Answer(2, *found)
    return Answer(None) if stack else Answer(1, found[0]) if found else Answer(0)
