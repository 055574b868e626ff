"""Notes are never a trap, whether written, filled or automatic."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold import read, solve
from ninefold.puzzle.geometry import CELLS
from tests.browser.driver import CELL, game_object
from tests.browser.rules.playing import played

LINK = "nf1-1WgmQpbKhpWi0k6an46xcgarqMgD0Cya1eDOQ53IwCjlMzaO0SzmutZ"
"""A Killer with no givens, in which A1 is 9, and F5 and F6 are a cage of 8 and 9."""

FILL = ("fillNotes",)


@cache
def dealt():
    [puzzle] = read(LINK)
    return game_object((puzzle, solve(puzzle).solution))


@pytest.fixture
def after(rules):
    return lambda *steps, **options: played(rules, dealt(), steps, **options)


def test_a_note_written_and_removed_leaves_no_trace(after):
    slip = [("note", "A1", 9)] * 2
    assert 9 in after(FILL).notes_in("A1")
    assert after(*slip, FILL).notes == after(FILL).notes
    assert after(*slip, autoNotes=True).notes == after(autoNotes=True).notes
    assert after(*slip, ("options", {"autoNotes": True})).notes == after(FILL).notes


@pytest.mark.parametrize("noted", [[("note", "F6", 8), ("note", "F6", 9)], [FILL]])
def test_nor_does_one_written_over_a_note_that_a_digit_hides(after, noted):
    game = after(*noted, ("digit", "F5", 9), *[("note", "F6", 9)] * 2, ("erase", "F5"))
    assert game.notes_in("F6") == [8, 9]


def test_a_removed_note_does_not_come_back_with_the_others(after):
    game = after(FILL, ("note", "F6", 9), ("digit", "F5", 9), ("erase", "F5"))
    assert game.notes_in("F6") == [8]


def test_fill_notes_leaves_cells_with_notes_alone(after):
    game = after(("note", "F5", 1), ("centre", "F6", 8), FILL)
    assert (game.notes_in("F5"), game.notes_in("F6")) == ([1], [8])
    assert all(game.notes)
    assert after(FILL, FILL).remark == "nothing_to_fill"


@pytest.mark.parametrize(
    "steps",
    [
        [("digit", "F5", 9), FILL],
        [("digit", "F5", 9), FILL, FILL],
        [FILL, ("digit", "F5", 9), FILL],
        [("digit", "F5", 1), FILL, ("reload",)],
    ],
)
@pytest.mark.parametrize("clear", [("erase", "F5"), ("apply", {"place": [[CELL["F5"], 0]]})])
def test_filled_notes_come_back_when_a_wrong_digit_is_cleared(after, steps, clear):
    notes, fresh = after(*steps, clear).notes, after(FILL).notes
    del notes[CELL["F5"]], fresh[CELL["F5"]]
    assert notes == fresh


def test_filled_notes_come_back_with_a_struck_combination(after):
    cages = dealt()["puzzle"]["cages"]
    index = next(at for at, (total, cells) in enumerate(cages) if (total, len(cells)) == (17, 2))
    toggle, cell = ("move", ["combination", index, 0b110000000]), cages[index][1][0]
    assert after(toggle, FILL).notes[cell] == []
    assert after(toggle, FILL, toggle).notes[cell] == [8, 9]
    assert after(toggle, ("apply", {"notes": {cell: 256}}), autoNotes=True).notes[cell] == [9]


steps = st.tuples(
    st.sampled_from(["digit", "digit", "digit", "erase", "fillNotes", "undo"]),
    st.sampled_from([CELL[name] for name in ["F4", "F5", "F6", "E5", "D4", "F1", "A5"]]),
    st.integers(1, 9),
)


@given(script=st.lists(steps, min_size=5, max_size=25))
def test_once_no_digit_is_wrong_no_filled_cell_lacks_its_digit(rules, script):
    solution = [int(digit) for digit in dealt()["solution"]]
    digits = played(rules, dealt(), script).digits
    mending = [("erase", cell) for cell in CELLS if digits[cell] not in (0, solution[cell])]
    notes = played(rules, dealt(), [*script, *mending]).notes
    assert [cell for cell in CELLS if notes[cell] and solution[cell] not in notes[cell]] == []


def test_automatic_notes_are_the_candidates_and_follow_the_digits(after):
    assert after(autoNotes=True).notes == after(FILL).notes
    assert after(("digit", "F5", 9), autoNotes=True).notes_in("F6") == [8]
    assert after(("digit", "F5", 9), ("erase", "F5"), autoNotes=True).notes == after(FILL).notes


def test_an_automatic_note_can_be_struck_and_brought_back(after):
    def notes(*steps):
        return after(("note", "F6", 8), *steps, autoNotes=True).notes_in("F6")

    assert notes() == notes(("digit", "F5", 8), ("erase", "F5"), ("reload",)) == [9]
    assert notes(("note", "F6", 8)) == notes(("erase", "F6")) == notes(("undo",)) == [8, 9]
    refused = after(("note", "F6", 1), autoNotes=True)
    assert (refused.remark, refused.can_undo) == ("no_candidate", False)


def test_written_notes_wait_under_automatic_ones_and_heed_no_strike(after):
    on, off = ("options", {"autoNotes": True}), ("options", {"autoNotes": False})
    game = after(("note", "F5", 8), on, ("note", "F6", 9), off, FILL)
    assert (game.notes_in("F5"), game.notes_in("F6")) == ([8], [8, 9])


@pytest.mark.parametrize("automatic", [False, True])
def test_explain_sets_a_cells_notes_exactly(after, automatic):
    change = ("apply", {"notes": {CELL["F6"]: 256}})
    game = after(("note", "F6", 9), ("centre", "F6", 2), change, autoNotes=automatic)
    assert game.notes_in("F6") == [9]
