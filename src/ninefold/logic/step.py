"""A step of logic, as data. Words and drawings are made from it elsewhere."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from ninefold.logic.bits import Digits
from ninefold.puzzle import Cage
from ninefold.puzzle.geometry import Cell, House

Candidate: TypeAlias = tuple[Cell, int]


class Region(NamedTuple):
    """Houses that the rule of 45 was used on, and what it counted.

    `cages` are counted whole. `inside` totals the digits placed in the houses but in none of those
    cages, and `outside` those placed in the cages but in none of the houses.
    """

    houses: tuple[House, ...]
    side: Literal["innies", "outies", "difference"]
    cages: tuple[Cage, ...]
    inside: int
    outside: int


class Sum(NamedTuple):
    """Empty `cells`, less those in `minus`, add up to `total`: from a cage, or from a region."""

    cells: tuple[Cell, ...]
    total: int
    source: Cage | Region
    minus: tuple[Cell, ...] = ()

    @property
    def all_cells(self) -> tuple[Cell, ...]:
        return self.cells + self.minus

    @property
    def is_cage(self) -> bool:
        return isinstance(self.source, Cage)

    def written(self, terms: Iterable[str]) -> str:
        """ "a + b − c", from a term for each of `all_cells`."""
        listed, plus = list(terms), len(self.cells)
        return " − ".join([" + ".join(listed[:plus]), *listed[plus:]])


class Link(NamedTuple):
    """One inference of a chain or net: `digit` is in one of `cells`, or is in none of them.

    It follows from the links numbered in `after`, within one cell, house, cage or sum. In a net, a
    `dead_end` says instead that the cell, the digit in the house, or the sum has nothing left.
    """

    cells: tuple[Cell, ...]
    digit: int
    holds: bool
    within: Literal["assumption", "cell", "house", "cage", "sum"]
    after: tuple[int, ...] = ()
    house: House | None = None
    sum: Sum | None = None
    dead_end: bool = False


class Step(NamedTuple):
    """A deduction, and what it rests on.

    It reads every candidate of `cells`, the places of `digits` in `houses`, and its `links`.
    `cover` names the houses that it clears, `groups` the parts of its pattern (fins, colours,
    wings), and `form` the case where a technique has several. `extra` is added to the technique's
    rating, for size or length.
    """

    technique: str
    place: tuple[Candidate, ...] = ()
    remove: tuple[Candidate, ...] = ()
    digits: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    houses: tuple[House, ...] = ()
    cover: tuple[House, ...] = ()
    groups: tuple[tuple[Cell, ...], ...] = ()
    sum: Sum | None = None
    combinations: tuple[Digits, ...] = ()
    links: tuple[Link, ...] = ()
    form: str = ""
    extra: float = 0.0

    @property
    def clears_its_cover(self) -> bool:
        """Whether its digits leave every other cell of `cover`, as with a pair or a plain fish."""
        return bool(self.cover and self.remove and not self.groups)

    @property
    def linked_sums(self) -> list[Sum]:
        """The sums that its links use, each once and in order."""
        return list(dict.fromkeys(link.sum for link in self.links if link.sum))
