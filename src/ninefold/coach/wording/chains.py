"""Sentences for chains and nets: one for each link, so that a person can check it."""

from collections.abc import Sequence

from ninefold.coach.wording.names import Names, either, phrase
from ninefold.coach.wording.sums import equation, statement
from ninefold.logic.bits import bits_of
from ninefold.logic.position import Position
from ninefold.logic.step import Link, Region, Step
from ninefold.words import Message, Value


def _is_net(step: Step) -> bool:
    return step.links[-1].dead_end


def _has_two_ends(step: Step) -> bool:
    return not step.links[0].holds


def opening(step: Step, names: Names) -> list[Message]:
    """Where the sums that are not cages come from, and the cases if there are several."""
    facts = [
        statement(known, names) for known in step.linked_sums if isinstance(known.source, Region)
    ]
    if step.form not in ("cell", "house"):
        return facts
    cases = [_claim(link, names) for link in step.links if link.within == "assumption"]
    where = names.in_houses(step.houses)
    return [*facts, phrase(f"cases_{step.form}", cases=either(cases), where=where)]


def closing(step: Step, names: Names) -> list[Message]:
    first, last = step.links[0], step.links[-1]
    if _is_net(step):
        return []
    if step.form in ("cell", "house"):
        return [phrase("every_case")]
    if step.form == "loop":
        return [phrase("must_hold", claim=_claim(last, names))]
    if _has_two_ends(step):
        ends = _claim(first._replace(holds=True), names), _claim(last, names)
        return [phrase("either_end", one=ends[0], other=ends[1])]
    return [phrase("denied")]


def lines(step: Step, position: Position, names: Names) -> list[Message]:
    """A net's links are numbered, since each may follow from several others."""
    if not step.links or not _is_net(step):
        return [_line(link, names) for link in step.links]
    numbered = []
    for number, link in enumerate(step.links, 1):
        seen = _lost_by_sight(link, step, position)
        line = _line(link, names, [n + 1 for n in link.after], seen)
        numbered.append(phrase("numbered", number=number, line=line))
    return numbered


def _lost_by_sight(link: Link, step: Step, position: Position) -> list[Link]:
    """What the placements before a sum's link take from its cells. A net has no links for that."""
    cells = link.sum.all_cells if link.sum else ()
    lost = []
    for placed in (step.links[n] for n in link.after if step.links[n].holds):
        seeing = position.seeing_all(bits_of(placed.cells)) & position.places[placed.digit]
        if losers := tuple(cell for cell in cells if seeing >> cell & 1):
            lost.append(Link(losers, placed.digit, False, "house"))
    return lost


def _line(
    link: Link, names: Names, after: Sequence[int] = (), seen: Sequence[Link] = ()
) -> Message:
    if link.within == "assumption":
        return phrase("suppose", claim=_claim(link, names))
    lead = phrase("after", numbers=[f"({n})" for n in after]) if after else phrase("then")
    values: dict[str, Value] = {
        "lead": lead,
        "digit": link.digit,
        "where": names.in_house(link.house) if link.house is not None else "",
        "equation": equation(link.sum, names) if link.sum else "",
    }
    if seen:
        claims = [_claim(lost, names) for lost in seen]
        values["equation"] = phrase("given_that", equation=values["equation"], claims=claims)
    if link.dead_end:
        return phrase(f"dead_{link.within}", cell=names.cells(link.cells), **values)
    if link.sum and link.cells[0] not in link.sum.all_cells:
        return phrase("false_beside_sum", claim=_claim(link, names), **values)
    verdict = "true" if link.holds else "false"
    return phrase(f"{verdict}_{link.within}", claim=_claim(link, names), **values)


def _claim(link: Link, names: Names) -> Message:
    cells = names.cells(link.cells)
    if link.holds:
        return phrase("is", cell=either(cells), digit=link.digit)
    return phrase("is_not", digit=link.digit, **names.counted(link.cells))
