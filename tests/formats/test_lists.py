"""Many puzzles in one input: what is a puzzle, what is a fault, and what is neither."""

import io
import itertools

import pytest

from ninefold.formats import entries, read, write
from ninefold.puzzle import Puzzle, PuzzleError
from tests.formats.examples import (
    DOTS,
    ONE_OF_EACH,
    OTHER,
    THIRD,
    ZEROS,
    grid,
    iss_text,
    outcomes,
    pencil_marks,
    rows,
    sheet,
)
from tests.samples import BARE_KILLER, CLASSIC, CLASSIC_SOLUTION, KILLER

BAD_LINES = {
    DOTS[:80]: "has 80",
    DOTS + "1": "has 82",
    DOTS[:30]: "has 30",
    "12345": "has 5",
    "?" + DOTS[1:]: "A1 holds “?”",
    "5" + DOTS[1:]: "both hold 5",
    "5.3E+80": "rounded the 81 digits to 5.3E+80",
    "5,30070000600195E+80;4,6E+80": "spreadsheet",
    f"{DOTS[:80]},{CLASSIC_SOLUTION}": "has 80",
    "no puzzle here": "“no puzzle here” is not a puzzle",
    '{"givens": "123"}': "has 3",
    '{"givens": "': "cut short",
    "{oops": "not a puzzle",
    "https://example.com/puzzle/7": "never fetches",
    write(KILLER, "sudokupad")[:300]: "cut short",
}


@pytest.mark.parametrize("bad", BAD_LINES, ids=BAD_LINES.values())
@pytest.mark.parametrize("to", ["line", "json"])
def test_a_bad_line_is_named_and_the_others_are_read(bad, to):
    first, second, third = (write(puzzle, to) for puzzle in (CLASSIC, OTHER, THIRD))
    before, message, *after = outcomes(f"{first}\n# a comment\n{bad}\n{second}{third}")
    assert [before, *after] == [CLASSIC, OTHER, THIRD]
    assert message.startswith("Line 4: ")
    assert BAD_LINES[bad] in message
    assert outcomes(f"{first}{second}{bad}\n")[2] == message.replace("Line 4", "Line 3")


@pytest.mark.parametrize(
    ("bad", "cause"), [(DOTS[:20], "has 20"), (DOTS.replace(".", "O"), "A1 holds “O”")]
)
def test_a_damaged_line_at_either_end_is_no_title(bad, cause):
    (first, after), (before, last) = outcomes(f"{bad}\n{DOTS}\n"), outcomes(f"{DOTS}\n{bad}\n")
    assert before == after == CLASSIC
    assert first.startswith("Line 1: ")
    assert cause in first
    assert last == first.replace("Line 1", "Line 2")


def test_a_date_is_a_title_and_a_total_may_have_a_puzzle():
    assert outcomes(f"2026-12-25\n{DOTS}\n") == outcomes(f"Total 27 clues: {DOTS}\n") == [CLASSIC]


def test_bad_lines_in_a_row_are_each_named():
    messages = outcomes(f"{DOTS[:80]}\n{DOTS[:70]}\n{DOTS[:60]}\n")
    assert [message[-3:] for message in messages] == ["80.", "70.", "60."]


def test_a_bad_grid_does_not_spoil_the_next():
    short_row = grid().replace(rows()[4], rows()[4][:8])
    eight_rows = "\n".join(rows()[:8])
    first, second, *rest = outcomes(f"{short_row}\n{eight_rows}\n\n{grid(OTHER.givens)}")
    assert first.startswith("Line 5: This row has 8 cells")
    assert second.startswith("Line 11: The grid that starts here has 8 rows")
    assert rest == [OTHER]


