"""What the coach says about a player's board, and about a puzzle that is solved."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from ninefold.coach import coaching
from ninefold.coach.showing import Shown, shown
from ninefold.logic.bits import BIT, Digits
from ninefold.logic.ladder import RUNG, ladder, rating_of
from ninefold.logic.path import path
from ninefold.logic.position import QUICK_EFFORT, Position
from ninefold.logic.step import Step
from ninefold.puzzle import Level, Puzzle, PuzzleError
from ninefold.puzzle.geometry import Cell, Notation, cell_name
from ninefold.words import Language

PATH_SECONDS = 3
"""After this much work, a path goes no further."""


class Board(NamedTuple):
    """What the player has written. `digits` includes the givens."""

    digits: str
    notes: Sequence[Digits]
    struck: Sequence[Digits]


class Slip(TypedDict):
    kind: Literal["wrong_digit", "lost_note"]
    cells: tuple[Cell, ...]


class Advice(TypedDict):
    """A slip to put right, or else a step. Neither, if logic finds nothing in time."""

    slip: Slip | None
    step: Shown | None


class Path(TypedDict):
    """`hardest` is an index into `steps`."""

    steps: list[Shown]
    hardest: int | None
    solved: bool


def check_board(puzzle: Puzzle, solution: str, digits: str) -> None:
    """Logic relies on the board having a solution, so refuse one that is not shown to."""
    for cell, given in enumerate(puzzle.givens):
        if given != "0" and not given == solution[cell] == digits[cell]:
            raise PuzzleError("coach.given_changed", cell=cell_name(cell))
    try:
        Puzzle(solution, puzzle.cages)
    except PuzzleError:
        raise PuzzleError("coach.not_the_solution") from None
    if any(sum(int(solution[cell]) for cell in cells) != total for total, cells in puzzle.cages):
        raise PuzzleError("coach.not_the_solution")


def advise(
    puzzle: Puzzle, solution: str, board: Board, language: Language, notation: Notation
) -> Advice:
    if slip := coaching.find_slip(solution, board.digits, board.struck):
        return {"slip": {"kind": slip.kind, "cells": slip.cells}, "step": None}
    position = coaching.position_of(puzzle, board.digits, board.struck)
    if any(board.notes):
        _catch_up(puzzle, position, board.notes)
    step = coaching.next_step(puzzle, position)
    return {"slip": None, "step": shown(step, position, language, notation) if step else None}


def _catch_up(puzzle: Puzzle, position: Position, notes: Sequence[Digits]) -> None:
    """Make the plain removals whose outcome the player wrote down without striking anything out.

    Someone who notes 1 and 2 in a cage of 3 should not pay to be told so.
    """
    plain = ladder(puzzle.variant, Level.HARD)
    while noted := [s for t in plain for s in t.find(position) if _is_noted(s, position, notes)]:
        for step in noted:
            position.remove(step.remove)


def _is_noted(step: Step, position: Position, notes: Sequence[Digits]) -> bool:
    left = {cell: position.candidates[cell] for cell, _ in step.remove}
    for cell, digit in step.remove:
        left[cell] &= ~BIT[digit]
    return bool(left) and all(notes[cell] == digits for cell, digits in left.items())


def walk_through(puzzle: Puzzle, language: Language, notation: Notation) -> Path:
    """The engine's own path from the givens, as far as it gets in time."""
    position, deadline = Position(puzzle), time.process_time() + PATH_SECONDS
    position.effort = QUICK_EFFORT
    steps, difficulty = [], []
    for step in path(position, ladder(puzzle.variant)):
        if time.process_time() > deadline:
            break
        steps.append(shown(step, position, language, notation))
        difficulty.append((RUNG[step.technique], rating_of(step)))
    hardest = difficulty.index(max(difficulty)) if steps else None
    return {"steps": steps, "hardest": hardest, "solved": not position.empty}
