"""What a cage's sum says about its digits."""

from collections.abc import Iterable, Iterator

from ninefold.logic.bits import ALL_DIGITS, BIT, DIGITS_IN, HOUSE_CELLS, Cells, Digits, members
from ninefold.logic.combinations import WITH, Combinations, fit, in_all, leaving_one
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate, Step
from ninefold.logic.sums import Group, open_cages
from ninefold.puzzle.geometry import DIGITS, House

SMALL = 3
"""The most empty cells in a cage whose combinations are tried against candidates at Medium."""
_ANY_ONE = tuple(sum(1 << BIT[digit] for digit in digits) for digits in DIGITS_IN)
"""A cell's candidates, as combinations of one digit."""


def cage_last_cell(position: Position) -> Iterator[Step]:
    for cage in open_cages(position):
        if len(cage.cells) > 1:
            return
        yield Step("cage_last_cell", ((cage.cells[0], cage.sum.total),), sum=cage.sum)


def _forced(position: Position) -> list[tuple[Group, Digits]]:
    """The cages whose sum can be made in one way only, with its digits."""
    cages = open_cages(position)
    return [(c, c.allowed.bit_length() - 1) for c in cages if c.allowed.bit_count() == 1]


def forced_cage(position: Position) -> Iterator[Step]:
    for cage, digits in position.remember(_forced):
        if any(position.candidates[cell] & ~digits for cell in cage.cells):
            remove = position.found(ALL_DIGITS ^ digits, cage.area)
            yield Step("forced_cage", remove=remove, sum=cage.sum, combinations=(digits,))


def cage_single(position: Position) -> Iterator[Step]:
    """In a forced cage, a digit with one place or a cell with one digit."""
    for cage, digits in position.remember(_forced):
        for digit in DIGITS_IN[digits]:
            places = position.places[digit] & cage.area
            if places.bit_count() == 1:
                place = ((places.bit_length() - 1, digit),)
                yield Step(
                    "cage_single",
                    place,
                    cells=cage.cells,
                    sum=cage.sum,
                    combinations=(digits,),
                    form="place",
                )
        for cell in cage.cells:
            if (held := position.candidates[cell] & digits).bit_count() == 1:
                place = ((cell, held.bit_length()),)
                yield Step(
                    "cage_single",
                    place,
                    cells=(cell,),
                    sum=cage.sum,
                    combinations=(digits,),
                    form="digit",
                )


def small_combinations(position: Position) -> Iterator[Step]:
    cages = (cage for cage in open_cages(position) if len(cage.cells) <= SMALL)
    return unusable(position, "small_combinations", cages)


def cage_digit(position: Position) -> Iterator[Step]:
    """A large cage is judged by its sum alone here; `combinations` also tries its candidates."""
    for cage in open_cages(position):
        if len(cage.cells) <= SMALL:
            yield from needed(position, "cage_digit", [cage])
        else:
            yield from _clear_outside(position, "cage_digit", cage, cage.allowed)


def combinations(position: Position) -> Iterator[Step]:
    cages = [cage for cage in open_cages(position) if len(cage.cells) > SMALL]
    yield from unusable(position, "combinations", cages)
    yield from needed(position, "combinations", cages)


def unusable(position: Position, technique: str, groups: Iterable[Group]) -> Iterator[Step]:
    """Remove the candidates that no way of making a sum uses."""
    for group in groups:
        held = group.held(position.candidates)
        kept, fitting = group.fitted(held)
        if kept != held:
            yield Step(
                technique,
                remove=_lost(group, held, kept),
                cells=group.cells,
                sum=group.sum,
                combinations=tuple(members(fitting)),
            )


def needed(position: Position, technique: str, groups: Iterable[Group]) -> Iterator[Step]:
    """A digit that is in every way of making a sum leaves the cells that see all its places."""
    for group in groups:
        if group.allowed:
            _, fitting = fit(group.held(position.candidates), group.allowed)
            yield from _clear_outside(position, technique, group, fitting)


