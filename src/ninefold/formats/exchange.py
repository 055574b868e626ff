"""Sudoku Exchange links, and the digit runs that SudokuPad borrows from them."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from ninefold.formats.parts.refusals import damaged
from ninefold.puzzle import Puzzle

_RUNS = {
    character: str(value % 10) + "0" * (value // 10)
    for value, character in enumerate(digits + ascii_uppercase + ascii_lowercase[:24])
}


def read(value: str) -> Puzzle:
    value = re.sub("[._-]", "0", value)
    return Puzzle(re.sub("[^0-9]", "", value) if len(value) >= 81 else expanded(value))


def expanded(runs: str, format_name: str = "Sudoku Exchange") -> str:
    """Each character is a digit followed by up to five zeros."""
    for character in runs:
        if character not in _RUNS:
            raise damaged(format_name, character)
    return "".join(_RUNS[character] for character in runs)


def write(puzzle: Puzzle) -> str:
    return f"https://sudokuexchange.com/play/?s={puzzle.givens}"
