"""Formats whose puzzles span lines: JSON, XML, and the Interactive Sudoku Solver's blocks."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from ninefold.formats import fpuzzles, iss, ksudoku, line, native, opensudoku, sudokupad
from ninefold.formats.detection import codes
from ninefold.formats.parts import json_text, rows, xml_text
from ninefold.formats.parts.entry import Found, Reading, as_entry
from ninefold.formats.parts.limits import LONGEST_CODE
from ninefold.formats.parts.refusals import shown, too_long
from ninefold.formats.parts.text import Line, Lines
from ninefold.puzzle import Puzzle, PuzzleError

_LINES_BEFORE_ISS = 40
_BLOCKS_BEFORE_ISS = 2


def attempt(number: int, read: Callable[[], Reading]) -> Found:
    try:
        return Found(number, as_entry(read()))
    except PuzzleError as error:
        return Found(number, error)


def from_json(first: Line, lines: Lines) -> Iterator[Found]:
    try:
        value = json_text.parse(json_text.gather(first, lines))
    except PuzzleError as error:
        yield Found(first.number, error)
        return
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    if not isinstance(value, list):
        yield attempt(first.number, partial(_from_object, value))
        return
    for number, item in enumerate(value, 1):
        outcome = attempt(first.number, partial(_from_object, item)).outcome
        if isinstance(outcome, PuzzleError):
            outcome = PuzzleError("formats.at_item", number=number, cause=outcome.message)
        yield Found(first.number, outcome)


def _from_object(data: object) -> Reading:
    if isinstance(data, str):
        return codes.read(data)
    if isinstance(data, dict):
        if "givens" in data:
            return native.read(data)
        if "grid" in data:
            return fpuzzles.read(data)
        if "cells" in data or "ce" in data:
            return sudokupad.read(data)
        if ("puzzle" in data) != ("cages" in data):
            return _from_object(data["puzzle"]) if "puzzle" in data else native.read(data)
    raise PuzzleError("formats.unknown_json")


def from_xml(first: Line, lines: Lines) -> Iterator[Found]:
    elements = xml_text.elements(first, lines)
    try:
        start = next(elements)
        if start.root == "ksudoku":
            yield attempt(
                first.number, partial(ksudoku.read, ksudoku.parts_of(chain([start], elements)))
            )
        elif start.root == "opensudoku":
            games = (element for element in chain([start], elements) if element.tag == "game")
            yield from (attempt(game.line, partial(opensudoku.read, game)) for game in games)
        else:
            raise PuzzleError("formats.unknown_xml", root=shown(start.root))
    except PuzzleError as error:
        lines.stop()
        yield Found(first.number, error)


def is_iss(lines: Lines) -> bool:
    """Whether the input is one puzzle in blocks, of which the first may be in other formats."""
    blocks = 0
    for skip in range(_LINES_BEFORE_ISS):
        if not (ahead := lines.peek(skip)) or ahead.text.lstrip().startswith(("{", "<")):
            return False
        if codes.is_iss_link(ahead.text) or "Solver/?" in ahead.text:
            return False
        if iss.starts(ahead.text):
            return True
        blocks += _is_part(ahead.text)
        if blocks > _BLOCKS_BEFORE_ISS:
            return False
    return False


def from_iss(lines: Iterator[Line]) -> Puzzle:
    blocks: list[str] = []
    is_open, length = False, 0
    for _, text in lines:
        if (length := length + len(text) + 1) > LONGEST_CODE:
            raise too_long(LONGEST_CODE)
        text = text.strip()
        if text.startswith(("#", "```")):
            continue
        if iss.starts(text) and not (is_open and iss.starts(blocks[-1])):
            blocks.append(text)
        elif is_open:
            blocks[-1] += text
        elif _is_part(text) or "~" in text:
            blocks.append(text)
        else:
            continue
        is_open = bool(text)
    items = [block for block in blocks if "~" in block or iss.starts(block)]
    parts = [as_entry(codes.read(block)).puzzle for block in blocks if block not in items]
    return iss.read(".".join(items), parts)


def _is_part(text: str) -> bool:
    text = text[:LONGEST_CODE]
    is_code = codes.is_code(text) and not codes.is_link(text)
    if text.startswith("#") or rows.is_border(text):
        return False
    return is_code or line.holds_puzzle(text)
