import json
from collections import Counter
from random import Random

import pytest

from conformance import oracle
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import HOUSES
from ninefold.search import SMALL_BUDGET, Answer, random_grid, solve
from tests import samples
from tests.search.puzzles import random_classic, random_killer, solves, spoiled


def count_solutions(puzzle):
    """Our count, after checking each grid that comes with it."""
    answer = solve(puzzle)
    grids = {answer.solution, answer.other} - {None}
    assert len(grids) == answer.solutions
    assert all(solves(grid, puzzle) for grid in grids)
    return answer.solutions


@pytest.mark.parametrize(
    ("puzzle", "solution"),
    [
        (samples.CLASSIC, samples.CLASSIC_SOLUTION),
        (samples.KILLER, samples.KILLER_SOLUTION),
        (samples.BARE_KILLER, samples.BARE_KILLER_SOLUTION),
    ],
)
def test_samples_have_their_solution_when_empty_and_when_full(puzzle, solution):
    assert solve(puzzle) == Answer(1, solution)
    assert solve(Puzzle(solution, puzzle.cages), budget=0) == Answer(1, solution)


@pytest.mark.parametrize(
    "make",
    [
        lambda rng: random_classic(rng, givens=rng.randint(26, 45)),
        lambda rng: random_killer(rng, cages=rng.randint(28, 45), largest=5),
        lambda rng: random_killer(rng, cages=rng.randint(14, 24), givens=rng.randint(16, 26)),
    ],
    ids=["classic", "small cages", "large cages"],
)
def test_counts_agree_with_cp_sat(make):
    rng, seen = Random(1), Counter()
    for _ in range(40):
        sound = make(rng)
        for puzzle in (sound, spoiled(rng, sound)):
            count = count_solutions(puzzle)
            assert count == len(oracle.solutions(puzzle)), puzzle
            seen[count] += 1
    assert min(seen[0], seen[1], seen[2]) >= 3


def test_a_killer_made_from_a_grid_never_loses_its_solution():
    rng = Random(2)
    for _ in range(600):
        assert count_solutions(random_killer(rng, cages=rng.randint(12, 81))) > 0


def test_a_full_grid_that_misses_its_sums_has_no_solution():
    wrong = spoiled(Random(3), samples.KILLER)
    assert solve(Puzzle(samples.KILLER_SOLUTION, wrong.cages)) == Answer(0)


def test_a_cage_for_each_cell():
    grid = random_grid(Random(4))
    assert solve(Puzzle(cages=[(int(d), [cell]) for cell, d in enumerate(grid)])) == Answer(1, grid)


@pytest.mark.parametrize("houses", [(), HOUSES[:9], HOUSES[9:18], HOUSES[18:]])
def test_puzzles_with_no_clue_are_answered_at_once(houses):
    assert solve(Puzzle(cages=[(45, house) for house in houses]), SMALL_BUDGET).solutions == 2


@pytest.mark.parametrize(
    "name", ["top1465.txt", "17clue_1000.txt", "forum_hardest_375.txt", "classic_rated.tsv"]
)
def test_published_classics_are_unique(published, name):
    lines = (published / "puzzles" / name).read_text().splitlines()
    assert {count_solutions(Puzzle(line[:81])) for line in lines} == {1}


@pytest.mark.parametrize("name", ["solution_counts_tdoku.tsv", "solution_counts_serg.tsv"])
def test_published_counts(published, name):
    for line in (published / "puzzles" / name).read_text().splitlines():
        givens, count = line.split()
        assert count_solutions(Puzzle(givens)) == min(int(count), 2)


@pytest.mark.parametrize("name", ["published", "tarek", "several_solutions", "extreme"])
def test_published_killers(published, name):
    for line in (published / "puzzles" / f"killer_{name}.jsonl").read_text().splitlines():
        known = json.loads(line)
        count = count_solutions(Puzzle(known["givens"], known["cages"]))
        assert count == known["solutions"] or (known["solutions"] is None and count > 0)
