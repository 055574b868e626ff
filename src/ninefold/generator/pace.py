"""How a solve goes: where it starts, where the hard steps fall, and where it stalls."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.logic.grading import hardest
from ninefold.logic.ladder import level_of
from ninefold.logic.par import CAGE_ARITHMETIC
from ninefold.logic.step import Step


class Pace(NamedTuple):
    hard_steps: list[int]
    """For each step of the puzzle's own level, how many digits were placed before it."""
    stall: int
    """The most steps that one digit takes, not counting plain cage arithmetic."""

    @property
    def opening(self) -> int:
        """The digits that easier levels place first."""
        return self.hard_steps[0]


def pace_of(steps: Sequence[Step]) -> Pace:
    level = hardest(steps).level
    hard_steps = []
    placed = run = stall = 0
    for step in steps:
        if level_of(step) is level:
            hard_steps.append(placed)
        run += step.technique not in CAGE_ARITHMETIC
        stall = max(stall, run)
        if step.place:
            placed, run = placed + len(step.place), 0
    return Pace(hard_steps, stall)
