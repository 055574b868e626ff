"""Drawings of the steps that use a cage's sum or the rule of 45, and their arithmetic."""

from typing import Literal, cast

from typing_extensions import TypedDict

from ninefold.coach.drawing.shapes import Drawing, Grounds, cells_in, marks_on, patch
from ninefold.coach.drawing.sights import only_place, ruling_out
from ninefold.logic.bits import DIGITS_IN, bits_of, members
from ninefold.logic.position import Position
from ninefold.logic.step import Region, Step, Sum
from ninefold.puzzle.geometry import HOUSE_SUM, Cell


class Term(TypedDict):
    """The `parts` that are added or taken away together."""

    kind: Literal["houses", "cages", "outside", "inside"]
    sign: int
    parts: list[int]


class Arithmetic(TypedDict):
    """The terms come to `total`, which is the innies less the outies, or the outies alone."""

    terms: list[Term]
    innies: tuple[Cell, ...]
    outies: tuple[Cell, ...]
    total: int


def of_sum(step: Step, known: Sum, position: Position) -> Drawing:
    source = known.source
    if isinstance(source, Region):
        drawing = cast("Drawing", of_region(known, source, position))
    else:
        rivals = [cell for group in step.groups for cell in group]
        area = patch(cells_in(step.houses), "area")
        drawing = {
            "shades": [area, patch(source.cells, "key"), patch(rivals, "other")],
            "outlines": [patch(source.cells, "key"), *(patch(g, "other") for g in step.groups)],
            "sums": [source.cells[0]],
        }
    if step.form == "place":
        drawing |= only_place(position, step.place[0], known.cells)
    elif step.form == "digit":
        rings = ruling_out(position, step.cells[0], DIGITS_IN[step.combinations[0]])
        drawing |= {"rings": rings, "sights": [(ring, step.cells[0]) for ring in rings]}
    drawing["marks"] = marks_on(position, cells_in(step.houses), step.digits, "key")
    if step.form == "needed":
        taken = {digit for cell, digit in step.remove if cell not in known.cells}
        drawing["marks"] += marks_on(position, known.cells, taken, "key")
    return drawing


def of_region(known: Sum, region: Region, position: Position) -> Grounds:
    area = patch(cells_in(region.houses), "area")
    innies, outies = _left_over(known, region)
    left_over = [patch(innies, "key"), patch(outies, "other")]
    inside, outside = _counted_digits(region, position)
    return {
        "shades": [area, *left_over],
        "outlines": [area, *left_over],
        "sums": [cage.cells[0] for cage in region.cages],
        "rings": inside + outside,
    }


def arithmetic(step: Step, position: Position) -> Arithmetic | None:
    """The rule of 45 as a column of figures, if the step uses it."""
    if not step.sum or not isinstance(region := step.sum.source, Region):
        return None
    inside, outside = _counted_digits(region, position)
    sign = -1 if region.side == "outies" else 1
    terms: list[Term] = [
        {"kind": "houses", "sign": sign, "parts": [HOUSE_SUM] * len(region.houses)},
        {"kind": "cages", "sign": -sign, "parts": [cage.sum for cage in region.cages]},
        {"kind": "outside", "sign": sign, "parts": [position.digits[cell] for cell in outside]},
        {"kind": "inside", "sign": -sign, "parts": [position.digits[cell] for cell in inside]},
    ]
    if sign < 0:
        terms.append(terms.pop(0))
    innies, outies = _left_over(step.sum, region)
    terms = [term for term in terms if term["parts"]]
    return {"terms": terms, "innies": innies, "outies": outies, "total": step.sum.total}


def _left_over(known: Sum, region: Region) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """The innies and the outies."""
    return ((), known.cells) if region.side == "outies" else (known.cells, known.minus)


def _counted_digits(region: Region, position: Position) -> tuple[list[Cell], list[Cell]]:
    """The filled cells that make up the region's `inside`, and its `outside`."""
    area = bits_of(cells_in(region.houses))
    caged = bits_of(cell for cage in region.cages for cell in cage.cells)
    return members(area & ~caged & ~position.empty), members(caged & ~area & ~position.empty)
