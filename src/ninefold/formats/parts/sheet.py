"""A grid from a spreadsheet, where a blank is an empty cell and margins look like blanks."""

from ninefold.formats.parts.rows import Row
from ninefold.puzzle import PuzzleError


def is_empty(row: Row) -> bool:
    return not any(row.cells)


def without_margins(rows: list[Row]) -> list[Row]:
    """The rows without the empty ones that cannot be part of a grid."""
    filled = [index for index, row in enumerate(rows) if not is_empty(row)]
    if not filled:
        return rows if len(rows) == 9 else []
    if len(rows) <= 9 or len(filled) == len(rows):
        return rows
    if len(filled) % 9 == 0:
        return [rows[index] for index in filled]
    if filled[-1] - filled[0] >= 9:
        return rows
    return rows[_only_window(filled, len(rows))]


def nine_wide(rows: list[Row]) -> list[Row]:
    """The rows with margins cut off, and with the tabs that trimming took put back."""
    if not any(row.separator for row in rows):
        return rows
    widths = {len(row.cells) for row in rows}
    if len(widths) == 1 and (width := widths.pop()) > 9:
        filled = [column for column in range(width) if any(row.cells[column] for row in rows)]
        if filled and filled[-1] - filled[0] < 9:
            window = _only_window(filled, width)
            return [row._replace(cells=row.cells[window]) for row in rows]
    digits_only = all(cell in "123456789" for row in rows for cell in row.cells)
    if digits_only and any(row.separator == "\t" for row in rows):
        return _untrimmed(rows)
    return rows


def _only_window(filled: list[int], length: int) -> slice:
    """The nine places in a row that hold all that are filled, if no other nine do."""
    first, last = max(0, filled[-1] - 8), min(filled[0], length - 9)
    if first != last:
        raise PuzzleError("formats.unclear_margins")
    return slice(first, first + 9)


def _untrimmed(rows: list[Row]) -> list[Row]:
    """Trimming each line takes the tabs on the right; trimming the text, the first ones too."""
    lines_kept_their_ends = any(row.cells[-1] == "" for row in rows)
    padded = []
    for row in rows:
        missing = [""] * (9 - len(row.cells))
        if not lines_kept_their_ends or row is rows[-1]:
            row = row._replace(cells=row.cells + missing)
        elif row is rows[0]:
            row = row._replace(cells=missing + row.cells)
        padded.append(row)
    return padded
