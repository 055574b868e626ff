from itertools import pairwise

import pytest
from defusedxml.ElementTree import fromstring

from ninefold.printing.grid import INSET, strokes
from ninefold.puzzle.geometry import CELLS
from tests.formats.examples import random_puzzle
from tests.samples import CLASSIC, CLASSIC_SOLUTION, KILLER, killer


def test_a_classic_prints_as_a_grid():
    assert str(CLASSIC).splitlines()[:2] == [
        "┌───────┬───────┬───────┐",
        "│ · · · │ · 5 9 │ · · · │",
    ]


def test_a_killer_prints_with_its_cages_and_boxes():
    assert str(KILLER).splitlines()[:4] == [
        "┏18━━━━━━━━━┳16━━━━━┯19━━━━━━━━━┯11━┓",
        "┃ 1   ·   · ┃ ·   · │ · ┆ ·   · │ · ┃",
        "┃   ┌15─┬7──┨   ┌10─┤   ┎17─────┤   ┃",
        "┃ · │ · │ · ┃ · │ · │ 5 ┃ ·   · │ · ┃",
    ]


def test_a_notebook_gets_every_sum_and_given_in_its_cell():
    texts = fromstring(KILLER._repr_svg_()).findall("{*}text")
    places = [[(float(text.get(axis)) - 6) // 36 for axis in "yx"] for text in texts]
    found = [(9 * row + column, t.text) for (row, column), t in zip(places, texts, strict=True)]
    sums = [(cage.cells[0], str(cage.sum)) for cage in KILLER.cages]
    assert found == sums + [(cell, d) for cell, d in enumerate(KILLER.givens) if d != "0"]


def crossings(outlines, x, y):
    """How often a ray going right from the point crosses the outlines."""
    sides = (side for outline in outlines for side in pairwise(outline))
    return sum(x1 > x and min(y1, y2) < y < max(y1, y2) for (x1, y1), (_, y2) in sides)


RING = "aaabbbccc aXabbbccc aaabbbccc " + "dddeeefff " * 3 + "ggghhhiii " * 3


@pytest.mark.parametrize(
    "puzzle",
    [
        KILLER,
        killer(RING, CLASSIC_SOLUTION),
        *(random_puzzle(n, True, corners=n % 2) for n in range(6)),
    ],
)
def test_an_outline_holds_just_its_cage_and_keeps_off_the_grid_lines(puzzle):
    for cage in puzzle.cages:
        outlines = [stroke.points for stroke in strokes([cage]) if stroke.dash]
        inside = [c for c in CELLS if crossings(outlines, c % 9 + 0.5, c // 9 + 0.5) % 2]
        assert tuple(inside) == cage.cells
        for start, end in outlines:
            along = start[0] if start[0] == end[0] else start[1]
            assert abs(along - round(along)) == pytest.approx(INSET)
