"""Named values, from a JSON object, a table's row or a program's source: what is each one?

Content decides. A name only says how much to expect of a value, or that it is a rule.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from ninefold.formats import line as cells_line
from ninefold.formats.detection import apps
from ninefold.formats.detection.joining import joined
from ninefold.formats.parts import pictures
from ninefold.formats.parts.cages import whole_number
from ninefold.formats.parts.entry import Entry, attempt
from ninefold.formats.parts.json_text import Object, members
from ninefold.formats.parts.pieces import (
    Cages,
    Digits,
    LabelMap,
    Layout,
    Piece,
    Rule,
    Stray,
    Sums,
    Whole,
)
from ninefold.formats.parts.refusals import at_item, shown, unknown_rules
from ninefold.formats.plain import killers, prose, values
from ninefold.puzzle import Puzzle, PuzzleError
from ninefold.puzzle.geometry import CELLS
from ninefold.puzzle.model import NO_GIVENS

Field = tuple[str, object]


class Role(Enum):
    """What a name leads us to expect. Each has a pattern in `_NAMES`, and the first match wins."""

    RULES = auto()
    VARIANT = auto()
    ASIDE = auto()
    """The player's progress or a solver's report, which is read only if there is nothing else."""
    SOLUTION = auto()
    SUMS = auto()
    CAGES = auto()
    GIVENS = auto()
    DETAIL = auto()
    OTHER = auto()


_NAMES = {
    Role.RULES: r"^((extra|special|additional) )?(rules?( ?set| text)?|constraints?)$",
    Role.VARIANT: r"^((sudoku|puzzle|game) ?)?variants?( type| name)?$",
    Role.ASIDE: r"\b(current|state|progress|position|user|player|notes|candidates|pencil ?\w*"
    r"|history|moves|undo|saved ?games|mask|s? ?order|hints?|steps|techniques|stat(istic)?s"
    r"|selected|errors|symmetry)\b(?<!initial state)(?<!start position)",
    Role.SOLUTION: r"\b(sol|solutions?|solved ?\w*|answers?|full|complete(d)?)\b",
    Role.SUMS: r"(sums|totals|targets|cage ?(sum|total|value)s?)\b",
    Role.CAGES: r"\b(killer ?)?cages?\b(?! (count|size))(?<!num cages)",
    Role.GIVENS: r"\b(puzzles?|quiz(zes)?|givens|problem|question|mission|initial ?\w*|clues"
    r"|(base ?)?grid|board|sudoku)( [0-9]+| string)?\W*$",
    Role.DETAIL: r"\b(u?u?id|hash|seed|title|name|author|url|link|source|comments?|description)$",
}
_KINDS = re.compile(r"\b(type|kind|mode|category|style|tags)$")
_SHORTEST_TEXT = 9


@lru_cache(1000)
def role_of(name: str) -> Role:
    words = prose.words_of(name)
    return next((role for role, names in _NAMES.items() if re.search(names, words)), Role.OTHER)


class Records:
    """Reads the values on one line. `scan` finds the pieces in a value that is itself a text."""

    def __init__(self, line: int, scan: Callable[[str], list[Piece]]) -> None:
        self._line = line
        self._scan = scan

    def pieces(self, value: object, name: str = "") -> list[Piece]:
        """An object with digits is complete in itself. Anything else may be part of a puzzle."""
        pieces = self._in_field(name, value)
        is_part = all(isinstance(piece, Cages | LabelMap | Sums) for piece in pieces)
        return self._closed(pieces) if isinstance(value, dict) and not is_part else pieces

    def row(self, fields: Sequence[Field], known: Sequence[Piece] = ()) -> list[Piece]:
        """Bare givens are left open, since their cages may follow on other lines."""
        pieces = [*known, *(p for p in self._in_fields(fields) if not known or _adds_to(p))]
        if all(isinstance(piece, Digits) for piece in pieces):
            return _in_order(pieces)
        return self._closed(pieces)

    def _closed(self, pieces: list[Piece]) -> list[Piece]:
        if rules := [name for piece in pieces if isinstance(piece, Rule) for name in piece.names]:
            return [Whole(self._line, unknown_rules(*rules), is_listed=True)]
        return [Whole(self._line, f.outcome, is_listed=True) for f in joined(_in_order(pieces))]

    def _in_fields(self, fields: Sequence[Field]) -> list[Piece]:
        for at, (name, value) in enumerate(fields):
            if shown_cells := values.mask(name, value):
                return _masked(self._in_others([*fields[:at], *fields[at + 1 :]]), shown_cells)
        return self._in_others(fields)

    def _in_others(self, fields: Sequence[Field]) -> list[Piece]:
        found = [
            (role_of(name), self._in_field(name, value))
            for name, value in fields
            if role_of(name) is not Role.ASIDE
        ]
        if not any(pieces for _, pieces in found):
            return [piece for _, value in fields for piece in self._in_aside(value)]
        needed = self._needed_from_asides(fields, [p for _, pieces in found for p in pieces])
        found.append((Role.ASIDE, list(needed)))
        has_puzzle = any(role in (Role.GIVENS, Role.CAGES) and pieces for role, pieces in found)
        parts = [
            [piece for piece in pieces if not _is_noise(piece, role, has_puzzle)]
            for role, pieces in found
        ]
        return self._checked(self._merged(parts, fields), fields)

    def _needed_from_asides(self, fields: Sequence[Field], found: list[Piece]) -> Iterator[Piece]:
        """A game's state may hold its cages or rules, or another puzzle.

        Some programs call a Killer's givens its hints.
        """
        givens = [piece for piece in found if isinstance(piece, Digits) and not piece.is_full]
        for name, value in fields:
            is_bare = isinstance(value, str) and len(value) <= len(CELLS)
            if role_of(name) is Role.ASIDE or (role_of(name) is Role.SOLUTION and not is_bare):
                pieces = self._in_aside(value)
                own = givens or [p for p in pieces if isinstance(p, Digits) and p.is_full]
                if name.lower() == "hints" and not givens:
                    yield from pieces
                else:
                    yield from (p for p in pieces if _is_more(p, own, isinstance(value, dict)))

    def _in_aside(self, value: object) -> list[Piece]:
        pieces = self._in_value(value, Role.OTHER)
        return [piece for piece in pieces if not _is_noise(piece, Role.DETAIL, True)]

    def _merged(self, parts: list[list[Piece]], fields: Sequence[Field]) -> list[Piece]:
        """Objects inside this one are parts of one puzzle, unless they hold several."""
        pieces = [piece for part in parts for piece in part]
        givens, cages = _count(pieces)
        if (givens <= 1 and cages <= 1) or not any(isinstance(v, dict) for _, v in fields):
            return pieces
        return [p for part in parts for p in (self._closed(part) if any(_count(part)) else part)]

    def _checked(self, pieces: list[Piece], fields: Sequence[Field]) -> list[Piece]:
        """What a record says of itself must be true of what was read."""
        if not any(isinstance(piece, Digits | Cages | LabelMap) for piece in pieces):
            return pieces
        texts = [(name, value) for name, value in fields if isinstance(value, str)]
        kinds = [v for n, v in texts if role_of(n) is Role.VARIANT or _KINDS.search(n.lower())]
        if any("killer" in kind.lower() for kind in kinds) and not _count(pieces)[1]:
            return [*pieces, Cages(self._line, [], PuzzleError("formats.no_cages"))]
        rules: list[Field] = [("rules", text) for n, text in texts if role_of(n) is Role.RULES]
        if not rules or any(isinstance(piece, Rule) for piece in pieces):
            return pieces
        return [_with_rules_text(piece, rules) for piece in self._closed(pieces)]

    def _in_field(self, name: str, value: object) -> list[Piece]:
        role = role_of(name)
        if role is Role.VARIANT or (role is Role.RULES and _is_list_of_words(value)):
            names = value if isinstance(value, list) else [value]
            if not isinstance(value, dict):
                others = [str(n) for n in names if n and not prose.is_plain_variant(str(n))]
                return [Rule(self._line, others)] if others else []
        pieces = self._in_value(value, role)
        if rules := _rules_named(name, value, role, pieces):
            return [Rule(self._line, rules)]
        if role is Role.SOLUTION:
            return [_as_solution(piece) for piece in pieces if _may_be_under_solution(piece)]
        return self._as_cages(pieces, value) if role is Role.CAGES else pieces

    def _as_cages(self, pieces: list[Piece], value: object) -> list[Piece]:
        """What is called the cages belongs to the givens beside it, and is never passed over."""
        if len(pieces) == 1 and (puzzle := _puzzle_of(pieces[0])) and puzzle.givens == NO_GIVENS:
            return [Cages(self._line, [[(total, list(cells)) for total, cells in puzzle.cages]])]
        is_count = value is True or whole_number(value) is not None
        if prose.is_on(value) and not is_count and all(isinstance(p, Stray) for p in pieces):
            return [Cages(self._line, [], PuzzleError("formats.not_cages", found=shown(value)))]
        return pieces

    def _in_value(self, value: object, role: Role) -> list[Piece]:
        if isinstance(value, str):
            return self._in_text(value, role)
        if isinstance(value, dict):
            return self._in_object(value, role)
        return self._in_list(value, role) if isinstance(value, list) else []

    def _in_text(self, text: str, role: Role) -> list[Piece]:
        if cells := cells_line.whole(text.strip()):
            return [Digits(self._line, cells)]
        if len(text) < _SHORTEST_TEXT and role is not Role.CAGES:
            return []
        pieces = [replace(piece, line=self._line) for piece in self._scan(text)]
        if role is Role.DETAIL or (role is Role.OTHER and "\n" not in text):
            pieces = [piece for piece in pieces if not isinstance(piece, Rule)]
        return [piece for piece in pieces if not isinstance(piece, Stray) or piece.is_damage]

    def _in_object(self, data: Object, role: Role) -> list[Piece]:
        if whole := apps.read(data):
            own = [Whole(self._line, outcome, is_listed=True) for outcome in whole]
            return [*own, *(p for field in apps.unread(data) for p in self._in_field(*field))]
        if pieces := values.keyed_grid(self._line, data):
            return pieces
        if len(data) > 8 or role is Role.GIVENS or role in (Role.CAGES, Role.SUMS):
            is_flat = not any(role_of(name) is not Role.OTHER for name in data)
            piece = values.sums(self._line, data, role in (Role.SUMS, Role.CAGES))
            if is_flat and (piece := values.cages(self._line, data, False) or piece):
                return [piece, *self._in_leftovers(list(data.values()))]
        return self._in_fields(members(data))

    def _in_list(self, items: list[object], role: Role) -> list[Piece]:
        line = self._line
        if not items:
            return []
        if pieces := values.grid(line, items):
            return pieces + self._in_leftovers(items)
        if piece := (
            values.cages(line, items, False)
            or values.sums(line, items, role in (Role.SUMS, Role.CAGES) and _are_flat(items))
            or (role is Role.CAGES and values.cages(line, items, True))
            or values.damaged_grid(line, items)
        ):
            return [piece, *values.digits_in_cages(line, items), *self._in_leftovers(items)]
        return list(self._in_items(items, role))

    def _in_leftovers(self, items: list[object]) -> list[Piece]:
        return [piece for value in values.leftovers(items) for piece in self._in_aside(value)]

    def _in_items(self, items: list[object], role: Role) -> Iterator[Piece]:
        """A list of puzzles, in which an item that is no puzzle is a fault."""
        found = [self._in_item(item, role) for item in items]
        if not any(_is_puzzle(piece) for pieces in found for piece in pieces):
            yield from (piece for pieces in found for piece in pieces)
            return
        # A few words beside one puzzle are its name and its level.
        is_list = len(items) > 2 and sum(map(bool, found)) > 1
        for number, (item, pieces) in enumerate(zip(items, found, strict=True), 1):
            if not pieces and isinstance(item, (str | list | dict) if is_list else dict):
                pieces = [Whole(self._line, _no_puzzle(item))]
            yield from (_numbered(piece, number) for piece in pieces)

    def _in_item(self, item: object, role: Role) -> list[Piece]:
        pieces = self._in_value(item, Role.OTHER if role is Role.CAGES else role)
        if role is Role.SOLUTION or not any(map(_is_puzzle, pieces)):
            return pieces
        is_record = isinstance(item, dict) or all(_count(pieces))
        return self._closed(pieces) if is_record and role is not Role.RULES else pieces


def _masked(pieces: list[Piece], is_given: list[bool]) -> list[Piece]:
    """The pieces, with the givens that a mask picks from a position or a solution."""
    for grid in (piece for piece in pieces if isinstance(piece, Digits) and len(piece.cells) == 81):
        cells = "".join(d if keep else "0" for d, keep in zip(grid.cells, is_given, strict=True))
        if cells.count("0") == is_given.count(False):
            return [Digits(grid.line, cells), *pieces]
    return pieces


def _is_more(piece: Piece, givens: list[Digits], is_named: bool) -> bool:
    """Whether this is more than progress. A nameless list of cells is often only a selection."""
    if puzzle := _puzzle_of(piece):
        return bool(puzzle.cages) or _is_more(Digits(0, puzzle.givens), givens, is_named)
    if isinstance(piece, Digits):
        is_puzzle = not piece.is_full and piece.layout is not Layout.LIST
        return is_puzzle and bool(givens) and all(_contradicts(piece, own) for own in givens)
    return killers.fills_grid(piece) or (is_named and isinstance(piece, Cages | Sums | Rule))


def _contradicts(grid: Digits, givens: Digits) -> bool:
    pairs = zip(grid.cells, givens.cells, strict=False)
    return any(a != b and "0" not in (a, b) for a, b in pairs)


def _adds_to(piece: Piece) -> bool:
    """Beside a puzzle, other numbers are its ratings, and not what is left of another."""
    return not isinstance(piece, Stray) and not (isinstance(piece, Digits) and piece.fault)


def _is_puzzle(piece: Piece) -> bool:
    return isinstance(piece, Whole | Digits | Cages | LabelMap)


def _is_list_of_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(v, str) and len(v) < 25 for v in value)


def _are_flat(items: list[object]) -> bool:
    """Whether these are too small to be cages."""
    parts = (i.values() if isinstance(i, dict) else i for i in items if isinstance(i, dict | list))
    return all(len(part) < 4 and not any(isinstance(v, list) for v in part) for part in parts)


def _count(pieces: list[Piece]) -> tuple[int, int]:
    """How many sets of givens there are, and how many of cages."""
    cages = [piece for piece in pieces if isinstance(piece, Cages | LabelMap)]
    shapes = {frozenset(killers.shapes(piece)) for piece in cages if not killers.are_boxes(piece)}
    return sum(isinstance(piece, Digits) and not piece.is_full for piece in pieces), len(shapes)


def _rules_named(name: str, value: object, role: Role, pieces: list[Piece]) -> list[str]:
    """The rules that a field asks for, by its name or by its value."""
    if not prose.is_on(value) or any(isinstance(piece, Rule) for piece in pieces):
        return []
    if name and prose.is_rule_key(name):
        is_count = type(value) in (int, float) and value != 1
        is_killer = prose.words_of(name) in ("lines", "region", "regions") and pieces
        return [] if is_count or is_killer or _is_a_place(name, value) else [name]
    if _KINDS.search(name.lower()) and not pieces:
        kinds = map(str, value if isinstance(value, list) else [value])
        return [kind for kind in kinds if prose.is_rule_key(kind) or kind.lower() == "x"]
    if role in (Role.RULES, Role.OTHER) and name and not pieces and isinstance(value, list):
        return [name] if role is Role.RULES or prose.lists_cells(value) else []
    if role is Role.RULES and isinstance(value, dict):
        return [key for key, on in members(value) if on is True and not prose.is_plain_variant(key)]
    return []


def _is_a_place(name: str, value: object) -> bool:
    return name.lower() == "region" and isinstance(value, str)


def _is_noise(piece: Piece, role: Role, has_puzzle: bool) -> bool:
    """Beside a puzzle, an id or an address that is no puzzle is not a damaged one."""
    if role is not Role.DETAIL and not (role is Role.OTHER and has_puzzle):
        return False
    if isinstance(piece, Digits):
        return isinstance(piece.outcome(), PuzzleError)
    is_fault = isinstance(piece, Whole) and isinstance(piece.outcome, PuzzleError)
    return isinstance(piece, Stray) or (is_fault and role is Role.DETAIL)


def _may_be_under_solution(piece: Piece) -> bool:
    """A damaged solution takes nothing from its puzzle."""
    return isinstance(piece, Digits) and piece.is_full


def _as_solution(piece: Piece) -> Piece:
    return replace(piece, is_called_solution=True) if isinstance(piece, Digits) else piece


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """A record's pieces as a text would have them, without what only repeats its puzzle."""
    if len(pieces) < 2:
        return pieces
    grids = [piece for piece in pieces if isinstance(piece, Digits)]
    solutions = [grid for grid in grids if grid.is_full]
    givens: list[Digits] = []
    for grid in (grid for grid in grids if not grid.is_full):
        if not any(_is_later(grid, other) for other in grids if other is not grid) or all(
            grid.cells == other.cells and not givens for other in grids if _is_later(grid, other)
        ):
            givens.append(grid)
    cages = [piece for piece in pieces if isinstance(piece, Cages | LabelMap | Sums)]
    wholes = [piece for piece in pieces if isinstance(piece, Whole | Stray | Rule)]
    if cages and len(givens) > 1:
        return pieces
    if givens and not cages:
        solutions = []
    ordered: list[Piece] = [*givens, *solutions[: 1 if cages else None], *cages]
    if ordered and wholes:
        own = [found.outcome for found in joined(ordered)]
        puzzles = [outcome.puzzle for outcome in own if isinstance(outcome, Entry)]
        wholes = [piece for piece in wholes if _puzzle_of(piece) not in puzzles]
    return ordered + wholes if givens or cages else wholes + ordered


