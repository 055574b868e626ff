"""The positions that the guide teaches from. Their steps and sentences are worked out on demand."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ninefold.catalogue import shelf
from ninefold.logic.bits import BIT, DIGITS_IN, Digits
from ninefold.logic.ladder import TECHNIQUES
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle import GradedPuzzle
from ninefold.puzzle.geometry import CELLS, cell_name

FILE = Path(__file__).parent / "examples.txt"
_HEADER = (
    "# Made by `python -m ninefold.coach.lessons`. Between tabs: topic, technique, which of its steps, "
    "puzzle, digits, candidates struck out, answers"
)
_CELL_NAMED = {cell_name(cell): cell for cell in CELLS}


class Example(NamedTuple):
    """Step `number` of those that a technique finds on a board. `topic` is its place in the guide.

    `answers` has, for each cell, the digits that the technique places or removes on that board.
    """

    topic: str
    technique: str
    number: int
    graded: GradedPuzzle
    digits: str
    struck: tuple[Digits, ...]
    answers: tuple[Digits, ...]

    def position(self) -> Position:
        position = Position(self.graded.puzzle, self.digits)
        position.remove((cell, digit) for cell in CELLS for digit in DIGITS_IN[self.struck[cell]])
        return position

    def step(self) -> Step:
        steps = TECHNIQUES[self.technique].find(self.position())
        return next(islice(steps, self.number, None))


def load() -> list[Example]:
    _header, *lines = FILE.read_text(encoding="ascii").splitlines()
    return [_decode(line) for line in lines]


def save(examples: Iterable[Example], file: Path = FILE) -> None:
    lines = [_HEADER, *map(_encode, examples), ""]
    file.write_text("\n".join(lines), encoding="ascii", newline="\n")


def _encode(example: Example) -> str:
    topic, technique, number, graded, digits, struck, answers = example
    puzzle = shelf.encode(graded)
    return "\t".join([topic, technique, str(number), puzzle, digits, _text(struck), _text(answers)])


def _decode(line: str) -> Example:
    topic, technique, number, puzzle, digits, struck, answers = line.split("\t")
    graded = shelf.decode(puzzle)
    return Example(topic, technique, int(number), graded, digits, _sets(struck), _sets(answers))


def _text(sets: Iterable[Digits]) -> str:
    """ "A1:37 B4:5"."""
    listed = {cell_name(cell): DIGITS_IN[digits] for cell, digits in enumerate(sets) if digits}
    return " ".join(f"{name}:{''.join(map(str, digits))}" for name, digits in listed.items())


def _sets(text: str) -> tuple[Digits, ...]:
    sets = [0] * len(CELLS)
    for name, digits in (entry.split(":") for entry in text.split()):
        sets[_CELL_NAMED[name]] = sum(BIT[int(digit)] for digit in digits)
    return tuple(sets)
