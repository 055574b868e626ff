"""New puzzles, for the techniques that catalogue puzzles hardly ever need.

A quad or a jellyfish is planted: the puzzle is dug so that its givens make the pattern from the
start. Few such puzzles go on to need it, but digging one takes milliseconds. The other rare
techniques are the hardest ones, and turn up as a puzzle is made harder and harder.
"""

from collections.abc import Callable
from operator import itemgetter
from random import Random
from typing import NamedTuple

from ninefold.generator import generate
from ninefold.logic.bits import PEERS, members
from ninefold.logic.ladder import RUNG, TECHNIQUES
from ninefold.logic.step import Candidate
from ninefold.puzzle import Puzzle, Variant
from ninefold.puzzle.geometry import BOXES, CELLS, DIGITS, HOUSES, HOUSES_OF, Cell
from ninefold.puzzle.model import unchecked
from ninefold.search import random_grid, solve
from tools.lessons.survey import Survey, stuck_short_of

_CLIMBS = 60
_ADDED = 3
_SEEN_FROM = [itemgetter(*members(peers)) for peers in PEERS]


class Plan(NamedTuple):
    """The cells that must be `empty`, and the candidates that the givens must rule out."""

    empty: list[Cell]
    absent: list[Candidate]


_NO_PLAN = Plan([], [])


def look_for(technique: str, survey: Survey, rng: Random) -> None:
    """Gives the survey some new puzzles that may need the technique."""
    if TECHNIQUES[technique].needs == "cages":
        killer = generate(Variant.KILLER, TECHNIQUES[technique].level, rng.getrandbits(32))
        survey.add(killer.puzzle, killer.solution)
    else:
        _climb(technique, survey, rng)


def _climb(technique: str, survey: Survey, rng: Random) -> None:
    """Climbs from one solution grid: adds givens, digs again, and keeps the change unless it leads
    away from the technique. It stops once a puzzle needs it.
    """
    solution = random_grid(rng)
    plan = _PLANS[technique](list(map(int, solution)), rng) if technique in _PLANS else _NO_PLAN
    free = [cell for cell in CELLS if cell not in plan.empty]
    best, best_promise = "".join(solution[cell] if cell in free else "0" for cell in CELLS), 0
    for _ in range(_CLIMBS) if _keeps(plan, best) else ():
        added = rng.sample(free, _ADDED)
        givens = "".join(solution[cell] if cell in added else best[cell] for cell in CELLS)
        puzzle = _dug(givens, plan, rng)
        if puzzle.givens == best:
            continue
        if plan.empty:
            stuck = stuck_short_of(puzzle, technique)
            if any(TECHNIQUES[technique].find(stuck)):
                survey.add(puzzle, solution)
                return
            # The more that the pattern's cells still hold, the less easier steps have spoilt it.
            promise = sum(stuck.candidates[cell].bit_count() for cell in plan.empty)
        else:
            steps = survey.add(puzzle, solution)
            promise = max(RUNG[step.technique] for step in steps)
            # Those passed on the way up supply the other rare techniques, so only the top ends it.
            if promise >= RUNG["forcing_chain"] and technique in {s.technique for s in steps}:
                return
        if promise >= best_promise:
            best, best_promise = puzzle.givens, promise


def _dug(givens: str, plan: Plan, rng: Random) -> Puzzle:
    """With no given to spare."""
    for cell in rng.sample(CELLS, len(CELLS)):
        fewer = f"{givens[:cell]}0{givens[cell + 1 :]}"
        if fewer != givens and _keeps(plan, fewer):
            givens = fewer
    return unchecked(givens)


def _keeps(plan: Plan, givens: str) -> bool:
    """Whether the givens follow the plan, and have one solution."""
    follows = all(
        givens[cell] != "0" or str(digit) in _SEEN_FROM[cell](givens) for cell, digit in plan.absent
    )
    return follows and solve(unchecked(givens)).solutions == 1


def _naked_quad(solution: list[int], rng: Random) -> Plan:
    """Four cells of an empty house see the five digits of its other cells."""
    house = rng.choice(HOUSES)
    four = rng.sample(house, 4)
    others = [solution[cell] for cell in house if cell not in four]
    return Plan(list(house), [(cell, digit) for cell in four for digit in others])


def _hidden_quad(solution: list[int], rng: Random) -> Plan:
    """The digits of four cells of an empty house are seen by its five other cells."""
    number = rng.randrange(len(HOUSES))
    house = HOUSES[number]
    # These shapes take the fewest givens: a corner of a box, or two thirds of a line.
    four = [house[n] for n in (0, 1, 3, 4)] if number in BOXES else rng.sample(house[:6], 4)
    others = [cell for cell in house if cell not in four]
    return Plan(list(house), [(cell, solution[home]) for cell in others for home in four])


def _jellyfish(solution: list[int], rng: Random) -> Plan:
    """A digit is given once at most, and four lines have no room for it off four lines across."""
    digit = rng.choice(DIGITS)
    homes = rng.sample([cell for cell in CELLS if solution[cell] == digit], 9)
    base, cover = (
        {cell for home in homes[:4] for cell in HOUSES[HOUSES_OF[home][way]]}
        for way in rng.sample((0, 1), 2)
    )
    return Plan(homes[:8], [(cell, digit) for cell in sorted(base - cover)])


def _finned_jellyfish(solution: list[int], rng: Random) -> Plan:
    empty, absent = _jellyfish(solution, rng)
    fin = rng.choice(absent)
    return Plan([*empty, fin[0]], [candidate for candidate in absent if candidate != fin])


_PLANS: dict[str, Callable[[list[int], Random], Plan]] = {
    "naked_quad": _naked_quad,
    "hidden_quad": _hidden_quad,
    "jellyfish": _jellyfish,
    "finned_jellyfish": _finned_jellyfish,
}
