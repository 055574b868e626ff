"""A sentence gives all that a person needs in order to check its step."""

import re
from itertools import islice

import pytest

from ninefold import catalogue
from ninefold.coach.drawing import reasoning
from ninefold.coach.wording import describe
from ninefold.coach.wording.names import Names
from ninefold.logic.bits import BIT
from ninefold.logic.ladder import TECHNIQUES, ladder
from ninefold.logic.path import path
from ninefold.logic.position import Position
from ninefold.logic.step import Region
from ninefold.puzzle import Cage, Level, Variant
from ninefold.puzzle.geometry import cell_name
from ninefold.puzzle.model import unchecked


def words_for(technique, total, *candidates):
    """The first step on a cage at the start of row A, whose cells have these candidates."""
    others = [Cage(5, (cell,)) for cell in range(len(candidates), 81)]
    position = Position(unchecked("0" * 81, [Cage(total, tuple(range(len(candidates)))), *others]))
    for cell, digits in enumerate(candidates):
        position.remove((cell, d) for d in range(1, 10) if str(d) not in digits)
    step = next(step for step in TECHNIQUES[technique].find(position) if 0 in step.sum.cells)
    return describe(step, position).text.partition(". ")[2]


ALL = "123456789"


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (("forced_cage", 17, ALL, ALL), "make that is 8+9. So A1 and A2 can only be 8 or 9."),
        (
            ("small_combinations", 5, ALL, ALL),
            "that can only be 1+4 or 2+3. So A1 and A2 can only be 1, 2, 3 or 4.",
        ),
        (
            ("small_combinations", 12, "3489", "349"),
            "A1 + A2 can only be 3 + 9, 8 + 4 or 9 + 3, in that order. So A1 cannot be 4.",
        ),
        (
            ("combinations", 13, "1234567", "234567", "234567", "234567"),
            "The digit 1 is always needed, and only A1 can take it. So A1 can only be 1",
        ),
        (
            ("combinations", 20, "129", "456789", "456789", "456789"),
            "If A1 were 9, A2 + A3 + A4 would have to be 11, and the candidates left cannot",
        ),
    ],
)
def test_a_removal_from_a_sum_has_its_reason(case, text):
    assert text in words_for(*case)


def test_a_cage_clears_all_the_digits_that_it_needs_in_one_step():
    assert "They always include 1 and 2, so" in words_for("cage_digit", 3, "12", "12")


def stuck_killers(technique):
    """Steps of a technique, on Legendary Killers where the levels below have run out."""
    for graded in catalogue.puzzles(Variant.KILLER, Level.LEGENDARY)[:5]:
        position = Position(graded.puzzle)
        list(path(position, ladder(Variant.KILLER, Level.MASTER)))
        yield from ((step, position) for step in islice(TECHNIQUES[technique].find(position), 10))


def test_a_chain_says_and_shows_where_each_of_its_sums_comes_from():
    checked = 0
    for step, position in stuck_killers("cage_chain"):
        for number, link in enumerate(step.links):
            if link.sum and isinstance(link.sum.source, Region):
                assert re.search(rf"45.* = {link.sum.total}\.", describe(step, position).why)
                grounds = reasoning(step, position)["chain"][number]["grounds"]
                assert len(grounds["shades"][0]["cells"]) == 9 * len(link.sum.source.houses)
                checked += 1
    assert checked


def test_a_net_names_what_its_placements_took_from_a_sum():
    checked = 0
    for step, position in stuck_killers("contradiction"):
        for link, line in zip(step.links, describe(step, position).links, strict=True):
            for name, digit in re.findall(r"where (\w+) is not (\d)", line):
                [cell] = [cell for cell in link.sum.cells if cell_name(cell) == name]
                assert position.candidates[cell] & BIT[int(digit)]
                assert int(digit) in [step.links[n].digit for n in link.after]
                checked += 1
    assert checked


def test_a_run_of_rows_that_ends_at_j_is_spelt_out():
    assert str(Names("a1").inside(range(4))) == "inside rows A to D"
    assert str(Names("a1").inside(range(5, 9))) == "inside rows F, G, H and J"
