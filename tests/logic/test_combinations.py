from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from ninefold.logic.bits import BIT, DIGITS_IN, members
from ninefold.logic.combinations import fit, fit_loosely, making

CANDIDATES = st.lists(st.integers(1, 511), min_size=1, max_size=4).map(tuple)


def used(fillings, size):
    return tuple(sum({BIT[filling[n]] for filling in fillings}) for n in range(size))


@given(CANDIDATES, st.integers(-3, 3))
def test_fit_matches_trying_every_filling(candidates, offset):
    size = len(candidates)
    total = 5 * size + offset
    fillings = [
        filling
        for filling in product(*(DIGITS_IN[held] for held in candidates))
        if sum(filling) == total and len(set(filling)) == size
    ]
    kept, fitting = fit(candidates, making(total, size))
    assert kept == used(fillings, size)
    assert {DIGITS_IN[digits] for digits in members(fitting)} == {
        tuple(sorted(f)) for f in fillings
    }


@given(CANDIDATES, st.integers(-4, 4), st.data())
def test_fit_loosely_matches_trying_every_filling(candidates, offset, data):
    size = len(candidates)
    plus = data.draw(st.integers(1, size))
    seeing = [pair for pair in combinations(range(size), 2) if data.draw(st.booleans())]
    sees = tuple(sum(1 << sum(pair) - n for pair in seeing if n in pair) for n in range(size))
    total = 5 * (2 * plus - size) + offset
    fillings = [
        filling
        for filling in product(*(DIGITS_IN[held] for held in candidates))
        if sum(filling[:plus]) - sum(filling[plus:]) == total
        and all(filling[a] != filling[b] for a, b in seeing)
    ]
    assert fit_loosely(candidates, sees, size - plus, total) == used(fillings, size)
