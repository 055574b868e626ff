"""Other people's files, as other programs wrote them."""

import json

import pytest

from ninefold.formats import entries
from ninefold.puzzle import Puzzle, PuzzleError

REASONS = {
    "fpuzzles-antiknight-killer.txt": "anti-knight",
    "fpuzzles-partial-killer.txt": "partial Killer",
    "fpuzzles-thermo.txt": "thermometers",
    "iss-overlap.txt": "in two cages",
    "iss-thermo.txt": "thermometers",
    "ksudoku-xsudoku.xml": "diagonals",
    "ps-diagonals.txt": "diagonals",
    "ps-uncaged-cell.txt": "partial Killer: E5 is in no cage",
    "shorthand-no-sum.txt": "has no sum",
    "solo-6x6.txt": "6×6",
    "solo-diagonals.txt": "diagonals",
    "solo-jigsaw.txt": "jigsaw",
    "sudokupad-6x6.txt": "6×6",
    "sudokupad-ctc-variant.txt": "underlays",
    "sudokupad-scl-rule-in-prose.txt": "several solutions",
    "sudokupad-short-id.txt": "does not contain the puzzle",
}


@pytest.fixture(scope="module")
def expected(published):
    return json.loads((published / "formats" / "expected.json").read_text(encoding="utf-8"))


def outcomes(published, name):
    return list(entries((published / "formats" / "samples" / name).read_bytes()))


def test_every_sample_gives_its_puzzles(published, expected):
    for name, sample in expected.items():
        if "puzzles" in sample:
            found = [
                getattr(item, "puzzle", None) or str(item) for item in outcomes(published, name)
            ]
            assert found == [Puzzle(p["givens"], p["cages"]) for p in sample["puzzles"]], name


def test_every_other_sample_is_refused_with_its_reason(published, expected):
    for name, sample in expected.items():
        if "refuse" in sample:
            [error] = outcomes(published, name)
            assert isinstance(error, PuzzleError), name
            assert REASONS[name.removeprefix("refuse-")] in str(error), name
