"""Almost locked sets: n cells of a house with n + 1 candidates between them.

Two such sets cannot both hold a digit whose places in one all see its places in the other. The set
that goes without is locked, and holds all its other digits.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ninefold.logic.bits import BIT, DIGITS_IN, Cells, Digits, members, tight_groups
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate, Step
from ninefold.logic.techniques.subsets import READ_HOUSE
from ninefold.puzzle.geometry import HOUSES

# By the cells in the larger set, as Sudoku Explainer rates WXYZ-, VWXYZ- and UVWXYZ-Wings.
_WING_EXTRA = {3: 0.0, 4: 0.8, 5: 1.1}


class _Set(NamedTuple):
    cells: Cells
    digits: Digits
    seeing: dict[int, Cells]
    """For each digit, its places elsewhere that see all its places in the set."""


def wxyz_wing(position: Position) -> Iterator[Step]:
    """One of the two sets is a single cell."""
    singles = _sets(position, 1)
    for size, extra in _WING_EXTRA.items():
        for large, single in product(_sets(position, size), singles):
            if not single.digits & ~large.digits and (step := _pair(position, single, large)):
                yield step._replace(technique="wxyz_wing", extra=extra)


def als_xz(position: Position) -> Iterator[Step]:
    by_size = {size: _sets(position, size) for size in range(1, 8)}
    for total in range(3, 15):
        for small in range(max(1, total - 7), total // 2 + 1):
            ones, others = by_size[small], by_size[total - small]
            for one, other in combinations(ones, 2) if ones is others else product(ones, others):
                if step := _pair(position, one, other):
                    yield step


def _sets(position: Position, size: int) -> list[_Set]:
    found: dict[Cells, Digits] = {}
    for house, read in enumerate(READ_HOUSE):
        if position.missing[house].bit_count() > size:
            found.update(_in_house(house, read(position.candidates), size))
    places, seeing_all = position.places, position.seeing_all
    return [
        _Set(
            cells, digits, {d: seeing_all(places[d] & cells) & places[d] for d in DIGITS_IN[digits]}
        )
        for cells, digits in found.items()
    ]


@lru_cache(maxsize=4096)
def _in_house(house: int, candidates: tuple[Digits, ...], size: int) -> dict[Cells, Digits]:
    return {
        sum(1 << HOUSES[house][n] for n in members(chosen)): digits
        for chosen, digits in tight_groups(candidates, size, size + 1)
        if digits.bit_count() > size
    }


def _pair(position: Position, one: _Set, other: _Set) -> Step | None:
    shared = one.digits & other.digits
    if one.cells & other.cells or shared.bit_count() < 2:
        return None
    places, seeing = position.places, one.seeing
    joining = [d for d in DIGITS_IN[shared] if not places[d] & other.cells & ~seeing[d]]
    if not joining:
        return None
    cleared = {d: seeing[d] & other.seeing[d] for d in DIGITS_IN[shared] if [d] != joining}
    if len(joining) > 1:
        # Each set takes one of the two joining digits, so both are locked.
        for locked in (one, other):
            for digit in locked.seeing.keys() - joining:
                cleared[digit] = cleared.get(digit, 0) | locked.seeing[digit]
    remove: list[Candidate] = []
    for digit, cells in sorted(cleared.items()):
        remove += position.found(BIT[digit], cells) if cells else ()
    if not remove:
        return None
    groups = tuple(members(one.cells)), tuple(members(other.cells))
    return Step(
        "als_xz",
        remove=tuple(remove),
        digits=tuple(joining),
        cells=groups[0] + groups[1],
        groups=groups,
        form="double" if len(joining) > 1 else "",
    )
