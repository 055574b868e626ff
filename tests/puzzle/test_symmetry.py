from random import Random

import pytest

from ninefold.puzzle import Puzzle, Variant
from ninefold.puzzle.symmetry import KILLER_SYMMETRIES, random_symmetry
from ninefold.search import solve
from tests.samples import CLASSIC, CLASSIC_SOLUTION, KILLER, KILLER_SOLUTION


@pytest.mark.parametrize("symmetry", KILLER_SYMMETRIES, ids=range(16))
def test_a_killer_keeps_its_one_solution(symmetry):
    moved = symmetry.of_puzzle(KILLER)
    assert Puzzle(moved.givens, moved.cages) == moved
    assert solve(moved)[:2] == (1, symmetry.of_grid(KILLER_SOLUTION))


def test_a_killer_has_sixteen_looks():
    assert len({symmetry.of_puzzle(KILLER) for symmetry in KILLER_SYMMETRIES}) == 16


def test_a_classic_keeps_its_solution_and_a_symmetric_pattern():
    looks = set()
    for seed in range(50):
        symmetry = random_symmetry(Variant.CLASSIC, Random(seed))
        moved = symmetry.of_puzzle(CLASSIC)
        shown = [given != "0" for given in moved.givens]
        assert shown == shown[::-1]
        assert solve(moved)[:2] == (1, symmetry.of_grid(CLASSIC_SOLUTION))
        looks.add(moved)
    assert len(looks) == 50
