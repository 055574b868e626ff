"""The few moments of a game that mattered most.

Each claims only what the log shows: how long no digit came, what the board offered, and whether
help was asked for. How the player came by a right digit is not in the log, so it is never judged.
"""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from statistics import median
from typing import NamedTuple, TypeAlias

from ninefold.coach.review.chances import chances_in
from ninefold.coach.review.ruling_out import Objection, objection_to
from ninefold.coach.review.searches import Mistake, Point, Search, Story, right_digits
from ninefold.coach.way import find_way
from ninefold.coach.way.telling import Way
from ninefold.logic.ladder import RUNG
from ninefold.puzzle import Level, Puzzle

MOST_MOMENTS = 3
_SHORTEST_STALL_MS = 20_000
_STALL_TO_USUAL = 3
"""A stall is also this many times as long as the player's usual search in that game."""
_CREDITS_TRIED = 3
_PLAIN = {
    *("last_cell", "hidden_single", "naked_single"),
    *("cage_last_cell", "cage_single", "forced_cage", "small_combinations", "combinations"),
}
"""Singles and cage arithmetic fill most of any grid, and earn no credit."""


class Stall(NamedTuple):
    """`way` is what was on offer, unless logic found nothing."""

    search: Search
    way: Way | None


class Slip(NamedTuple):
    mistake: Mistake
    objection: Objection


class Credit(NamedTuple):
    """The player placed, with no help, a digit to which `way` was the easiest."""

    search: Search
    way: Way


Moment: TypeAlias = Stall | Slip | Credit


class Played(NamedTuple):
    puzzle: Puzzle
    solution: str
    level: Level
    story: Story


def stalls_in(story: Story) -> list[Search]:
    """The searches that took this player unusually long, the longest first."""
    if not story.searches:
        return []
    usual = median(search.alone_ms for search in story.searches)
    least = max(_SHORTEST_STALL_MS, _STALL_TO_USUAL * usual)
    long = [search for search in story.searches if search.alone_ms >= least]
    return sorted(long, key=lambda search: -search.alone_ms)


def moments_in(game: Played) -> list[Moment]:
    """The hardest digit that earned credit, and then the worst stalls and mistakes in turn."""
    earned = _earned_credit(game)
    tried = (_credit(game, search) for search in earned[:_CREDITS_TRIED])
    best = next(filter(None, tried), None)
    stalls = [search for search in stalls_in(game.story) if not best or search != best.search]
    in_turn = chain.from_iterable(zip_longest(stalls, _costliest_first(game.story)))
    moments: list[Moment] = [best] if best else []
    for chosen in islice(filter(None, in_turn), MOST_MOMENTS - len(moments)):
        if isinstance(chosen, Mistake):
            moments.append(_slip(game, chosen))
        else:
            # A player who found the hard step in the end needs no telling that it was on offer.
            credit = _credit(game, chosen) if chosen in earned else None
            moments.append(credit or _stall(game, chosen))
    return sorted(moments, key=lambda moment: point_of(moment).event)


def point_of(moment: Moment) -> Point:
    """The board to show, and to try again from: after the player's notes, and before any help."""
    return moment.mistake.before if isinstance(moment, Slip) else moment.search.first_try


def _stall(game: Played, search: Search) -> Stall:
    digits = right_digits(search.first_try.digits, game.solution)
    return Stall(search, find_way(game.puzzle, digits, game.level))


def _slip(game: Played, mistake: Mistake) -> Slip:
    digits = right_digits(mistake.before.digits, game.solution)
    wrong = mistake.cell, mistake.digit
    return Slip(mistake, objection_to(wrong, game.puzzle, digits, game.level))


def _costliest_first(story: Story) -> Sequence[Mistake]:
    """One mistake a cell, by how long it was from then until the cell had its right digit."""
    mended = {search.cell: search.end.at for search in story.searches}
    firsts = {mistake.cell: mistake for mistake in reversed(story.mistakes)}
    return sorted(firsts.values(), key=lambda one: one.before.at - mended.get(one.cell, 0))


def _earned_credit(game: Played) -> list[Search]:
    """The hardest first. A digit earns none after a wrong try, which may have given it away."""
    earned = [
        chance
        for chance in chances_in(game.puzzle, game.solution, game.story.searches)
        if chance.taken and chance.technique not in _PLAIN
        if chance.search.clean and not chance.search.helped
    ]
    return [chance.search for chance in sorted(earned, key=lambda one: -RUNG[one.technique])]


def _credit(game: Played, search: Search) -> Credit | None:
    """None if Explain, which also knows shorter ways than the ladder's, finds a plain one."""
    digits = right_digits(search.end.digits, game.solution)
    way = find_way(game.puzzle, digits, game.level, cell=search.cell)
    return Credit(search, way) if way and way.key.technique not in _PLAIN else None
