"""Going down the lines of a text, and handing each to the format that it is in."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain, takewhile
from typing import NamedTuple

from ninefold.formats import drawing, grid, iss, line
from ninefold.formats.detection import codes, documents, wrapped
from ninefold.formats.detection.documents import attempt
from ninefold.formats.parts import json_text, rows, xml_text
from ninefold.formats.parts.entry import Found
from ninefold.formats.parts.limits import LONGEST_CODE
from ninefold.formats.parts.refusals import shown, too_long
from ninefold.formats.parts.rows import Row
from ninefold.formats.parts.text import Line, Lines
from ninefold.puzzle import PuzzleError

_COMMENT = ("#", "//", "```")
_TOTALS = re.compile(r"[\W_]*totals?\b", re.IGNORECASE)
_HEADING = re.compile(r"\[([A-Za-z ]+)\]")
# Lines that belong in a list of puzzles: labels, rules, and qqwing's reports.
_CAPTION = re.compile(
    r"[^\W\d][\w\s/()]{0,40}:(\s.*)?|[^\W\d]+ #?[0-9]+\.?|[\W_]*"
    r"|[0-9]+ puzzles? (generated|solved) in .*|[0-9]+\. (round|mark|remove|guess|roll).*"
    r"|(the|there) .* (unique|solutions? to the puzzle)\."
    r"|puzzle (has no solution|is not possible)\.",
    re.IGNORECASE,
)


class Kind(Enum):
    """How a puzzle was written, which decides what may follow it."""

    LINE = auto()
    GRID = auto()
    PENCIL = auto()
    CODE = auto()
    DOCUMENT = auto()
    STRAY = auto()
    """Not a puzzle: a title, or a line that went wrong."""


class Seen(NamedTuple):
    kind: Kind
    found: Found


class Scanner:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._grids = grid.Grids()
        self._column: line.Column | None = None
        self._has_puzzle_section = False
        self._is_in_progress_section = False

    def __iter__(self) -> Iterator[Seen]:
        if documents.is_iss(self._lines):
            yield Seen(Kind.DOCUMENT, attempt(1, partial(documents.from_iss, iter(self._lines))))
        for current in self._lines:
            yield from self._scan(current)
        yield from map(_grid, self._grids.end())

    def _scan(self, current: Line) -> Iterator[Seen]:
        text = current.text.strip()
        if self._is_players_progress(text) or rows.is_border(text) or _is_totals(text):
            return
        if not (text.startswith(_COMMENT) and not _is_marked_row(current)):
            if seen := self._puzzles_starting(current):
                yield from map(_grid, self._grids.end())
                yield from seen
                return
            if row := rows.row_in(current):
                yield from map(_grid, self._grids.add(row))
                return
        yield from map(_grid, self._grids.gap())
        if column := line.column_named_in(text):
            self._column = column
        elif not text.startswith(_COMMENT) and not _is_caption(text):
            error = PuzzleError("formats.not_a_puzzle", found=shown(text))
            yield Seen(Kind.STRAY, Found(current.number, error))

    def _is_players_progress(self, text: str) -> bool:
        """SadMan's files have the givens under [Puzzle], and progress under later headings."""
        if heading := _HEADING.fullmatch(text):
            is_puzzle = heading[1].lower() == "puzzle"
            self._is_in_progress_section = self._has_puzzle_section and not is_puzzle
            self._has_puzzle_section |= is_puzzle
        return self._is_in_progress_section

    def _puzzles_starting(self, current: Line) -> Iterator[Seen] | None:
        """What starts on this line, unless that is a grid or nothing."""
        lines, (number, text) = self._lines, current
        if len(text) == 81 and line.CELL_CHARACTERS.issuperset(text):
            return _one(Kind.LINE, attempt(number, partial(line.read, text)))
        if json_text.starts(current, lines):
            return (Seen(Kind.CODE, found) for found in documents.from_json(current, lines))
        if xml_text.starts(text):
            return (Seen(Kind.DOCUMENT, found) for found in documents.from_xml(current, lines))
        if len(text) > LONGEST_CODE:
            return _one(Kind.CODE, Found(number, too_long(LONGEST_CODE)))
        if drawing.starts(text):
            return _one(Kind.DOCUMENT, attempt(number, partial(drawing.read, current, lines)))
        if iss.starts(text):
            block = chain([current], takewhile(lambda line: line.text.strip(), lines))
            return _one(Kind.DOCUMENT, attempt(number, partial(documents.from_iss, block)))
        return self._on_one_line(current)

    def _on_one_line(self, current: Line) -> Iterator[Seen] | None:
        number, text = current
        holds_cells = line.holds_puzzle(text)
        if codes.is_code(text):
            found = attempt(number, partial(wrapped.read, text, self._lines))
            if not isinstance(found.outcome, codes.NoPuzzleInLinkError):
                return _one(Kind.CODE, found)
            if not holds_cells:
                return _one(Kind.STRAY, found)
        if holds_cells and line.CELL_CHARACTERS.issuperset(text.strip()):
            return _one(Kind.LINE, attempt(number, partial(wrapped.read, text, self._lines)))
        if holds_cells:
            return _one(Kind.LINE, attempt(number, partial(line.read, text, self._column)))
        return None


def _is_totals(text: str) -> bool:
    return bool(_TOTALS.match(text)) and not line.holds_whole_puzzle(text)


def _is_caption(text: str) -> bool:
    return bool(_CAPTION.fullmatch(text.strip(',;"* \t')[:200]))


def _one(kind: Kind, found: Found) -> Iterator[Seen]:
    return iter([Seen(kind, found)])


def _is_marked_row(current: Line) -> bool:
    """Forum posts mark candidates with "#", even at the start of a row, as does #N/A."""
    row = rows.row_in(current) if re.match(r"\s*#[1-9A-Z]", current.text) else None
    return row is not None and grid.has_marks([row])


def _grid(group: list[Row]) -> Seen:
    if len(group) < 3 and all(len(row.cells) != 9 or grid.is_numbering(row) for row in group):
        error = PuzzleError("puzzle.givens_length", found=len(group[0].cells))
        return Seen(Kind.STRAY, Found(group[0].line, error))
    return Seen(Kind.PENCIL if grid.has_marks(group) else Kind.GRID, grid.found_in(group))