def _clear_outside(
    position: Position, technique: str, group: Group, fitting: Combinations
) -> Iterator[Step]:
    """One step for all the digits, since a player pays for each step."""
    remove: tuple[Candidate, ...] = ()
    for digit in DIGITS_IN[in_all(fitting)]:
        places = position.places[digit]
        if seeing := position.seeing_all(places & group.area) & places:
            remove += position.found(BIT[digit], seeing)
    if remove:
        yield Step(
            technique,
            remove=remove,
            digits=tuple(dict.fromkeys(digit for _, digit in remove)),
            cells=group.cells,
            sum=group.sum,
            combinations=tuple(members(fitting)),
            form="needed",
        )


def _lost(
    group: Group, held: tuple[Digits, ...], kept: tuple[Digits, ...]
) -> tuple[Candidate, ...]:
    cells = zip(group.cells, held, kept, strict=True)
    return tuple([(cell, d) for cell, before, after in cells for d in DIGITS_IN[before & ~after]])


def _narrowed(position: Position, cage: Group, allowed: Combinations, step: Step) -> Iterator[Step]:
    """What follows once a cage is down to the `allowed` combinations."""
    held = cage.held(position.candidates)
    kept, fitting = fit(held, allowed)
    if kept != held:
        yield step._replace(
            remove=_lost(cage, held, kept),
            cells=cage.cells + step.cells,
            sum=cage.sum,
            combinations=tuple(members(fitting)),
        )


def _confined(position: Position) -> dict[Cells, dict[int, House]]:
    """By a cage's empty cells, the digits that some house has nowhere else."""
    found: dict[Cells, dict[int, House]] = {}
    for digit in DIGITS:
        places = position.places[digit]
        for house, cells in enumerate(HOUSE_CELLS):
            if inside := places & cells:
                cage = position.cage_cells[position.cage_of[inside.bit_length() - 1]]
                if inside & cage == inside:
                    found.setdefault(cage & position.empty, {})[digit] = house
    return found


def confined_digit(position: Position) -> Iterator[Step]:
    """A house has a digit only inside one cage, so the cage holds it, and in that house."""
    by_cage = _confined(position)
    for cage in open_cages(position):
        if not (confined := by_cage.get(cage.area)):
            continue
        allowed = cage.allowed
        for digit, house in confined.items():
            step = Step("confined_digit", digits=(digit,), houses=(house,))
            if outside := position.places[digit] & cage.area & ~HOUSE_CELLS[house]:
                remove = position.found(BIT[digit], outside)
                yield step._replace(remove=remove, sum=cage.sum, form="outside")
            yield from _narrowed(position, cage, cage.allowed & WITH[digit], step)
            allowed &= WITH[digit]
        if len(confined) > 1:
            step = Step("confined_digit", digits=tuple(confined), houses=tuple(confined.values()))
            yield from _narrowed(position, cage, allowed, step)


def combination_clash(position: Position) -> Iterator[Step]:
    """Drop the combinations that would leave nothing for a cell or cage that the cage sees."""
    candidates = position.candidates
    fitting = [(c, fit(c.held(candidates), c.allowed)[1]) for c in open_cages(position)]
    for cage, own in fitting:
        if own.bit_count() < 2:
            continue
        seen = position.seeing_all(cage.area)
        rivals = [
            ((cell,), _ANY_ONE[candidates[cell]])
            for cell in members(seen)
            if candidates[cell].bit_count() <= len(cage.cells)
        ] + [(other.cells, theirs) for other, theirs in fitting if not other.area & ~seen]
        starved: dict[tuple[int, ...], Combinations] = {}
        left = own
        for rival, theirs in rivals:
            if dropped := left & ~leaving_one(theirs):
                starved[rival] = dropped
                left ^= dropped
        choices = [[rival] for rival in starved] + ([list(starved)] if len(starved) > 1 else [])
        for groups in choices:
            cells = tuple(dict.fromkeys(cell for rival in groups for cell in rival))
            step = Step("combination_clash", cells=cells, groups=tuple(groups))
            yield from _narrowed(position, cage, own - sum(starved[g] for g in groups), step)
