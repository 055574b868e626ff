"""Why a sum takes candidates from its cells, in the plainest words that fit the case."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from math import prod

from ninefold.coach.wording.names import Names, additions, either, number, phrase
from ninefold.logic.bits import BIT, DIGITS_IN, bits_of, union
from ninefold.logic.combinations import in_all
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate, Step, Sum
from ninefold.words import Message

MOST_LISTED = 6
"""Past this many combinations or fillings, a list hides the point."""
_MOST_TRIED = 500


def fitting(step: Step) -> list[Message]:
    if not 0 < len(step.combinations) <= MOST_LISTED:
        return []
    return [phrase("fitting", combinations=additions(step.combinations))]


def why_removed(step: Step, known: Sum, position: Position, names: Names) -> list[Message]:
    """The list of combinations is enough only for the digits that are in none of them."""
    listing = fitting(step)
    listed = union(step.combinations) if listing else 0
    unexplained = [(c, d) for c, d in step.remove if BIT[d] & listed or not listed]
    if not unexplained:
        return listing
    fillings = list(islice(_fillings(step, known, position), MOST_LISTED + 1))
    if 0 < len(fillings) <= MOST_LISTED:
        return [phrase("in_order", cells=names.terms(known), fillings=either(fillings))]
    claimed = list(_claimed(step, known, position, {cell for cell, _ in unexplained}))
    sentences = [phrase("only_taker", cell=names.cell(c), digit=d) for c, d in claimed]
    if rest := [(c, d) for c, d in unexplained if c not in dict(claimed)]:
        sentences += [_for_instance(known, rest[0], names), *[phrase("likewise")] * (len(rest) > 1)]
    return [*listing, *sentences]


def _fillings(step: Step, known: Sum, position: Position) -> Iterator[str]:
    """Each way to make the sum, cell by cell. None if there are too many to try."""
    cells = known.all_cells
    options = [
        [d for d in DIGITS_IN[position.candidates[c]] if (c, d) not in step.remove] for c in cells
    ]
    plus = len(known.cells)
    for digits in product(*options) if prod(map(len, options)) <= _MOST_TRIED else ():
        pairs = combinations(zip(cells, digits, strict=True), 2)
        if sum(digits[:plus]) - sum(digits[plus:]) == known.total and not any(
            one == other and position.sees[a] >> b & 1 for (a, one), (b, other) in pairs
        ):
            yield known.written(map(str, digits))


def _claimed(step: Step, known: Sum, position: Position, cells: set[int]) -> Iterator[Candidate]:
    """Those of `cells` that are the only place for a digit that every combination has."""
    for digit in DIGITS_IN[in_all(bits_of(step.combinations))] if step.combinations else ():
        places = [cell for cell in known.cells if position.candidates[cell] & BIT[digit]]
        if len(places) == 1 and places[0] in cells:
            yield places[0], digit


def _for_instance(known: Sum, removed: Candidate, names: Names) -> Message:
    cell, digit = removed
    plus, minus = (tuple(c for c in side if c != cell) for side in (known.cells, known.minus))
    total = known.total + (digit if cell in known.minus else -digit)
    rest = Sum(plus, total, known.source, minus) if plus else Sum(minus, -total, known.source)
    others = names.terms(rest)
    return phrase(
        "for_instance", cell=names.cell(cell), digit=digit, others=others, total=number(rest.total)
    )
