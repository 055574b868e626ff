"""Whatever is written reads back the same, here and in the programs that it is meant for."""

import os
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.cli._options import FORMAT_HELP
from ninefold.formats import FORMATS, read, write
from ninefold.formats.parts import lzstring
from ninefold.puzzle import Puzzle, PuzzleError
from tests.formats.examples import OTHER, random_puzzle
from tests.samples import BARE_KILLER, CLASSIC, CLASSIC_SOLUTION, KILLER, killer

puzzles = st.builds(
    random_puzzle,
    seed=st.integers(0, 10**6),
    killer=st.booleans(),
    givens=st.sampled_from([0, 0, 0.05, 0.3, 0.9, 1]),
    largest=st.integers(1, 9),
    corners=st.booleans(),
    singles=st.booleans(),
)
CORNERS = random_puzzle(3, killer=True, givens=0, corners=True, singles=False)
SINGLES = random_puzzle(3, killer=True, givens=0, largest=2)
PLAIN = random_puzzle(1, killer=True, givens=0, singles=False)
WITH_GIVENS = random_puzzle(1, killer=True, singles=False)
ANY = {CLASSIC, PLAIN, WITH_GIVENS, SINGLES, CORNERS}
HELD = {
    **dict.fromkeys(["json", "sudokupad", "fpuzzles", "iss", "share", "drawing"], ANY),
    **{to: {CLASSIC} for to in ("line", "grid", "csv", "sdm", "sdk", "ss", "opensudoku")},
    "sudokuexchange": {CLASSIC},
    "cages": ANY - {CLASSIC},
    "ksudoku": ANY - {CORNERS},
    "jsudoku": {PLAIN, SINGLES, CORNERS},
    "arrows": {PLAIN, SINGLES, CORNERS},
    "solo": {CLASSIC, PLAIN, WITH_GIVENS},
    "sudokuwiki": {CLASSIC, PLAIN, SINGLES},
}


@pytest.mark.parametrize("to", FORMATS)
@given(puzzle=puzzles)
def test_what_is_written_reads_back(to, puzzle):
    try:
        text = write(puzzle, to)
    except PuzzleError as error:
        assert "cannot hold" in str(error)  # noqa: PT017
    else:
        assert read(text) == [puzzle]


@pytest.mark.parametrize("to", FORMATS)
def test_a_format_takes_what_it_can_hold_and_refuses_the_rest(to):
    for puzzle in HELD[to]:
        assert read(write(puzzle, to)) == [puzzle]
    for puzzle in ANY - HELD[to]:
        with pytest.raises(PuzzleError, match=f"The {to} format cannot hold"):
            write(puzzle, to)


@pytest.mark.parametrize("to", FORMATS)
def test_several_puzzles_read_back_or_are_refused(to):
    several = [*HELD[to], *HELD[to], *([OTHER] if CLASSIC in HELD[to] else [])]
    if to in ("sdk", "ss", "ksudoku"):
        with pytest.raises(PuzzleError, match="more than one"):
            write(several, to)
    else:
        assert read(write(several, to)) == several


def test_names_of_formats():
    assert write(BARE_KILLER, "3x3::k:") == write(BARE_KILLER, "JSudoku")
    assert write(KILLER, "f-puzzles") == write(KILLER, "fpuzzles")
    with pytest.raises(PuzzleError, match="no format “pdf”"):
        write(CLASSIC, "pdf")
    assert all(name in FORMAT_HELP for name in FORMATS)


def test_ksudoku_runs_down_the_columns():
    values = write(Puzzle("01" + "0" * 79), "ksudoku").split("values>")[1]
    assert values.index("b") == 9


@pytest.mark.parametrize(
    ("text", "payload"),
    # From `compressToBase64` in the lz-string package.
    [
        ("b", "EZA="),
        ("bbbbbbb", "EY3I"),
        ('{"cage":45}', "N4Igxghg5gpiBcAWArAXyA=="),
        ("Đề γρίφος 🧩", "giAkG8AEjNwIg8CPXAhjwIfuBBDwGQfBuEvdoA=="),
    ],
)
def test_lz_string_matches_the_original(text, payload):
    assert lzstring.pack(text) == payload
    assert lzstring.unpack(payload) == text


@given(st.text("ab🔪é+ ", max_size=200))
def test_lz_string_unpacks_what_it_packs(text):
    assert lzstring.unpack(lzstring.pack(text)) == text


def program(name):
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    return path or pytest.skip(f"needs {name}")


def output(*command, text=""):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("to", ["line", "grid", "csv", "sdm", "sdk", "ss"])
def test_qqwing_solves_what_we_write(to):
    solved = output(program("qqwing"), "--solve", "--one-line", text=write(CLASSIC, to))
    assert solved.split() == [CLASSIC_SOLUTION]


@pytest.mark.parametrize("style", ["--one-line", "--compact", "--readable", "--csv"])
def test_we_read_what_qqwing_writes(style):
    options = ["--solve", "--puzzle", "--stats", "--timer", "--count-solutions", "--instructions"]
    text = output(program("qqwing"), *options, style, text=write([CLASSIC] * 3, "line"))
    assert read(text) == [CLASSIC] * 3


# Cages that run along the rows make a run of more than 26 open gaps, which Solo writes with z.
ROWS = killer("".join(letter * 9 for letter in "abcdefghi"), CLASSIC_SOLUTION, CLASSIC.givens)


@pytest.mark.parametrize("puzzle", [CLASSIC, PLAIN, WITH_GIVENS, ROWS])
def test_solo_accepts_what_we_write(puzzle):
    game_id = write(puzzle, "solo")
    command = [program("sgt-solo"), "--generate", "1"]
    assert output(*command, game_id.strip()) == game_id
    assert read(game_id) == [puzzle]
    with pytest.raises(subprocess.CalledProcessError):
        output(*command, game_id.strip().replace(":", ":a"))


@pytest.mark.parametrize("seed", ["3x3db#1", "3x3kdb#1", "3x3kdi#2"])
def test_we_write_what_solo_wrote(seed):
    game_id = output(program("sgt-solo"), "--generate", "1", seed)
    assert write(read(game_id), "solo") == game_id
