from collections import Counter
from random import Random

from ninefold.puzzle import Puzzle
from ninefold.search import random_grid
from tests.search.puzzles import solves


def test_a_seed_keeps_its_grid():
    assert random_grid(Random(1)) == (
        "534729681918356274276841395862593417157284963349167528693478152485912736721635849"
    )


def test_grids_are_full_different_and_favour_no_digit_in_any_cell():
    rng = Random(2)
    grids = {random_grid(rng) for _ in range(900)}
    assert len(grids) == 900
    assert all(solves(grid, Puzzle()) for grid in grids)
    counts = Counter(placed for grid in grids for placed in enumerate(grid))
    assert len(counts) == 81 * 9
    assert 60 < min(counts.values()) <= max(counts.values()) < 140
