"""Seeded random puzzles, and a check of solutions that needs no solver."""

from contextlib import suppress

from ninefold.puzzle import Puzzle, PuzzleError
from ninefold.puzzle.geometry import BESIDE, CELLS, HOUSES
from ninefold.search import random_grid


def solves(grid, puzzle):
    return (
        all(given in ("0", digit) for given, digit in zip(puzzle.givens, grid, strict=True))
        and all({grid[cell] for cell in house} == set("123456789") for house in HOUSES)
        and all(sum({int(grid[cell]) for cell in cells}) == total for total, cells in puzzle.cages)
        and all(len({grid[cell] for cell in cells}) == len(cells) for _, cells in puzzle.cages)
    )


def some_givens(rng, grid, count):
    shown = rng.sample(CELLS, count)
    return "".join(grid[cell] if cell in shown else "0" for cell in CELLS)


def random_classic(rng, givens):
    return Puzzle(some_givens(rng, random_grid(rng), givens))


def random_killer(rng, cages, givens=0, largest=9):
    """Merges neighbouring cages, the smallest first, until about this many are left."""
    grid = random_grid(rng)
    cage_of = [(cell,) for cell in CELLS]
    for _ in range(1000):
        cell = min(rng.sample(CELLS, 4), key=lambda cell: len(cage_of[cell]))
        merged = cage_of[cell] + cage_of[rng.choice(BESIDE[cell])]
        if len({grid[cell] for cell in merged}) == len(merged) <= largest:
            cage_of = [merged if cell in merged else cage_of[cell] for cell in CELLS]
        if len(set(cage_of)) <= cages:
            break
    sums = [(sum(int(grid[cell]) for cell in cells), cells) for cells in set(cage_of)]
    return Puzzle(some_givens(rng, grid, givens), sums)


def spoiled(rng, puzzle):
    """The puzzle with one more given, or two sums changed, at random. It still looks valid."""
    while True:
        givens, cages = list(puzzle.givens), [list(cage) for cage in puzzle.cages]
        if cages:
            up, down = rng.sample(cages, 2)
            up[0], down[0] = up[0] + 1, down[0] - 1
        else:
            givens[rng.choice(CELLS)] = rng.choice("123456789")
        with suppress(PuzzleError):
            return Puzzle("".join(givens), cages)
