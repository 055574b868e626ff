"""Trying a puzzle against the level that is wanted."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from ninefold.logic.bits import Cells
from ninefold.logic.grading import hardest
from ninefold.logic.ladder import Technique, ladder, level_of
from ninefold.logic.path import easiest
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle import Level, Puzzle, Variant

# What a person can follow on the board, and how often they will want to.
_MOST_LINKS = 18
_MOST_NET_LINKS = 9
_MOST_LEGENDARY_STEPS = 8
_SEARCHES = {"als_xz", "contradiction", "forcing_chain"}
"""A dealt puzzle needs at most one of these."""

_SINGLES = ("cage_last_cell", "naked_single", "hidden_single")


class Trial(NamedTuple):
    """`unsolved` is where a puzzle that is too hard got stuck."""

    verdict: Literal["too easy", "right", "too hard"]
    steps: Sequence[Step] = ()
    unsolved: Cells = 0


def try_level(puzzle: Puzzle, level: Level) -> Trial:
    """Most puzzles fail, so they are rushed through first. Only a likely one is walked in order."""
    position, variant = Position(puzzle), puzzle.variant
    if level is not Level.EASY:
        rush = partial(_rush, position, _quickest_first(variant, level))
        rush()
        if not position.empty:
            return Trial("too easy")
        _walk(position, variant, level, rush)
        if position.empty:
            return Trial("too hard", unsolved=position.empty)
        position = Position(puzzle)
    steps = _walk(position, variant, level)
    if position.empty:
        return Trial("too hard", unsolved=position.empty)
    return Trial("right" if hardest(steps).level is level else "too easy", steps)


def can_be_followed(step: Step) -> bool:
    most = _MOST_NET_LINKS if step.technique == "contradiction" else _MOST_LINKS
    return len(step.links) <= most


@cache
def _quickest_first(variant: Variant, below: Level) -> list[Technique]:
    """The techniques below a level. They all end in the same place, whatever their order."""
    lower = [technique for technique in ladder(variant, below) if technique.level is not below]
    return sorted(lower, key=lambda t: (t.name not in _SINGLES, t.needs != "cages"))


def _rush(position: Position, techniques: list[Technique]) -> None:
    """Take all the removals that a technique offers in one look."""
    found = True
    while found and position.empty:
        found = False
        for technique in techniques:
            for step in technique.find(position):
                position.apply(step)
                found = True
                if step.place:
                    break
            if found:
                break


def _walk(
    position: Position, variant: Variant, level: Level, rush: Callable[[], None] | None = None
) -> list[Step]:
    """Take the easiest step while it can be followed. `rush` stands in for the lower levels."""
    steps: list[Step] = []
    techniques = _allowed(variant, level, steps, rushing=bool(rush))
    while position.empty and (step := easiest(position, techniques)) and can_be_followed(step):
        position.apply(step)
        steps.append(step)
        if level_of(step) is Level.LEGENDARY:
            techniques = _allowed(variant, level, steps, rushing=bool(rush))
        if rush:
            rush()
    return steps


def _allowed(
    variant: Variant, level: Level, taken: list[Step], *, rushing: bool
) -> list[Technique]:
    """The level's techniques, less those that the steps `taken` have had enough of."""
    legendary = [step.technique for step in taken if level_of(step) is Level.LEGENDARY]
    barred = {"forcing_net"}
    # On a Killer a search is slow, and seldom unlocks a board where chains have made no headway.
    if _SEARCHES.intersection(legendary) or (variant is Variant.KILLER and len(legendary) < 2):
        barred |= _SEARCHES
    up_to = Level.MASTER if len(legendary) == _MOST_LEGENDARY_STEPS else level
    return [
        technique
        for technique in ladder(variant, up_to)
        if technique.name not in barred and (technique.level is level or not rushing)
    ]
