"""Trying a puzzle against the level that is wanted."""

from typing import Literal, NamedTuple

from ninefold.logic.bits import Cells
from ninefold.logic.grading import hardest
from ninefold.logic.ladder import ladder, level_of
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle import Level, Puzzle

# What a person can follow on the board, and how often they will want to.
_MOST_LINKS = 18
_MOST_NET_LINKS = 9
_MOST_LEGENDARY_STEPS = 8


class Trial(NamedTuple):
    """`unsolved` is where a puzzle that is too hard got stuck."""

    verdict: Literal["too easy", "right", "too hard"]
    steps: list[Step]
    unsolved: Cells


def try_level(puzzle: Puzzle, level: Level) -> Trial:
    position, steps, legendary = Position(puzzle), [], 0
    techniques = [t for t in ladder(puzzle.variant, level) if t.name != "forcing_net"]
    for step in path(position, techniques):
        legendary += level_of(step) is Level.LEGENDARY
        if legendary > _MOST_LEGENDARY_STEPS or not can_be_followed(step):
            break
        steps.append(step)
    if position.empty:
        return Trial("too hard", steps, position.empty)
    return Trial("right" if hardest(steps).level is level else "too easy", steps, 0)


def can_be_followed(step: Step) -> bool:
    return len(step.links) <= (
        _MOST_NET_LINKS if step.technique == "contradiction" else _MOST_LINKS
    )
