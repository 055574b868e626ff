"""What to tell a player who is stuck, from the board as they have it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ninefold.logic.bits import ALL_DIGITS, BIT, DIGITS_IN, Digits
from ninefold.logic.ladder import TECHNIQUES, ladder
from ninefold.logic.path import path
from ninefold.logic.position import QUICK_EFFORT, Position
from ninefold.logic.step import Step
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import CELLS, HOUSES, Cell


class Slip(NamedTuple):
    """Cells with a wrong digit, or cells whose right digit was struck out of the notes."""

    kind: Literal["wrong_digit", "lost_note"]
    cells: tuple[Cell, ...]


def find_slip(solution: str, digits: str, struck: Sequence[Digits]) -> Slip | None:
    """A note that was never written is no removal, so only `struck` can lose a digit."""
    if wrong := tuple(cell for cell in CELLS if digits[cell] not in ("0", solution[cell])):
        return Slip("wrong_digit", wrong)
    lost = tuple(c for c in CELLS if digits[c] == "0" and struck[c] & BIT[int(solution[c])])
    return Slip("lost_note", lost) if lost else None


def position_of(puzzle: Puzzle, digits: str, struck: Sequence[Digits]) -> Position:
    """The player's board, which must have no slip."""
    position = Position(puzzle, digits)
    position.remove((cell, digit) for cell in CELLS for digit in DIGITS_IN[struck[cell]])
    return position


def next_step(puzzle: Puzzle, position: Position) -> Step | None:
    """The first step that the next digit depends on. None if logic finds nothing in time."""
    ahead = position.copy()
    ahead.effort = QUICK_EFFORT
    steps = []
    for step in path(ahead, ladder(puzzle.variant)):
        steps.append(step)
        # Looking past a net could take many more of them.
        if step.place or step.technique == "forcing_net":
            break
    first, needed = None, [0] * len(CELLS)
    for step in reversed(steps):
        if first is None or any(needed[cell] & BIT[digit] for cell, digit in step.remove):
            first = step
            needed = [old | new for old, new in zip(needed, relies_on(step), strict=True)]
    return first if first is None or first is steps[0] else _in_full(first, position)


def _in_full(step: Step, position: Position) -> Step:
    """The step with the removals too that skipped steps had made, which its sentences imply."""
    if step.place or step.links:
        return step
    same = step._replace(remove=())
    found = TECHNIQUES[step.technique].find(position)
    return next((each for each in found if each._replace(remove=()) == same), step)


def relies_on(step: Step) -> list[Digits]:
    """For each cell, the digits whose presence or absence among its candidates the step reads."""
    cells = list(step.cells)
    in_houses = [(house, digit) for house in step.houses for digit in step.digits]
    for link in step.links:
        if link.sum:
            cells += link.sum.all_cells
        elif (link.holds or link.dead_end) and link.within == "cell":
            cells += link.cells
        elif (link.holds or link.dead_end) and link.house is not None:
            in_houses.append((link.house, link.digit))
    read = [0] * len(CELLS)
    for house, digit in in_houses:
        for cell in HOUSES[house]:
            read[cell] |= BIT[digit]
    for cell in cells:
        read[cell] = ALL_DIGITS
    return read
