"""Positions made for the techniques that catalogue puzzles hardly ever need.

A player may rule out any false candidate by some argument of their own. So where the plain
techniques run out, striking false candidates gives a true position that is off the engine's path.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from ninefold import logic
from ninefold.coach.lessons.choosing import Shortlists, steps_of
from ninefold.logic.bits import ALL_DIGITS, BIT, HOUSE_CELLS, bits_of, members, union
from ninefold.logic.ladder import RUNG, ladder, level_of
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate
from ninefold.puzzle import GradedPuzzle, Level, Puzzle, Variant
from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSES_OF
from ninefold.search import solve

Striker: TypeAlias = Callable[[Position, list[int], Random], list[Candidate]]
"""Given the solution, the false candidates to strike so that a pattern may appear."""

_CLIMBS = 15
_TRIES = 40


def look_for(shortlists: Shortlists, graded: GradedPuzzle, rng: Random) -> None:
    """Make ever harder puzzles from one classic, and try each for what still lacks examples."""
    for _ in range(_CLIMBS):
        changed = _dug_further(graded, rng)
        graded = max(changed, graded, key=lambda each: each.rating)
        shortlists.add_path(changed)
        stuck = (at for step, at in steps_of(changed) if level_of(step).rank > Level.HARD.rank)
        if position := next(stuck, None):
            for technique in shortlists.lacking():
                for found in _arranged(position, changed.solution, technique, rng):
                    shortlists.add(changed, found, technique)


def _dug_further(graded: GradedPuzzle, rng: Random) -> GradedPuzzle:
    """The puzzle with two more givens, and then none to spare."""
    givens = list(graded.puzzle.givens)
    for cell in rng.sample(CELLS, 2):
        givens[cell] = graded.solution[cell]
    for cell in rng.sample(CELLS, len(CELLS)):
        given, givens[cell] = givens[cell], "0"
        if given != "0" and solve(Puzzle("".join(givens))).solutions != 1:
            givens[cell] = given
    return logic.graded(Puzzle("".join(givens)), graded.solution)


def _arranged(start: Position, solution: str, name: str, rng: Random) -> Iterator[Position]:
    """Positions near `start` in which the technique is the next step."""
    whole = ladder(Variant.CLASSIC, uniqueness=True)
    techniques = [technique for technique in whole if RUNG[technique.name] <= RUNG[name]]
    for _ in range(_TRIES) if name in _STRIKERS else ():
        if struck := _STRIKERS[name](start, list(map(int, solution)), rng):
            position = start.copy()
            position.remove(struck)
            for step in path(position, techniques):
                if step.technique == name:
                    yield position
                if step.technique == name or step.place:
                    break


def _four_cells(position: Position, rng: Random, least: int) -> tuple[int, int]:
    """Four cells of a house with at `least` so many empty, and its other empty cells."""
    houses = [e for cells in HOUSE_CELLS if (e := cells & position.empty).bit_count() >= least]
    if not houses:
        return 0, 0
    empty = rng.choice(houses)
    four = bits_of(rng.sample(members(empty), 4))
    return four, empty ^ four


def _naked_quad(position: Position, solution: list[int], rng: Random) -> list[Candidate]:
    four, _ = _four_cells(position, rng, 8)
    digits = union(BIT[solution[cell]] for cell in members(four))
    return list(position.found(ALL_DIGITS ^ digits, four))


def _hidden_quad(position: Position, solution: list[int], rng: Random) -> list[Candidate]:
    four, others = _four_cells(position, rng, 9)
    return list(position.found(union(BIT[solution[cell]] for cell in members(four)), others))


def _jellyfish(position: Position, solution: list[int], rng: Random) -> list[Candidate]:
    digit = max(rng.sample(DIGITS, 3), key=lambda each: position.places[each].bit_count())
    homes = [cell for cell in members(position.empty) if solution[cell] == digit]
    if len(homes) < 8:
        return []
    four = rng.sample(homes, 4)
    base, cover = (union(HOUSE_CELLS[HOUSES_OF[c][n]] for c in four) for n in rng.sample((0, 1), 2))
    return list(position.found(BIT[digit], base & ~cover))


def _finned_jellyfish(position: Position, solution: list[int], rng: Random) -> list[Candidate]:
    struck = _jellyfish(position, solution, rng)
    return rng.sample(struck, len(struck))[1:]


def _unique_loop(position: Position, solution: list[int], rng: Random) -> list[Candidate]:
    """A loop in which two digits could swap, but that one cell's digit is a third."""
    one, other = rng.sample(DIGITS, 2)
    digits, both = BIT[one] | BIT[other], members(position.places[one] & position.places[other])
    for odd in (cell for cell in both if solution[cell] not in (one, other)):
        # The odd cell stands in for the first digit in its houses.
        beyond = [c for c in both if solution[c] == one and not position.sees[odd] >> c & 1]
        true = beyond + [cell for cell in both if solution[cell] == other]
        loop = [odd]
        for cell in loop:
            loop += [c for c in true if position.sees[cell] >> c & 1 and c not in loop]
        area = bits_of(loop)
        if len(loop) > 4 and all((area & house).bit_count() in (0, 2) for house in HOUSE_CELLS):
            return list(position.found(ALL_DIGITS ^ digits, area ^ 1 << odd))
    return []


_STRIKERS: dict[str, Striker] = {
    "naked_quad": _naked_quad,
    "hidden_quad": _hidden_quad,
    "jellyfish": _jellyfish,
    "finned_jellyfish": _finned_jellyfish,
    "unique_loop": _unique_loop,
}
