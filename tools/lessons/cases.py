"""What each lesson says of its two examples, as tests of a step.

The messages `lessons.NAME_first` and `lessons.NAME_second` describe these cases, so the words and
the tests change together.
"""

from collections.abc import Callable, Container
from typing import TypeAlias

from ninefold.logic.bits import BIT, HOUSE_CELLS, bits_of, houses_holding, union
from ninefold.logic.position import Position
from ninefold.logic.step import Region, Step
from ninefold.puzzle import Cage
from ninefold.puzzle.geometry import BOXES, COLUMNS, HOUSES_OF, ROWS, House

Case: TypeAlias = Callable[[Step, Position], bool]

_LINES = (*ROWS, *COLUMNS)


def _all(*cases: Case) -> Case:
    return lambda step, position: all(case(step, position) for case in cases)


def _not(case: Case) -> Case:
    return lambda step, position: not case(step, position)


def _form(form: str) -> Case:
    return lambda step, _: step.form == form


def _in(kind: Container[House]) -> Case:
    """The first house that the step reads is of this kind."""
    return lambda step, _: step.houses[0] in kind


def _clears(*kinds: Container[House]) -> Case:
    """The step clears just one house of each of these kinds."""
    return lambda step, _: (
        len(step.cover) == len(kinds)
        and all(house in kind for house, kind in zip(step.cover, kinds, strict=True))
    )


def _cells(count: int) -> Case:
    return lambda step, _: len(step.cells) == count


def _digits(*counts: int) -> Case:
    return lambda step, _: len(step.digits) in counts


def _combinations(*counts: int) -> Case:
    return lambda step, _: len(step.combinations) in counts


def _cage(sizes: Container[int], *, empty: bool) -> Case:
    """The step's cage has one of these sizes, and is wholly empty or else partly filled."""

    def case(step: Step, _: Position) -> bool:
        if not step.sum or not isinstance(cage := step.sum.source, Cage):
            return False
        return len(cage.cells) in sizes and (step.sum.cells == cage.cells) == empty

    return case


def _region(test: Callable[[Region], bool]) -> Case:
    """Of a region that is added up as the lessons say: several cages, with no placed digit that
    sticks out and has to be taken off again.
    """

    def case(step: Step, _: Position) -> bool:
        region = step.sum and step.sum.source
        if not isinstance(region, Region):
            return False
        return len(region.cages) > 1 and not region.outside and test(region)

    return case


def _houses(*counts: int) -> Case:
    return _region(lambda region: len(region.houses) in counts)


def _left_over(*counts: int) -> Case:
    return lambda step, _: step.sum is not None and len(step.sum.all_cells) in counts


_INNIES = _region(lambda region: region.side == "innies")
_OUTIES = _region(lambda region: region.side == "outies")


def _empty_cells(*counts: int) -> Case:
    """In the house that the step reads."""
    return lambda step, at: (at.empty & HOUSE_CELLS[step.houses[0]]).bit_count() in counts


def _fullest_house_lacks(*counts: int) -> Case:
    """Of the three houses of the cell that the step fills."""

    def case(step: Step, position: Position) -> bool:
        houses = HOUSES_OF[step.place[0][0]]
        return min(position.missing[house].bit_count() for house in houses) in counts

    return case


def _a_cell_has_every_digit(step: Step, position: Position) -> bool:
    return any(position.candidates[cell].bit_count() == len(step.digits) for cell in step.cells)


def _drops_whole_digits(step: Step, _: Position) -> bool:
    """What goes is in no combination at all, so the order of the digits plays no part."""
    return not any(union(step.combinations) & BIT[digit] for _, digit in step.remove)


def _starves(*sizes: int) -> Case:
    """The clash is with one neighbour, of so many cells."""
    return lambda step, _: len(step.groups) == 1 and len(step.groups[0]) in sizes


def _kite_box_has_two_places(step: Step, position: Position) -> bool:
    box = HOUSES_OF[step.links[1].cells[0]][2]
    return (position.places[step.digits[0]] & HOUSE_CELLS[box]).bit_count() == 2


def _wing_in(kind: Container[House]) -> Case:
    """One wing shares with the middle cell only a line, of this kind, and the other its box."""

    def case(step: Step, _: Position) -> bool:
        middle, *wings = step.cells
        shared = [houses_holding(bits_of((middle, wing))) for wing in wings]
        in_line = any(len(houses) == 1 and houses[0] in kind for houses in shared)
        return in_line and any(house in BOXES for houses in shared for house in houses)

    return case


def _three_boxes(step: Step, _: Position) -> bool:
    return len({HOUSES_OF[cell][2] for cell in step.cells}) == 3


def _has_group(step: Step, _: Position) -> bool:
    return any(len(link.cells) > 1 for link in step.links)


def _links(*counts: int) -> Case:
    """A chain that starts from a false candidate has two links for each strong link."""
    return lambda step, _: len(step.links) in counts


def _one_digit(step: Step, _: Position) -> bool:
    return len({link.digit for link in step.links}) == 1


def _ends_match(step: Step, _: Position) -> bool:
    return step.links[0].digit == step.links[-1].digit


def _through_a_region(step: Step, _: Position) -> bool:
    return any(isinstance(known.source, Region) for known in step.linked_sums)


def _through_a_sum(step: Step, _: Position) -> bool:
    return bool(step.linked_sums)


def _ends_in(within: str) -> Case:
    return lambda step, _: step.links[-1].within == within


def _each_set_has_several_cells(step: Step, _: Position) -> bool:
    return all(len(group) > 1 for group in step.groups)


