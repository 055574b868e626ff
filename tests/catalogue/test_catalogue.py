from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from random import Random

import pytest

from conformance.checks import check_dealt
from ninefold import catalogue
from ninefold.catalogue import shelf
from ninefold.puzzle import Level, Puzzle, Variant

every_kind = pytest.mark.parametrize(
    ("variant", "level"), [(variant, level) for variant in Variant for level in Level]
)


@every_kind
def test_each_kind_has_500_different_puzzles(variant, level):
    puzzles = catalogue.puzzles(variant, level)
    assert len({graded.solution for graded in puzzles}) >= 500
    assert {(graded.puzzle.variant, graded.level) for graded in puzzles} == {(variant, level)}


@every_kind
def test_a_sample_keeps_every_promise(variant, level):
    for seed in range(2):
        assert check_dealt(catalogue.deal(variant, level, rng=Random(seed)).graded) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"level": Level.MEDIUM}, "not solved at medium"),
        ({"level": Level.EXPERT}, "solved below expert"),
        ({"puzzle": Puzzle()}, "CP-SAT does not find exactly this solution"),
        ({"order": ()}, "the order is not that of the empty cells"),
    ],
)
def test_the_check_notices_a_broken_promise(change, fault):
    hard = catalogue.puzzles(Variant.CLASSIC, Level.HARD)[0]
    assert fault in check_dealt(replace(hard, **change))


def test_dealing_avoids_recent_puzzles_while_it_can():
    count = len(catalogue.puzzles(Variant.KILLER, Level.EASY))
    for seed in range(5):
        assert catalogue.deal(Variant.KILLER, Level.EASY, range(1, count), Random(seed)).number == 0
    assert catalogue.deal(Variant.KILLER, Level.EASY, range(count)).number in range(count)


@pytest.mark.parametrize("variant", Variant)
def test_one_puzzle_is_dealt_in_several_looks(variant):
    others = range(1, len(catalogue.puzzles(variant, Level.EASY)))
    looks = {catalogue.deal(variant, Level.EASY, others, Random(n)).graded for n in range(8)}
    assert len(looks) > 3


@pytest.mark.parametrize("variant", Variant)
def test_a_line_reads_back_the_same(variant):
    graded = catalogue.deal(variant, Level.MEDIUM, rng=Random(1)).graded
    assert shelf.decode(shelf.encode(graded)) == graded


def days(variant, count):
    first = catalogue.FIRST_DAY
    return [catalogue.daily(variant, first + timedelta(day)) for day in range(count)]


@pytest.mark.parametrize(
    ("variant", "digest"), [("classic", "eaaf67f682fa405c"), ("killer", "f31e16defdf5f903")]
)
def test_ten_years_of_daily_puzzles_never_change_or_repeat(variant, digest):
    puzzles = [graded.puzzle for graded in days(Variant(variant), 3650)]
    text = repr([(puzzle.givens, [tuple(cage) for cage in puzzle.cages]) for puzzle in puzzles])
    assert sha256(text.encode()).hexdigest()[:16] == digest
    assert len(set(puzzles)) == len(puzzles)


@pytest.mark.parametrize("variant", Variant)
def test_the_daily_level_follows_the_weekday(variant):
    assert catalogue.FIRST_DAY.weekday() == 0
    assert tuple(graded.level for graded in days(variant, 770)) == catalogue.WEEK * 110


@pytest.mark.parametrize("variant", Variant)
def test_no_daily_is_an_ordinary_puzzle(variant):
    ordinary = {graded.solution for level in Level for graded in catalogue.puzzles(variant, level)}
    assert ordinary.isdisjoint(graded.solution for graded in shelf.load(f"daily-{variant}"))
