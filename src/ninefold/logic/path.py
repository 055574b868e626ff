"""Solving as a person does: the easiest step, again and again."""

from collections.abc import Iterator, Sequence

from ninefold.logic.ladder import Technique
from ninefold.logic.position import Position
from ninefold.logic.step import Step


def easiest(position: Position, techniques: Sequence[Technique]) -> Step | None:
    for technique in techniques:
        for step in technique.find(position):
            return step
    return None


def path(position: Position, techniques: Sequence[Technique]) -> Iterator[Step]:
    """The steps until `position` is solved or stuck. Each is applied after it is yielded."""
    while position.empty and (step := easiest(position, techniques)):
        yield step
        position.apply(step)
