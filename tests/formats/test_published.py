"""Other people's files, as other programs wrote them."""

import json

import pytest

from ninefold.formats import entries
from ninefold.puzzle import Puzzle, PuzzleError
from tests.formats.accidents import ACCIDENTS, wrapped
from tests.formats.examples import refusal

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
    "sudokupad-ctc-variant.txt": "drawn “lines”",
    "sudokupad-scl-rule-in-prose.txt": "several solutions",
    "sudokupad-short-id.txt": "does not contain the puzzle",
}


@pytest.fixture(scope="module")
def expected(published):
    return json.loads((published / "formats" / "expected.json").read_text(encoding="utf-8"))


def sample(published, name):
    return (published / "formats" / "samples" / name).read_bytes()


def puzzles_in(source):
    return [getattr(item, "puzzle", item) for item in entries(source)]


def test_every_sample_gives_its_puzzles_however_it_is_saved(published, expected):
    for name in (name for name in expected if "puzzles" in expected[name]):
        puzzles = [Puzzle(p["givens"], p["cages"]) for p in expected[name]["puzzles"]]
        assert puzzles_in(sample(published, name)) == puzzles, name
        text = sample(published, name).decode("utf-8-sig").replace("\r", "")
        for accident, change in ACCIDENTS.items():
            assert puzzles_in(change(text))[: len(puzzles)] == puzzles, (name, accident)
        if len(text.split()) == 1 and text[0] not in "{<":
            for width in range(60, 82):
                assert puzzles_in(wrapped(text, width)) == puzzles, (name, width)


def test_files_in_the_layouts_that_people_use(published):
    folder = published / "formats" / "found"
    for name, answer in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items():
        data = (folder / name).read_bytes()
        if "refuse" in answer:
            assert "diagonals" in refusal(data), name
            continue
        puzzles = [Puzzle(p["givens"], p["cages"]) for p in answer["puzzles"]]
        for accident, change in ACCIDENTS.items():
            assert puzzles_in(change(data.decode()))[: len(puzzles)] == puzzles, (name, accident)
        assert puzzles_in(data) == puzzles, name


def test_every_other_sample_is_refused_with_its_reason(published, expected):
    for name in expected:
        if "refuse" in expected[name]:
            [error] = entries(sample(published, name))
            assert isinstance(error, PuzzleError), name
            assert REASONS[name.removeprefix("refuse-")] in str(error), name
