"""Drawings of the steps that read a pattern of candidates."""

from collections.abc import Callable, Iterable

from ninefold.coach.drawing.shapes import Drawing, Mark, Tie, area_of, cells_in, marks_on, patch
from ninefold.coach.drawing.sights import only_place, ruling_out
from ninefold.logic.bits import BIT, DIGITS_IN, HOUSE_CELLS, members
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle.geometry import DIGITS, HOUSES, Cell


def of_pattern(step: Step, position: Position) -> Drawing:
    return _PATTERNS.get(step.technique, _groups)(step, position)


def _last_cell(step: Step, _position: Position) -> Drawing:
    return area_of(cells_in(step.cover))


def _hidden_single(step: Step, position: Position) -> Drawing:
    cells = HOUSES[step.houses[0]]
    return area_of(cells) | only_place(position, step.place[0], cells)


def _naked_single(step: Step, position: Position) -> Drawing:
    cell = step.place[0][0]
    seen = patch([cell, *members(position.sees[cell])], "area")
    return {"shades": [seen], "rings": ruling_out(position, cell, DIGITS)}


def _lines(step: Step, position: Position) -> Drawing:
    """A digit's places in some houses lie within others: pointing, claiming and fish."""
    cells, fins = cells_in(step.houses), step.groups[0] if step.groups else ()
    return {
        "shades": [patch(cells, "area"), patch(fins, "other")],
        "outlines": [patch(HOUSES[house], "key") for house in step.cover],
        "marks": marks_on(position, cells, step.digits, "key")
        + marks_on(position, fins, step.digits, "other"),
    }


def _groups(step: Step, position: Position) -> Drawing:
    """Cells that belong with some digits: subsets, and pairs of almost locked sets."""
    first = step.groups[0] if step.groups else step.cells
    second = step.groups[1] if len(step.groups) > 1 else ()
    area = cells_in(step.houses + step.cover)
    held = {digit for _, digit in step.remove} if second else set()
    return {
        "shades": [patch(area, "area"), patch(first, "key"), patch(second, "other")],
        "outlines": [patch(first, "key"), patch(second, "other")],
        "marks": marks_on(position, step.cells, held, "area")
        + marks_on(position, first, step.digits, "key")
        + marks_on(position, second, step.digits, "other"),
    }


def _winged(position: Position, wings: Iterable[Cell], digit: int, ties: list[Tie]) -> Drawing:
    """One of the `wings` holds `digit`, because of the `ties`."""
    tied = dict.fromkeys(end for tie in ties for end in tie["ends"])
    marks: list[Mark] = [{"cell": cell, "digit": d, "tone": "key"} for cell, d in tied]
    return {"ties": ties, "marks": marks + marks_on(position, wings, [digit], "other")}


def _wing(step: Step, position: Position) -> Drawing:
    (pivot, *wings), digit = step.cells, step.digits[0]
    ties: list[Tie] = [
        {"ends": ((pivot, shared), (wing, shared)), "strong": False}
        for wing in wings
        for shared in DIGITS_IN[position.candidates[wing] ^ BIT[digit]]
    ]
    shades = [patch([pivot], "key"), patch(wings, "other")]
    return _winged(position, step.cells, digit, ties) | {"shades": shades}


def _w_wing(step: Step, position: Position) -> Drawing:
    (one, other), joining, sees = step.cells, step.digits[0], position.sees
    near, far = members(position.places[joining] & HOUSE_CELLS[step.houses[0]])
    if not sees[one] >> near & sees[other] >> far & 1:
        near, far = far, near
    ties: list[Tie] = [
        {"ends": ((a, joining), (b, joining)), "strong": a == near}
        for a, b in ((one, near), (near, far), (far, other))
    ]
    shades = [patch(cells_in(step.houses), "area"), patch(step.cells, "other")]
    return _winged(position, step.cells, step.remove[0][1], ties) | {"shades": shades}


def _colouring(step: Step, position: Position) -> Drawing:
    digit = step.digits[0]
    pairs = [members(position.places[digit] & HOUSE_CELLS[house]) for house in step.houses]
    one, other = step.groups
    return {
        "shades": [patch(one, "key"), patch(other, "other")],
        "marks": marks_on(position, one, [digit], "key")
        + marks_on(position, other, [digit], "other"),
        "ties": [{"ends": ((a, digit), (b, digit)), "strong": True} for a, b in pairs],
    }


def _uniqueness(step: Step, position: Position) -> Drawing:
    """The pattern that must not stand, and the candidates that can break it."""
    escapes = [
        mark
        for cell, digits in zip(step.groups[0], step.combinations, strict=True)
        for mark in marks_on(position, [cell], DIGITS_IN[digits], "other")
    ]
    pattern = step.groups[0] if step.technique == "bug" else step.cells
    return {
        "shades": [patch(cells_in(step.houses + step.cover), "area"), patch(pattern, "key")],
        "marks": marks_on(position, step.cells, step.digits, "key") + escapes,
    }


_PATTERNS: dict[str, Callable[[Step, Position], Drawing]] = {
    technique: pattern
    for pattern, techniques in (
        (_last_cell, "last_cell"),
        (_hidden_single, "hidden_single"),
        (_naked_single, "naked_single"),
        (_lines, "pointing claiming x_wing swordfish jellyfish"),
        (_lines, "finned_x_wing finned_swordfish finned_jellyfish"),
        (_wing, "xy_wing xyz_wing"),
        (_w_wing, "w_wing"),
        (_colouring, "colouring"),
        (_uniqueness, "unique_rectangle unique_loop bug"),
    )
    for technique in techniques.split()
}
