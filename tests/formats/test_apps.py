"""What other programs give their players, beyond the one example of each."""

import json
import warnings

import pytest

from ninefold.formats import fpuzzles, read, write
from ninefold.formats.parts import lzstring
from tests.formats.examples import (
    OTHER,
    ZEROS,
    coach_code,
    digit_runs,
    gnome_code,
    gnome_save,
    iss_text,
    libresudoku_backup,
    outcomes,
    puzzlink,
    refusal,
    solo_save,
    sudokupad_data,
    sudokupad_link,
)
from tests.samples import CLASSIC, KILLER

SCF = f"https://sudokupad.app/scf{digit_runs()}"
CELL = {"center": [0.5, 0.5], "width": 1, "height": 1}

READ = [
    (gnome_code(), [CLASSIC]),
    (libresudoku_backup(CLASSIC, KILLER, OTHER), [CLASSIC, KILLER, OTHER]),
    (coach_code(CLASSIC), [CLASSIC]),
    (f"https://sudoku.coach/en/solver/{coach_code()}", [KILLER]),
    (f"https://sudoku.coach/en/play/{ZEROS}", [CLASSIC]),
    (puzzlink().replace("https://puzz.link/p", "http://pzv.jp/p.html"), [CLASSIC]),
    (solo_save() + solo_save(OTHER), [CLASSIC, OTHER]),
    (f"https://sudocle.example/?fpuzzles={fpuzzles.payload(KILLER)}", [KILLER]),
    (f"{SCF}*tSix**Wax*aMax*", [CLASSIC]),
    (f"{SCF}*tMy%20title", [CLASSIC]),
    (iss_text().replace("9x9", "9x9~9"), [KILLER]),
    (iss_text().replace("9x9", "9x9~1-9"), [KILLER]),
    (sudokupad_link(sudokupad_data(CLASSIC, overlays=[CELL | {"fill": "#fff0"}])), [CLASSIC]),
    (sudokupad_link(sudokupad_data(CLASSIC, rules="Normal sudoku rules apply.")), [CLASSIC]),
]
REFUSED = [
    (gnome_save().replace("[0, 4]", "[0, 9]"), "GNOME Sudoku puzzle is damaged"),
    (libresudoku_backup(CLASSIC, type="Default6x6"), "6×6"),
    (libresudoku_backup(CLASSIC, type="Killer9x9"), "no cages come with it"),
    (coach_code(givenConstraints=[{"type": "thermometer"}]), "thermometers"),
    (coach_code(regions=[cell // 9 for cell in range(81)]), "jigsaw"),
    (coach_code(gridSize=6), "6×6"),
    (coach_code()[:-20], "cut short"),
    (coach_code(title="x" * 2_000_000), "unpacks to more than"),
    ("SCv5_abcdef", "SCv7_32_"),
    ("https://sudoku.coach/en/s/Ab12", "never fetches"),
    (puzzlink("sudoku/6/6"), "6×6"),
    (puzzlink("kakuro/9/9"), "“kakuro” puzzle, not a Sudoku"),
    (puzzlink()[:-9], "cut short"),
    (solo_save(game="Keen"), "“Keen” puzzle, not a Sudoku"),
    (f"{SCF}x", "diagonals"),
    (f"{SCF}*wtTitle*", "Windoku"),
    (f"https://other.example/play/{ZEROS}?variant=antiknight", "anti-knight"),
    (f"https://other.example/?data={'Qm9iJ3M5' * 20}", "may hold a puzzle"),
    (iss_text().replace("9x9", "9x9~0-8"), "9×9 0-8"),
    (sudokupad_link(sudokupad_data(overlays=[CELL | {"text": "X"}])), "drawn “overlays”"),
]


@pytest.mark.parametrize(("text", "puzzles"), READ, ids=range(len(READ)))
def test_read_without_a_warning(text, puzzles):
    with warnings.catch_warnings(action="error"):
        assert read(text) == puzzles


@pytest.mark.parametrize(("text", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_refused_with_its_reason(text, reason):
    assert reason in refusal(text)


def test_one_bad_board_does_not_spoil_a_backup():
    text = libresudoku_backup(CLASSIC, OTHER).replace(ZEROS, ZEROS[1:])
    assert outcomes(text) == ["Puzzle 1: A puzzle has 81 cells, but this one has 80.", OTHER]


def test_a_sudokupad_classic_with_coloured_cells_is_read_with_a_warning():
    link = sudokupad_link(sudokupad_data(CLASSIC, underlays=[CELL | {"backgroundColor": "#f00"}]))
    with pytest.warns(UserWarning, match="coloured"):
        assert read(link) == [CLASSIC]


def test_our_links_have_a_title_and_rules_in_raw_base_64():
    payload = write(KILLER, "fpuzzles").strip().partition("?load=")[2]
    assert "%" not in payload
    data = json.loads(lzstring.unpack(payload))
    assert data["title"] == "Killer Sudoku"
    assert "cage" in data["ruleset"]
