"""Suppose a candidate, and follow singles and sums from it in rounds.

The board is one long integer of 324 fields, one for each cell and for each digit in each house. A
field has nine bits for its options and a guard bit above them, so that one subtraction finds every
field with no option left, or with just one.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from ninefold.logic.bits import ALL_DIGITS, BIT, DIGITS_IN, PEERS, bits_of, members, union
from ninefold.logic.combinations import in_all
from ninefold.logic.links import Node, node_of
from ninefold.logic.position import Position
from ninefold.logic.step import Sum
from ninefold.logic.sums import Group
from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSES, HOUSES_OF, House

Board: TypeAlias = int
Field: TypeAlias = int
"""A cell, or from 81 up a digit in a house."""

_WIDTH = 10
_ONES = bits_of(range(0, 324 * _WIDTH, _WIDTH))
_GUARDS = _ONES << 9
_CELL_FIELDS = (1 << 81 * _WIDTH) - 1
_UNTRIED = -1
_LOCKING_EFFORT = 10


def house_and_digit(field: Field) -> tuple[House, int]:
    house, digit = divmod(field - 81, 9)
    return house, digit + 1


OPTIONS: tuple[tuple[Node, ...], ...] = (
    *(tuple(node_of(cell, digit) for digit in DIGITS) for cell in CELLS),
    *(tuple(node_of(cell, digit) for cell in house) for house in HOUSES for digit in DIGITS),
)
"""The nine candidates of each field."""


def _bits(cell: int, digit: int) -> Board:
    in_houses = (
        (81 + 9 * house + digit - 1) * _WIDTH + HOUSES[house].index(cell)
        for house in HOUSES_OF[cell]
    )
    return bits_of((cell * _WIDTH + digit - 1, *in_houses))


BITS: tuple[Board, ...] = tuple(_bits(cell, digit) for digit in DIGITS for cell in CELLS)
"""The four bits of each candidate."""
_FIELD_GUARDS = tuple(bits_of(bit - bit % _WIDTH + 9 for bit in members(b)) for b in BITS)


class Event(NamedTuple):
    """A candidate that a field forced, and the board before.

    With no candidate, it is a sum or a locked digit that ruled candidates out.
    """

    node: Node | None
    cause: Field | Group | None
    before: Board


class DeadEnd(NamedTuple):
    """The events that leave a field or a sum with no option, and the board after them."""

    events: list[Event]
    cause: Field | Group
    board: Board


@cache
def _rivals(node: Node) -> Board:
    """The candidates that share a field with `node`."""
    fields = (bit // _WIDTH for bit in members(BITS[node]))
    return union(BITS[other] for field in fields for other in OPTIONS[field]) ^ BITS[node]


def _verdicts(_position: Position) -> defaultdict[Sum, dict[Board, Board | None]]:
    """For each sum, what it rules out of the candidates that it has met. None is a dead end."""
    return defaultdict(dict)


class Supposer:
    """Follows suppositions on one position, with the sums in `groups`.

    With `locking`, it turns to locked candidates whenever singles and sums run dry.
    """

    def __init__(self, position: Position, groups: list[Group], *, locking: bool = False) -> None:
        self.position = position
        self._locking = locking
        self.nodes = [node_of(c, d) for c in CELLS for d in DIGITS_IN[position.candidates[c]]]
        self.board = union([BITS[node] for node in self.nodes])
        self._open = union([_FIELD_GUARDS[node] for node in self.nodes])
        self._keeps = {node: self.board & ~self._excluded(node) for node in self.nodes}
        verdicts = position.remember(_verdicts)
        self._sums = [
            (sum(ALL_DIGITS << cell * _WIDTH for cell in group.cells), group, verdicts[group.sum])
            for group in groups
        ]

    def _excluded(self, node: Node) -> Board:
        excluded, cell = _rivals(node), node % 81
        for other in members(self.position.sees[cell] ^ PEERS[cell]):
            excluded |= BITS[node - cell + other]
        return excluded

    def rounds(self, node: Node) -> Iterator[DeadEnd | None]:
        """Yields None after each round, and stops at a dead end or when nothing follows."""
        board, unsettled = self.board, self._open
        summed = board & _CELL_FIELDS
        events: list[Event] = []
        forced: dict[Node, Field | None] = {node: None}
        while True:
            self.position.effort -= 1
            for true, cause in forced.items():
                if board & BITS[true]:
                    events.append(Event(true, cause, board))
                    board &= self._keeps[true]
                    unsettled ^= _FIELD_GUARDS[true]
            changed, summed = summed & ~board, board & _CELL_FIELDS
            for area, group, verdicts in [one for one in self._sums if one[0] & changed]:
                ruled_out = verdicts.get(summed & area, _UNTRIED)
                if ruled_out == _UNTRIED:
                    ruled_out = verdicts[summed & area] = self._ruled_out(group, summed)
                if ruled_out is None:
                    yield DeadEnd(events, group, board)
                    return
                if ruled_out & board:
                    events.append(Event(None, group, board))
                    board ^= ruled_out & board
            lowered = (board | _GUARDS) - _ONES
            if empty := unsettled & ~lowered:
                yield DeadEnd(events, (empty.bit_length() - 1) // _WIDTH, board)
                return
            forced = self._singles(board, unsettled & ~((board & lowered | _GUARDS) - _ONES))
            if not forced and summed == board & _CELL_FIELDS:
                if not self._locking or (left := self._locked(board, events)) == board:
                    return
                board = left
            yield None

    def _locked(self, board: Board, events: list[Event]) -> Board:
        """The board without the candidates that see every place of their digit in a house."""
        self.position.effort -= _LOCKING_EFFORT
        for field in range(81, len(OPTIONS)):
            places = options_left(field, board)
            if len(places) > 1:
                left = board & union([self._keeps[node] for node in places])
                if left != board:
                    events.append(Event(None, field, board))
                    board = left
        return board

    def _ruled_out(self, group: Group, board: Board) -> Board | None:
        self.position.effort -= 1
        held = held_by(group, board)
        kept, fitting = group.fitted(held)
        if not kept[0]:
            return None
        lost = zip(group.cells, held, kept, strict=True)
        nodes = [node_of(cell, digit) for cell, a, b in lost for digit in DIGITS_IN[a & ~b]]
        for digit in DIGITS_IN[in_all(fitting)] if fitting else ():
            places = [
                cell for cell, left in zip(group.cells, kept, strict=True) if left & BIT[digit]
            ]
            if len(places) > 1:
                seeing = self.position.seeing_all(bits_of(places)) & self.position.places[digit]
                nodes += [node_of(cell, digit) for cell in members(seeing)]
        return union([BITS[node] for node in nodes])

    @staticmethod
    def _singles(board: Board, guards: Board) -> dict[Node, Field | None]:
        forced: dict[Node, Field | None] = {}
        while guards:
            field = guards.bit_length() // _WIDTH - 1
            node = OPTIONS[field][(board >> field * _WIDTH & ALL_DIGITS).bit_length() - 1]
            forced[node] = field
            guards &= ~_FIELD_GUARDS[node]
        return forced


def options_left(field: Field, board: Board) -> list[Node]:
    return [OPTIONS[field][n - 1] for n in DIGITS_IN[board >> field * _WIDTH & ALL_DIGITS]]


def held_by(group: Group, board: Board) -> tuple[int, ...]:
    """The candidates that a sum's cells have on a board."""
    return tuple([board >> cell * _WIDTH & ALL_DIGITS for cell in group.cells])
