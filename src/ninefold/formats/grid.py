"""Nine-line grids: bare, bordered, .sdk, .ss, Project Euler's and qqwing's."""

from collections.abc import Iterator

from ninefold.formats import line, pencil
from ninefold.formats.parts import sheet
from ninefold.formats.parts.entry import Entry, Found
from ninefold.formats.parts.rows import Row
from ninefold.puzzle import Puzzle, PuzzleError

_COLUMN_NUMBERS = list("123456789")
_MOST_HELD = 90


class Grids:
    """Gathers rows into grids. A gap may part two grids, or two bands of the same one."""

    def __init__(self) -> None:
        self._earlier: list[Row] = []
        self._run: list[Row] = []

    def __bool__(self) -> bool:
        return bool(self._earlier or self._run)

    def add(self, row: Row) -> Iterator[list[Row]]:
        self._run.append(row)
        if len(self._run) == _MOST_HELD:
            yield from self.gap()

    def gap(self) -> Iterator[list[Row]]:
        """The groups of rows that the line just read completes, be they nine rows or not."""
        run, self._run = _without_heading(self._run), []
        if len(run) >= 9 or (len(self._earlier) + len(run) > 9):
            yield from self._unfinished()
        rows = self._earlier + run
        if len(rows) < 9:
            self._earlier = rows
            return
        self._earlier = []
        if len(rows) % 9 or any(map(sheet.is_empty, rows)):
            yield from _sheets(rows)
        else:
            yield from (rows[start : start + 9] for start in range(0, len(rows), 9))

    def end(self) -> Iterator[list[Row]]:
        yield from self.gap()
        yield from self._unfinished()

    def _unfinished(self) -> Iterator[list[Row]]:
        if not all(map(sheet.is_empty, self._earlier)):
            yield self._earlier
        self._earlier = []


def is_numbering(row: Row) -> bool:
    return [cell for cell in row.cells if cell] == _COLUMN_NUMBERS


def _without_heading(run: list[Row]) -> list[Row]:
    """Drop a date or the columns' numbers, which above a grid look like a tenth row."""
    if len(run) % 9 != 1 or len(run) == 1:
        return run
    is_heading = is_numbering(run[0]) or (len(run[0].cells) != 9 and not run[0].separator)
    return run[1:] if is_heading else run


def _sheets(rows: list[Row]) -> Iterator[list[Row]]:
    """Grids one above another, with empty rows between them."""
    filled = [row for row in rows if not sheet.is_empty(row)]
    if len(filled) > 9 and len(filled) % 9 == 0:
        yield from (filled[start : start + 9] for start in range(0, len(filled), 9))
    elif filled or len(rows) == 9:
        yield rows


def found_in(rows: list[Row]) -> Found:
    try:
        rows = sheet.nine_wide(sheet.without_margins(rows))
        for row in rows:
            if len(row.cells) != 9 or (" " in row.cells and not has_marks(rows)):
                count = sum(cell != " " for cell in row.cells)
                return Found(row.line, PuzzleError("formats.row_length", count=count))
        if len(rows) != 9:
            raise PuzzleError("formats.row_count", count=len(rows))
        return Found(rows[0].line, Entry(_puzzle([cell for row in rows for cell in row.cells])))
    except PuzzleError as error:
        return Found(rows[0].line, error)


def has_marks(rows: list[Row]) -> bool:
    return any(pencil.has_marks(row.cells) for row in rows)


def _puzzle(cells: list[str]) -> Puzzle:
    if pencil.has_marks(cells):
        return pencil.read(cells)
    return Puzzle(line.zeros("".join(cell or "0" for cell in cells)))


def write(puzzle: Puzzle) -> str:
    """Bordered, with nothing in the borders that qqwing would take for a cell."""
    rows = [" | ".join(" ".join(third) for third in row) for row in _thirds(puzzle)]
    return _banded(rows, "------+-------+------")


def write_sdk(puzzle: Puzzle) -> str:
    return "\n".join("".join(row) for row in _thirds(puzzle))


def write_ss(puzzle: Puzzle) -> str:
    return _banded(["|".join(row) for row in _thirds(puzzle)], "-" * 11)


def _thirds(puzzle: Puzzle) -> list[list[str]]:
    cells = line.write(puzzle)
    return [[cells[at : at + 3] for at in range(row, row + 9, 3)] for row in range(0, 81, 9)]


def _banded(rows: list[str], border: str) -> str:
    return "\n".join([*rows[:3], border, *rows[3:6], border, *rows[6:]])
