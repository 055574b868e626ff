"""Checks a whole way as a person would: every removal in turn, with no look at the solution."""

from functools import cache
from itertools import product
from random import Random

from ninefold import catalogue
from ninefold.coach.way import ways_through
from ninefold.logic.bits import DIGITS_IN
from ninefold.logic.ladder import TECHNIQUES
from ninefold.puzzle.geometry import HOUSES
from tests.logic.proofs import check_proof, fillings


@cache
def solved_ways(variant, level, count):
    """The ways through some catalogue puzzles, each with its puzzle."""
    deals = [catalogue.deal(variant, level, rng=Random(seed)).graded for seed in range(count)]
    return [(graded, way) for graded in deals for way in ways_through(graded.puzzle, level)]


def check_way(way):
    """Each step is on just the candidates that those before it left, and is proved by them."""
    board = way.start.copy()
    passed_over = set(way.passed_over)
    for told, arithmetic in zip(way.steps, way.arithmetic, strict=True):
        for step, position in (*arithmetic, told):
            if position.candidates != board.candidates:
                board.remove(passed_over)
            assert position.candidates == board.candidates
            assert all(digit in DIGITS_IN[board.candidates[cell]] for cell, digit in step.remove)
            check_step(step, board)
            board.remove(step.remove)
    assert [bool(step.place) for step, _ in way.steps] == [False] * (len(way.steps) - 1) + [True]


def check_step(step, position):
    assert step.place or step.remove
    if step.links:
        check_proof(step, position)
    elif step.sum:
        _check_sum(step, position)
    else:
        found = list(TECHNIQUES[step.technique].find(position))
        assert set(step.place) <= {one for each in found for one in each.place}
        assert set(step.remove) <= {one for each in found for one in each.remove}


def ways_to_make(known, position):
    return list(fillings(known, list, position))


def _check_sum(step, position):
    """No way of making the sum has a removed candidate, or leaves room for one outside it."""
    ways = allowed_ways(step, position)
    assert ways
    for cell, digit in step.place:
        assert all(way[cell] == digit for way in ways)
    for cell, digit in step.remove:
        if cell in step.sum.all_cells:
            assert all(way[cell] != digit for way in ways)
        else:
            seen = [at for at in step.sum.all_cells if position.sees[cell] >> at & 1]
            assert all(digit in [way[at] for at in seen] for way in ways)


def allowed_ways(step, position):
    """Those that hold each confined digit in its house, and leave something for each rival."""
    ways = ways_to_make(step.sum, position)
    for digit, house in zip(step.digits, step.houses, strict=False):
        places = [cell for cell in HOUSES[house] if digit in DIGITS_IN[position.candidates[cell]]]
        assert set(places) <= set(step.sum.cells)
        ways = [way for way in ways if digit in [way[cell] for cell in places]]
    for rival in step.groups:
        assert all(position.sees[a] >> b & 1 for a, b in product(rival, step.sum.cells))
        theirs = rival_sets(rival, position)
        ways = [way for way in ways if any(not each & set(way.values()) for each in theirs)]
    return ways


def rival_sets(rival, position):
    if len(rival) == 1:
        return {frozenset([digit]) for digit in DIGITS_IN[position.candidates[rival[0]]]}
    total = position.cage_left[position.cage_of[rival[0]]]
    choices = product(*(DIGITS_IN[position.candidates[cell]] for cell in rival))
    return {frozenset(d) for d in choices if sum(d) == total and len(set(d)) == len(rival)}
