"""One line of a nine-line grid, split into its cells."""

import re
from string import digits
from typing import NamedTuple

from ninefold.formats.line import CELL_CHARACTERS
from ninefold.formats.parts.text import Line

_LONGEST_ROW = 300
_DECORATION = re.compile(r"""[\s,;|!"\[\]]+""")
_ROW_LABEL = re.compile(r"\s*(?:[A-J]|r[1-9])(?=[\s,;|:]):?", re.IGNORECASE)
_AS_DECIMAL = re.compile(r"^([0-9])(?:[.,]0+)?(?:[eE]\+?0+)?$")
_DECIMAL_POINT = re.compile(r"(^|[\t,;])[1-9]\.0([\t,;]|$)")
_PENCIL_MARKS = re.compile(r"[^\w\s]{0,2}(u?[1-9]{1,9})[^\w\s]{0,2}", re.IGNORECASE)


class Row(NamedTuple):
    """A row may have too many or too few cells. An empty string is a cell left empty."""

    line: int
    cells: list[str]
    separator: str = ""
    """What divides the cells, in a row from a spreadsheet."""


def is_border(text: str) -> bool:
    return ("---" in text or "===" in text) and not re.search("[1-9]", text)


def row_in(line: Line) -> Row | None:
    """The row on this line, or `None` for a caption or anything else."""
    if len(line.text) > _LONGEST_ROW:
        return None
    label = _ROW_LABEL.match(line.text)
    text = line.text[label.end() :] if label else line.text
    tokens = [token for token in _DECORATION.split(text) if token]
    cells = "".join(tokens)
    if len(cells) == 9 and CELL_CHARACTERS.issuperset(cells) and not _DECIMAL_POINT.search(text):
        return Row(line.number, list(cells))
    if marks := _pencil_marks(text, tokens):
        return Row(line.number, marks)
    if row := _sheet_row(line.number, text):
        return row
    likely = sum(map(CELL_CHARACTERS.__contains__, cells))
    if likely > 0.75 * len(cells) and len(cells) < 27 and re.search("[0-9]", cells):
        return Row(line.number, list(cells))
    return None


def _pencil_marks(text: str, tokens: list[str]) -> list[str] | None:
    # SudoCue's progress files leave an empty token for a cell with no candidates.
    spaced = text.split(" ")
    if len(spaced) == 9 and 6 < len(tokens) < 9:
        tokens = spaced
    if len(tokens) != 9:
        return None
    cells = []
    for token in tokens:
        if marks := _PENCIL_MARKS.fullmatch(token):
            cells.append(marks[1].lower())
        elif token in CELL_CHARACTERS or not token:
            cells.append(token or " ")
        else:
            return None
    return cells


def _sheet_row(number: int, text: str) -> Row | None:
    """Cells between tabs, commas or the bars of a Markdown table, where a blank is nothing."""
    if text.count("|") == 10:
        text = text.strip()[1:-1]
    for separator, fewest in (("\t", 2), (",", 5), (";", 5), ("|", 9)):
        cells = [_AS_DECIMAL.sub(r"\1", cell.strip(' "')) for cell in text.split(separator)]
        wrong = [cell for cell in cells if cell and cell not in CELL_CHARACTERS]
        # A title fills a cell too, but has no digits beside it.
        has_slip = len(cells) == 9 and len(wrong) == 1 and not set(cells).isdisjoint(digits)
        if has_slip or (len(cells) >= fewest and not wrong):
            return Row(number, cells, separator)
    return None