def test_grids_with_captions_or_nothing_between_them():
    puzzles = [CLASSIC, OTHER, THIRD] * 8
    assert (
        outcomes("".join(f"Grid {n:02}\n{grid(p.givens)}" for n, p in enumerate(puzzles)))
        == puzzles
    )
    assert outcomes("".join(grid(puzzle.givens) for puzzle in puzzles)) == puzzles
    assert outcomes(",,,,,,,,\n".join([sheet(",")] * 12)) == [CLASSIC] * 12


def test_formats_can_be_mixed():
    examples = [
        example for name, example in ONE_OF_EACH.items() if name not in ("iss", "pencil marks")
    ]
    assert outcomes("\n\n".join(text for text, _ in examples)) == [p for _, p in examples]


def test_a_solution_is_not_another_puzzle():
    assert outcomes(f"{DOTS}\n{CLASSIC_SOLUTION}\nDifficulty: Easy\n{OTHER.givens}") == [
        CLASSIC,
        OTHER,
    ]
    assert outcomes(f"{grid()}\n{grid(CLASSIC_SOLUTION)}") == [CLASSIC]
    assert outcomes(f"{OTHER.givens}\n{CLASSIC_SOLUTION}") == [OTHER, Puzzle(CLASSIC_SOLUTION)]


def test_givens_position_and_pencil_marks_are_one_puzzle():
    position = CLASSIC_SOLUTION[:9] + ZEROS[9:]
    marks = grid(pencil_marks(position), " ")
    assert outcomes(f"{grid()}\n{grid(position)}\n{marks}") == [CLASSIC]
    assert outcomes(f"{grid()}\n{grid(position)}") == [CLASSIC, Puzzle(position)]


def test_the_players_digits_and_last_candidates_are_not_givens():
    marks = pencil_marks()
    marks[0], marks[1], marks[2] = "u4", "6", ""
    assert outcomes(grid(marks, " ")) == [CLASSIC]
    assert outcomes(f"[Puzzle]\n{grid()}[State]\n{grid(OTHER.givens)}") == [CLASSIC]


def test_marks_on_pencil_marks_are_not_blanks_or_comments():
    marks = pencil_marks()
    marks[0], marks[1] = "#" + marks[0], marks[1] + "*"
    assert outcomes(grid(marks, " ")) == [CLASSIC]


def test_blocks_of_constraints_are_one_puzzle():
    cages = write(Puzzle(cages=KILLER.cages), "jsudoku")
    assert outcomes(f"# mine\n{KILLER.givens}\n\n{cages}\n.Shape~9x9..") == [KILLER]
    assert outcomes(iss_text(BARE_KILLER).replace(".", "\n\n.")) == [BARE_KILLER]
    [message] = outcomes(f"{DOTS}\n\n.AntiKnight\n")
    assert "anti-knight" in message


class Endless(io.RawIOBase):
    def __init__(self, start, repeated):
        self.chunks = itertools.chain([start.encode()], itertools.repeat(repeated.encode()))
        self.given = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        chunk = next(self.chunks)
        buffer[: len(chunk)] = chunk
        self.given += len(chunk)
        return len(chunk)


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("# lines\n", write(CLASSIC, "line")),
        ("# grids\n", grid()),
        ("# json\n", write(CLASSIC)),
        ("<opensudoku>\n", f'<game data="{ZEROS}"/>\n'),
    ],
)
def test_input_is_read_only_as_far_as_needed(start, repeated):
    stream = Endless(start, repeated)
    found = list(itertools.islice(entries(io.BufferedReader(stream)), 100))
    assert [entry.puzzle for entry in found] == [CLASSIC] * 100
    assert stream.given < 100_000


def test_read_raises_the_first_fault_or_hands_each_on():
    text = f"{DOTS}\n{DOTS[1:]}\n{OTHER.givens}\n"
    with pytest.raises(PuzzleError, match="Line 2"):
        read(text)
    faults = []
    assert read(text, on_error=faults.append) == [CLASSIC, OTHER]
    assert [fault.say("vi") for fault in faults] == [
        "Dòng 2: Một đề có 81 ô, nhưng đề này có 80 ô."
    ]
