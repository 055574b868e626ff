"""Patterns in the places of one digit, built on houses where it has only two."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ninefold.logic.bits import BIT, HOUSE_CELLS, Cells, houses_holding, members, union
from ninefold.logic.links import halves, in_sequence, pairs, weak_link
from ninefold.logic.position import Position
from ninefold.logic.step import Link, Step
from ninefold.puzzle.geometry import BOXES, DIGITS, HOUSES_OF, Cell, House


class _Arm(NamedTuple):
    """A house that has the digit either at the `tip` of a pattern or at its `root`."""

    house: House
    tip: Cells
    root: Cells


def skyscraper(position: Position) -> Iterator[Step]:
    return _two_arms(position, "skyscraper")


def kite(position: Position) -> Iterator[Step]:
    return _two_arms(position, "kite")


def empty_rectangle(position: Position) -> Iterator[Step]:
    return _two_arms(position, "empty_rectangle")


def _two_arms(position: Position, technique: str) -> Iterator[Step]:
    for digit in DIGITS:
        for shape, one, other in _shapes(position.places[digit]):
            if shape != technique:
                continue
            if remove := position.found(BIT[digit], position.seeing_all(one.tip | other.tip)):
                start = Link(tuple(members(one.tip)), digit, False, "assumption")
                root = Link(tuple(members(one.root)), digit, True, "house", house=one.house)
                across = weak_link(root, tuple(members(other.root)), digit)
                end = Link(tuple(members(other.tip)), digit, True, "house", house=other.house)
                links = in_sequence([start, root, across, end])
                houses = (one.house, other.house)
                yield Step(technique, remove=remove, digits=(digit,), houses=houses, links=links)


@lru_cache(maxsize=256)
def _shapes(places: Cells) -> list[tuple[str, _Arm, _Arm]]:
    """Two arms whose roots share a house, so that the digit is at one of the tips."""
    twos = [(house, 1 << a, 1 << b) for house, a, b in pairs(places)]
    lines = [
        _Arm(house, *ends)
        for house, a, b in twos
        if house not in BOXES
        for ends in ((a, b), (b, a))
    ]
    if not lines:
        return []
    shapes = []
    for one, other in combinations(lines, 2):
        if joint := _joint(one, other):
            if one.house // 9 == other.house // 9:
                shapes.append(("skyscraper", one, other))
            elif joint[-1] in BOXES:
                shapes.append(("kite", one, other))
    for (box, a, b), line in product((h for h in twos + halves(places) if h[0] in BOXES), lines):
        if not HOUSE_CELLS[line.house] & HOUSE_CELLS[box]:
            corners = (_Arm(box, a, b), _Arm(box, b, a))
            shapes += [("empty_rectangle", line, arm) for arm in corners if _joint(line, arm)]
    return shapes


def _joint(one: _Arm, other: _Arm) -> list[House]:
    if (one.tip | one.root) & (other.tip | other.root):
        return []
    return houses_holding(one.root | other.root)


def colouring(position: Position) -> Iterator[Step]:
    """Two colours alternate along a digit's pairs, and exactly one colour holds the digit."""
    sees = position.sees
    for digit in DIGITS:
        for colours, houses in _clusters(position.places[digit]):
            seen = [union(sees[cell] for cell in members(colour)) for colour in colours]
            wrong = [n for n in (0, 1) if seen[n] & colours[n]]
            cleared = colours[wrong[0]] if wrong else seen[0] & seen[1]
            if remove := position.found(BIT[digit], cleared):
                yield Step(
                    "colouring",
                    remove=remove,
                    digits=(digit,),
                    houses=houses,
                    groups=tuple(tuple(members(c)) for c in colours[:: -1 if wrong == [1] else 1]),
                    form="wrap" if wrong else "trap",
                )


@lru_cache(maxsize=256)
def _clusters(places: Cells) -> list[tuple[tuple[Cells, Cells], tuple[House, ...]]]:
    ends = {house: (a, b) for house, a, b in pairs(places)}
    clusters = []
    while ends:
        first: Cell = next(iter(ends.values()))[0]
        colours, houses, queue = [1 << first, 0], [], [(first, 0)]
        for cell, colour in queue:
            for house in HOUSES_OF[cell]:
                if house in ends:
                    other = sum(ends.pop(house)) - cell
                    if not colours[1 - colour] >> other & 1:
                        houses.append(house)
                        colours[1 - colour] |= 1 << other
                        queue.append((other, 1 - colour))
        if len(queue) > 3:
            clusters.append(((colours[0], colours[1]), tuple(houses)))
    return clusters
