import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.puzzle import Puzzle, PuzzleError, Variant
from ninefold.puzzle.geometry import HOUSES, cell_name
from tests.samples import BARE_KILLER, CLASSIC

EMPTY = "0" * 81


def givens(**digits):
    return "".join(str(digits.get(cell_name(cell), 0)) for cell in range(81))


def rows(first=None):
    """Nine row-long cages, with `first` in place of row A."""
    whole = [(45, list(range(9 * row, 9 * row + 9))) for row in range(9)]
    return whole if first is None else first + whole[1:]


ROW_A_REST = (42, [2, 3, 4, 5, 6, 7, 8])


@pytest.mark.parametrize(
    ("digits", "cages", "cause"),
    [
        ("0" * 80, [], "this one has 80"),
        ([0] * 81, [], "text of 81 digits"),
        ("0" * 27 + "x" + "0" * 53, [], "D1 holds “x”"),
        ("٣" + "0" * 80, [], "A1 holds “٣”"),
        ("\0" + "0" * 80, [], r"A1 holds “\x00”"),
        (givens(D1=8, D9=8), [], "D1 and D9 both hold 8, in row D"),
        (givens(A3=2, J3=2), [], "A3 and J3 both hold 2, in column 3"),
        (givens(G7=5, J9=5), [], "G7 and J9 both hold 5, in box 9"),
        (EMPTY, 7, "must be a list"),
        (EMPTY, [(3, [])], "Cage number 1 must be"),
        (EMPTY, [(True, [0])], "Cage number 1 must be"),
        (EMPTY, [(10**5000, [0])], "Cage number 1 must be"),
        (EMPTY, [(3, [0, 81])], "names cell 81"),
        (EMPTY, [(3, [0, 0])], "lists A1 twice"),
        (EMPTY, rows([(3, [0, 1]), (44, range(1, 9))]), "A2 is in two cages"),
        (EMPTY, rows([(1, [0]), ROW_A_REST]), "A2 is in no cage"),
        (EMPTY, rows([(18, [0, 1]), ROW_A_REST]), "A1 cannot add up to 18: 2 cells make 3 to 17"),
        (EMPTY, rows([(4, [0, 1]), ROW_A_REST]), "total 406"),
        (EMPTY, rows([(44, range(9))]), "nine cells always make 45"),
        (EMPTY, rows([(3, [0, 8]), (42, range(1, 8))]), "A9 is not joined to A1"),
        (EMPTY, [(405, range(81))], "has 81 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_errors_name_the_cause(digits, cages, cause):
    with pytest.raises(PuzzleError) as error:
        Puzzle(digits, cages)
    assert cause in str(error.value)


def crossed():
    """Two cages that are joined only at corners, on A3, B4 and A4, B3."""
    rest = [0, 1], [4, 5, 6, 7, 8], [9, 10], [13, 14, 15, 16, 17]
    parts = [(10, [2, 12]), (10, [3, 11]), *((5 * len(cells), cells) for cells in rest)]
    return parts + rows()[2:]


def test_a_cage_may_be_joined_at_corners():
    assert (10, (2, 12)) in Puzzle(EMPTY, crossed()).cages


def test_a_cage_cannot_repeat_a_given_across_boxes():
    with pytest.raises(PuzzleError, match="A3 and B4 both hold 5, in the cage of 10 at A3"):
        Puzzle(givens(A3=5, B4=5), crossed())


@given(st.dictionaries(st.integers(0, 80), st.sampled_from("123456789"), max_size=8))
def test_givens_are_refused_exactly_when_a_house_repeats(placed):
    digits = "".join(placed.get(cell, "0") for cell in range(81))
    filled = [[placed[cell] for cell in house if cell in placed] for house in HOUSES]
    if all(len(set(house)) == len(house) for house in filled):
        assert Puzzle(digits).givens == digits
    else:
        with pytest.raises(PuzzleError, match="both hold"):
            Puzzle(digits)


def test_the_order_of_cages_and_cells_does_not_matter():
    backwards = [(total, cells[::-1]) for total, cells in BARE_KILLER.cages[::-1]]
    assert Puzzle(cages=backwards) == BARE_KILLER


def test_a_classic_is_a_puzzle_with_no_cages():
    assert (CLASSIC.variant, BARE_KILLER.variant) == (Variant.CLASSIC, Variant.KILLER)


def test_an_error_keeps_its_languages_between_processes():
    error = pickle.loads(pickle.dumps(PuzzleError("puzzle.total", found=406)))
    assert error.say("vi") == "Tổng các lồng là 406, nhưng cả bảng phải có tổng 405."


def test_rows_skip_the_letter_i():
    assert [cell_name(27), cell_name(72), cell_name(27, "r1c1")] == ["D1", "J1", "r4c1"]
