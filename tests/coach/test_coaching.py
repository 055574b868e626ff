from random import Random

import pytest

from ninefold import catalogue
from ninefold.coach.coaching import Slip, find_slip, next_step, position_of
from ninefold.logic.bits import ALL_DIGITS, BIT
from ninefold.logic.ladder import TECHNIQUES, ladder, level_of
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.puzzle import Level, Variant
from tests.samples import CLASSIC, CLASSIC_SOLUTION

NONE_STRUCK = [0] * 81
FIRST_EMPTY = CLASSIC.givens.index("0")
RIGHT = int(CLASSIC_SOLUTION[FIRST_EMPTY])


def follow_the_coach(graded, digits, struck):
    steps = []
    while "0" in digits:
        board = "".join(digits)
        assert find_slip(graded.solution, board, struck) is None
        steps.append(step := next_step(graded.puzzle, position_of(graded.puzzle, board, struck)))
        for cell, digit in step.place:
            digits[cell] = str(digit)
        for cell, digit in step.remove:
            assert not struck[cell] & BIT[digit]
            struck[cell] |= BIT[digit]
    assert "".join(digits) == graded.solution
    return steps


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", Variant)
def test_following_the_coach_solves_a_puzzle_within_its_level(variant, level):
    graded = catalogue.deal(variant, level, rng=Random(1)).graded
    steps = follow_the_coach(graded, list(graded.puzzle.givens), [0] * 81)
    assert max(level_of(step).rank for step in steps) == level.rank


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("seed", range(3))
def test_and_from_a_half_played_board(variant, level, seed):
    rng = Random(seed)
    graded = catalogue.deal(variant, level, rng=rng).graded
    played = rng.sample(graded.order, rng.randrange(2, 12 * seed + 4))
    digits = [graded.solution[c] if c in played else graded.puzzle.givens[c] for c in range(81)]
    struck = [rng.getrandbits(9) & rng.getrandbits(9) & ~BIT[int(d)] for d in graded.solution]
    steps = follow_the_coach(graded, digits, struck)
    assert max(level_of(step).rank for step in steps) <= level.rank


def test_removals_that_lead_nowhere_are_skipped():
    graded = catalogue.puzzles(Variant.KILLER, Level.EXPERT)[0]
    shown = follow_the_coach(graded, list(graded.puzzle.givens), [0] * 81)
    everything = list(path(Position(graded.puzzle), ladder(Variant.KILLER)))
    assert 81 < len(shown) < len(everything)


def test_a_step_makes_every_removal_that_its_reason_gives():
    graded = catalogue.puzzles(Variant.KILLER, Level.EXPERT)[398]
    position = Position(graded.puzzle)
    for step in follow_the_coach(graded, list(graded.puzzle.givens), [0] * 81):
        position.apply(step)
        again = TECHNIQUES[step.technique].find(position)
        assert step._replace(remove=()) not in [each._replace(remove=()) for each in again]


def test_a_wrong_digit_comes_before_a_lost_note():
    wrong = CLASSIC.givens.replace("0", str(RIGHT % 9 + 1), 1)
    slip = find_slip(CLASSIC_SOLUTION, wrong, [ALL_DIGITS] * 81)
    assert slip == Slip("wrong_digit", (FIRST_EMPTY,))


def test_striking_out_the_right_digit_is_a_slip():
    struck = [BIT[RIGHT] if cell == FIRST_EMPTY else 0 for cell in range(81)]
    assert find_slip(CLASSIC_SOLUTION, CLASSIC.givens, struck) == Slip("lost_note", (FIRST_EMPTY,))
    assert find_slip(CLASSIC_SOLUTION, CLASSIC_SOLUTION, struck) is None


def test_a_full_board_has_no_next_step():
    assert next_step(CLASSIC, position_of(CLASSIC, CLASSIC_SOLUTION, NONE_STRUCK)) is None
