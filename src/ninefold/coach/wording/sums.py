"""Sentences for the steps that use a cage's sum or the rule of 45."""

from ninefold.coach.wording.fillings import MOST_LISTED, fitting, why_removed
from ninefold.coach.wording.names import Names, additions, number, phrase
from ninefold.logic.bits import HOUSE_CELLS, bits_of, union
from ninefold.logic.position import Position
from ninefold.logic.step import Region, Step, Sum
from ninefold.puzzle import Cage
from ninefold.puzzle.cage import in_cage
from ninefold.puzzle.geometry import HOUSE_SUM
from ninefold.words import Message


def look(known: Sum, names: Names) -> Message:
    if isinstance(known.source, Region):
        return phrase("look_45", inside=names.inside(known.source.houses))
    return phrase("look_house", where=in_cage(known.source, names.notation))


def reason(step: Step, known: Sum, position: Position, names: Names) -> list[Message]:
    return [statement(known, names), *_argument(step, known, position, names)]


def equation(known: Sum, names: Names) -> str:
    """ "A1 + A2 − B4 = 7"."""
    return f"{names.terms(known)} = {number(known.total)}"


def arithmetic(known: Sum) -> str:
    """How a sum's total comes about: "45 − 43 = 2"."""
    source = known.source
    if isinstance(source, Cage):
        return f"{source.sum} − {source.sum - known.total} = {known.total}"
    houses = f"{len(source.houses)} × {HOUSE_SUM}" if len(source.houses) > 1 else f"{HOUSE_SUM}"
    cages = sum(cage.sum for cage in source.cages)
    if source.side == "outies":
        terms = [("", cages), (" − ", source.outside), (" + ", source.inside), (" − ", houses)]
    else:
        terms = [("", houses), (" − ", cages), (" + ", source.outside), (" − ", source.inside)]
    return "".join(f"{sign}{term}" for sign, term in terms if term) + f" = {number(known.total)}"


def statement(known: Sum, names: Names) -> Message:
    source, cells = known.source, names.counted(known.cells)
    if isinstance(source, Cage) and len(known.cells) == len(source.cells):
        return phrase("whole_cage", sum=source.sum, **cells)
    if isinstance(source, Cage):
        where, placed = in_cage(source, names.notation), source.sum - known.total
        facts = [phrase("cage_holds", where=where, placed=placed)]
    else:
        facts = _region_facts(source, names)
    if known.minus:
        left = names.terms(known)
        return phrase("leaves_difference", facts=facts, left=left, arithmetic=arithmetic(known))
    return phrase("leaves", facts=facts, arithmetic=arithmetic(known), **cells)


def _region_facts(region: Region, names: Names) -> list[Message]:
    area, inside = union(HOUSE_CELLS[house] for house in region.houses), names.inside(region.houses)
    total = sum(cage.sum for cage in region.cages)
    sticking = [
        phrase("cage_at", sum=cage.sum, cell=names.cell(cage.cells[0]))
        for cage in region.cages
        if bits_of(cage.cells) & ~area
    ]
    if not region.cages:
        return [phrase("only_placed", inside=inside, placed=region.inside)]
    if sticking:
        facts = [
            phrase(
                "cages_sticking", inside=inside, total=total, cages=sticking, count=len(sticking)
            )
        ]
    else:
        facts = [phrase("cages_inside", inside=inside, total=total)]
    if region.outside:
        facts.append(phrase("placed_outside", placed=region.outside))
    if region.inside:
        facts.append(phrase("placed_inside", placed=region.inside))
    return facts


def _argument(step: Step, known: Sum, position: Position, names: Names) -> list[Message]:
    if len(known.all_cells) == 1:
        return []
    if step.technique in ("forced_cage", "cage_single"):
        forced = phrase("forced", combination=additions(step.combinations))
        singles = [
            phrase(f"forced_{step.form}", cell=names.cell(c), digit=d) for c, d in step.place
        ]
        return [forced, *singles]
    if step.technique == "confined_digit":
        facts = [
            phrase("confined", digit=digit, where=names.in_house(house))
            for digit, house in zip(step.digits, step.houses, strict=True)
        ]
        return [*facts, phrase("confined_outside") if step.form else _left(step)]
    if step.technique == "combination_clash":
        return [*(phrase("clash", **names.counted(cells)) for cells in step.groups), _left(step)]
    if step.form == "needed":
        return [*fitting(step), phrase("needed", digits=step.digits, count=len(step.digits))]
    return why_removed(step, known, position, names)


def _left(step: Step) -> Message:
    if len(step.combinations) > MOST_LISTED:
        return phrase("many_left", number=len(step.combinations))
    return phrase("left", combinations=additions(step.combinations))
