"""Suppose a candidate, and follow singles and sums from it in rounds.

The board is one long integer of 324 fields, one for each cell and for each digit in each house. A
field has nine bits for its options and a guard bit above them, so that one subtraction finds every
field with no option left, or with just one.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ninefold.logic.bits import ALL_DIGITS, DIGITS_IN, bits_of, members, union
from ninefold.logic.links import Node, node_of
from ninefold.logic.position import Position
from ninefold.logic.sums import Group
from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSES, HOUSES_OF, House

Board: TypeAlias = int
Field: TypeAlias = int
"""A cell, or from 81 up a digit in a house."""

_WIDTH = 10
_ONES = bits_of(range(0, 324 * _WIDTH, _WIDTH))
_GUARDS = _ONES << 9
_CELL_FIELDS = (1 << 81 * _WIDTH) - 1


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
    """A candidate that a field forced, or a sum that ruled candidates out; and the board before."""

    node: Node | None
    cause: Field | Group | None
    before: Board


class DeadEnd(NamedTuple):
    """The events that leave a field or a sum with no option, and the board after them."""

    events: list[Event]
    cause: Field | Group
    board: Board


class Supposer:
    """Follows suppositions on one position, with the sums in `groups`."""

    def __init__(self, position: Position, groups: list[Group]) -> None:
        self.position = position
        self.nodes = [node_of(c, d) for c in CELLS for d in DIGITS_IN[position.candidates[c]]]
        self.board = union(BITS[node] for node in self.nodes)
        self._open = union(_FIELD_GUARDS[node] for node in self.nodes)
        self._keeps: dict[Node, Board] = {}
        self._groups = groups
        self._areas = [sum(ALL_DIGITS << c * _WIDTH for c in group.cells) for group in groups]
        self._known: list[dict[Board, Board | None]] = [{} for _ in groups]
        self._groups_at = [
            bits_of(n for n, g in enumerate(groups) if g.area >> c & 1) for c in CELLS
        ]

    def _keep(self, node: Node) -> Board:
        """All but the candidates that `node` excludes."""
        if (keep := self._keeps.get(node)) is None:
            cell, digit = node % 81, node // 81 + 1
            seen = members(self.position.sees[cell] & self.position.places[digit])
            rivals = [node_of(other, digit) for other in seen] + list(OPTIONS[cell])
            keep = self._keeps[node] = self.board & ~union(BITS[n] for n in rivals if n != node)
        return keep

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
                    board &= self._keep(true)
                    unsettled ^= _FIELD_GUARDS[true]
            changed, summed = summed & ~board, board & _CELL_FIELDS
            for n in self._touched(changed):
                ruled_out = self._ruled_out(n, summed & self._areas[n])
                if ruled_out is None:
                    yield DeadEnd(events, self._groups[n], board)
                    return
                if ruled_out & board:
                    events.append(Event(None, self._groups[n], board))
                    board &= ~ruled_out
            lowered = (board | _GUARDS) - _ONES
            if empty := unsettled & ~lowered:
                yield DeadEnd(events, (empty.bit_length() - 1) // _WIDTH, board)
                return
            forced = self._singles(board, unsettled & ~((board & lowered | _GUARDS) - _ONES))
            if not forced and summed == board & _CELL_FIELDS:
                return
            yield None

    def _touched(self, changed: Board) -> list[int]:
        """The sums that have a cell among the changed ones."""
        if not self._groups:
            return []
        fields = members(((changed | _GUARDS) - _ONES) & _GUARDS)
        return members(union([self._groups_at[bit // _WIDTH] for bit in fields]))

    def _ruled_out(self, n: int, cells: Board) -> Board | None:
        known = self._known[n]
        if cells not in known:
            self.position.effort -= 1
            group = self._groups[n]
            held = held_by(group, cells)
            kept, _ = group.fitted(held)
            lost = zip(group.cells, held, kept, strict=True)
            known[cells] = (
                union([BITS[node_of(c, d)] for c, a, b in lost for d in DIGITS_IN[a & ~b]])
                if kept[0]
                else None
            )
        return known[cells]

    @staticmethod
    def _singles(board: Board, guards: Board) -> dict[Node, Field | None]:
        forced: dict[Node, Field | None] = {}
        while guards:
            field = guards.bit_length() // _WIDTH - 1
            node = OPTIONS[field][(board >> field * _WIDTH & ALL_DIGITS).bit_length() - 1]
            forced[node] = field
            guards &= ~_FIELD_GUARDS[node]
        return forced


def held_by(group: Group, board: Board) -> tuple[int, ...]:
    """The candidates that a sum's cells have on a board."""
    return tuple([board >> cell * _WIDTH & ALL_DIGITS for cell in group.cells])
