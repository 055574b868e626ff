import os
import subprocess
import sys
from collections import Counter

import pytest

from conformance.checks import check_dealt
from ninefold.generator import generate
from ninefold.generator.trial import can_be_followed
from ninefold.logic import grade
from ninefold.logic.ladder import ladder
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.puzzle import Level, Variant

GIVENS = {
    "classic": [(36, 45), (28, 35), (17, 32), (17, 30), (17, 30), (17, 30)],
    "killer": [(20, 32), (8, 18), (0, 6), (0, 0), (0, 0), (0, 0)],
}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", Variant)
def test_a_generated_puzzle_keeps_every_promise(variant, level):
    graded = generate(variant, level, seed=7)
    fewest, most = GIVENS[variant][level.rank]
    assert check_dealt(graded) == []
    assert (graded.puzzle.variant, graded.level) == (variant, level)
    assert fewest <= 81 - graded.puzzle.givens.count("0") <= most
    assert (grade(graded.puzzle).level, grade(graded.puzzle).rating) == (level, graded.rating)
    assert all(map(can_be_followed, path(Position(graded.puzzle), ladder(variant))))


def test_cages_vary_and_are_mostly_two_to_five_cells():
    puzzles = [generate(Variant.KILLER, Level.EXPERT, 7, n).puzzle for n in range(4)]
    sizes = Counter(len(cage.cells) for puzzle in puzzles for cage in puzzle.cages)
    assert {2, 3, 4, 5} <= sizes.keys()
    assert sum(sizes[size] for size in range(2, 6)) > 0.85 * sizes.total()


def test_a_seed_gives_the_same_puzzle_in_another_process():
    code = "from ninefold.generator import generate; print(generate('killer', 'hard', 5, 3))"
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    there = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert there.strip() == str(generate(Variant.KILLER, Level.HARD, 5, 3))


def test_seeds_and_numbers_each_change_the_puzzle():
    orders = [(1, 0), (1, 1), (2, 0), (11, 1), (1, 11)]
    assert len({generate(Variant.CLASSIC, Level.EASY, *order) for order in orders}) == len(orders)