def _puzzle_of(piece: Piece) -> Puzzle | None:
    outcome = piece.outcome if isinstance(piece, Whole) else None
    return outcome.puzzle if isinstance(outcome, Entry) else None


def _is_later(grid: Digits, other: Digits) -> bool:
    """Whether `grid` is a position reached from the puzzle `other`."""
    return bool(other.cells.strip("0")) and grid.extends(other.cells)


def _with_rules_text(piece: Piece, rules: list[Field]) -> Piece:
    if not (puzzle := _puzzle_of(piece)):
        return piece
    return Whole(piece.line, attempt(lambda: pictures.checked(puzzle, rules, False)), True)


def _no_puzzle(item: object) -> PuzzleError:
    if isinstance(item, dict):
        return PuzzleError("formats.unknown_json")
    return PuzzleError("formats.not_a_puzzle", found=shown(item))


def _numbered(piece: Piece, number: int) -> Piece:
    """A fault says which item of the list it is in."""

    if isinstance(piece, Whole) and isinstance(piece.outcome, PuzzleError):
        return replace(piece, outcome=at_item(number, piece.outcome))
    if isinstance(piece, Stray):
        return replace(piece, fault=at_item(number, piece.fault))
    if isinstance(piece, Digits) and isinstance(outcome := piece.outcome(), PuzzleError):
        return piece if piece.is_full else replace(piece, fault=at_item(number, outcome))
    return piece