def _two_cells_can_break_it(step: Step, _: Position) -> bool:
    return len(step.groups[0]) == 2


_PLAIN = _form("")
_ROWS_THEN_COLUMNS = _in(ROWS), _in(COLUMNS)
_BOX_THEN_LINE = _in(BOXES), _in(_LINES)

CASES: dict[str, tuple[Case, Case]] = {
    "last_cell": (_clears(ROWS), _clears(BOXES)),
    "cage_last_cell": (_cage([2], empty=False), _cage([3, 4], empty=False)),
    "hidden_single": (_all(_in(BOXES), _empty_cells(4, 5)), _all(_in(ROWS), _empty_cells(4, 5))),
    "cage_single": (_form("place"), _form("digit")),
    "forced_cage": (_cage([2], empty=True), _cage([3, 4], empty=False)),
    "rule_of_45": (_INNIES, _OUTIES),
    "naked_single": (_fullest_house_lacks(3), _fullest_house_lacks(5, 6)),
    "small_combinations": (
        _cage([2], empty=True),
        _all(_cage([3], empty=True), _combinations(2, 3)),
    ),
    "pointing": (_clears(ROWS), _clears(COLUMNS)),
    "cage_digit": (
        _all(_cage([3], empty=True), _combinations(2, 3), _digits(1)),
        _all(_cage([2, 3], empty=True), _combinations(1), _digits(2, 3)),
    ),
    "claiming": _ROWS_THEN_COLUMNS,
    "wide_45": (_all(_houses(2), _INNIES), _all(_houses(3), _OUTIES)),
    "naked_pair": (_clears(ROWS), _clears(_LINES, BOXES)),
    "combinations": (
        _all(_PLAIN, _cage([4, 5], empty=True), _combinations(2, 3), _drops_whole_digits),
        _all(_form("needed"), _cage([4, 5], empty=True), _combinations(2, 3), _digits(1)),
    ),
    "two_innies": (_all(_PLAIN, _INNIES, _houses(1)), _all(_PLAIN, _OUTIES)),
    "hidden_pair": (_in(BOXES), _in(ROWS)),
    "cage_split": (_all(_PLAIN, _INNIES, _left_over(3)), _all(_PLAIN, _OUTIES, _left_over(3))),
    "naked_triple": (_a_cell_has_every_digit, _not(_a_cell_has_every_digit)),
    "hidden_triple": _BOX_THEN_LINE,
    "x_wing": _ROWS_THEN_COLUMNS,
    "confined_digit": (_all(_PLAIN, _digits(1)), _form("outside")),
    "three_innies": (
        _all(_PLAIN, _houses(1), _left_over(3)),
        _all(_houses(4, 5), _left_over(1, 2)),
    ),
    "combination_clash": (_starves(1), _starves(2)),
    "skyscraper": _ROWS_THEN_COLUMNS,
    "kite": (_kite_box_has_two_places, _not(_kite_box_has_two_places)),
    "xy_wing": (_three_boxes, _wing_in(_LINES)),
    "swordfish": _ROWS_THEN_COLUMNS,
    "empty_rectangle": (_all(_in(COLUMNS), _has_group), _all(_in(ROWS), _has_group)),
    "xyz_wing": (_wing_in(ROWS), _wing_in(COLUMNS)),
    "unique_rectangle": (_form("one_cell"), _all(_form("one_digit"), _two_cells_can_break_it)),
    "w_wing": (_in(_LINES), _in(BOXES)),
    "naked_quad": (_clears(BOXES), _clears(_LINES)),
    "hidden_quad": _BOX_THEN_LINE,
    "many_innies": (_all(_PLAIN, _INNIES, _left_over(4)), _all(_PLAIN, _OUTIES, _left_over(4, 5))),
    "difference": (_all(_houses(1, 2), _left_over(2)), _all(_houses(1, 2), _left_over(3))),
    "unique_loop": (
        _all(_form("one_cell"), _cells(6)),
        _all(_form("one_digit"), _two_cells_can_break_it),
    ),
    "bug": (_form("one_cell"), _all(_form("one_digit"), _two_cells_can_break_it)),
    "finned_x_wing": _ROWS_THEN_COLUMNS,
    "jellyfish": _ROWS_THEN_COLUMNS,
    "colouring": (_form("trap"), _form("wrap")),
    "x_chain": (_all(_PLAIN, _links(6)), _all(_PLAIN, _links(8))),
    "xy_chain": (_all(_PLAIN, _links(8)), _all(_PLAIN, _links(10))),
    "finned_swordfish": _ROWS_THEN_COLUMNS,
    "finned_jellyfish": _ROWS_THEN_COLUMNS,
    "alternating_chain": (_all(_PLAIN, _ends_match), _all(_PLAIN, _not(_ends_match))),
    "cage_chain": (
        _all(_PLAIN, _through_a_sum, _not(_through_a_region)),
        _all(_PLAIN, _through_a_region),
    ),
    "wxyz_wing": (_all(_PLAIN, _cells(4)), _all(_PLAIN, _cells(5))),
    "grouped_chain": (
        _all(_PLAIN, _has_group, _one_digit),
        _all(_PLAIN, _has_group, _not(_one_digit)),
    ),
    "als_xz": (_all(_PLAIN, _each_set_has_several_cells), _form("double")),
    "contradiction": (_all(_through_a_sum, _ends_in("house")), _ends_in("sum")),
    "forcing_chain": (_form("cell"), _form("house")),
    "forcing_net": (_ends_in("cell"), _ends_in("house")),
}
