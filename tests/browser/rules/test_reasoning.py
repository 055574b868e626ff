"""Hints, candidates, sums and clashes, against the solution and against brute force."""

from itertools import combinations, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.puzzle.geometry import CELLS, DIGITS, HOUSES
from tests.browser.driver import BARE_KILLER, CELL, CLASSIC, KILLER, game_object

samples = st.sampled_from([CLASSIC, KILLER, BARE_KILLER])
some_cells = st.sets(st.sampled_from(CELLS), max_size=70)

NO_CLUES = {"givens": "0" * 81, "cages": []}
HINT = """([dealt, digits, selected]) => {
  const game = gameFrom({ id: "id", dealt, replay: false });
  return hintCell(play(game, copyOf(digits, [])), selected ?? undefined);
}"""


def board(sample, filled=()):
    puzzle, solution = sample
    return [int(solution[cell] if cell in filled else puzzle.givens[cell]) for cell in CELLS]


def hint(rules, sample, digits, selected=None, **fields):
    return rules(HINT, [game_object(sample, **fields), "".join(map(str, digits)), selected])


def test_hint_prefers_the_last_cell_of_a_house_or_cage_to_the_order(rules):
    assert hint(rules, BARE_KILLER, board(BARE_KILLER, HOUSES[8][1:]), order=[0]) == 72
    assert hint(rules, BARE_KILLER, board(BARE_KILLER, [0]), order=[40]) == 1


def test_hint_finds_a_hidden_single_on_the_board_as_it_stands(rules):
    fives = [cell for cell in CELLS if BARE_KILLER[1][cell] == "5"]
    digits = board(BARE_KILLER, fives[:-1])
    assert hint(rules, BARE_KILLER, digits, puzzle=NO_CLUES, order=[0]) == fives[-1]


def test_hint_ignores_wrong_digits_and_otherwise_follows_the_order(rules):
    digits = [*range(1, 9), *[0] * 73]
    assert hint(rules, BARE_KILLER, digits, puzzle=NO_CLUES, order=[40, 8]) == 40
    assert hint(rules, BARE_KILLER, digits, selected=0) == 0


@given(sample=samples, filled=some_cells)
def test_candidates_keep_the_answer_and_drop_what_peers_hold(rules, sample, filled):
    digits = board(sample, filled)
    masks = rules(
        "([p, digits]) => candidates(p, digits, {})", [game_object(sample)["puzzle"], digits]
    )
    for group in [*HOUSES, *(cage.cells for cage in sample[0].cages)]:
        for cell in (cell for cell in group if not digits[cell]):
            assert masks[cell] >> int(sample[1][cell]) - 1 & 1
            assert not any(masks[cell] >> digits[peer] - 1 & 1 for peer in group if digits[peer])


@given(filled=some_cells, cage=st.sampled_from(BARE_KILLER[0].cages))
def test_a_combination_fits_when_it_can_be_laid_out(rules, filled, cage):
    digits = board(BARE_KILLER, filled)

    def allows(cell, digit):
        seen = {digits[peer] for house in HOUSES if cell in house for peer in house}
        return digit == digits[cell] or not (digits[cell] or digit in seen)

    expected = [
        [list(chosen), any(all(map(allows, cage.cells, order)) for order in permutations(chosen))]
        for chosen in combinations(DIGITS, len(cage.cells))
        if sum(chosen) == cage.sum
    ]
    script = "(args) => combinations(...args).map(({mask, fits}) => [digitsOf(mask), fits])"
    assert rules(script, [game_object(BARE_KILLER)["puzzle"], digits, cage]) == expected


def sum_range(rules, sample, cells, filled=()):
    arguments = [game_object(sample)["puzzle"], board(sample, filled), list(cells)]
    return rules("(args) => sumRange(...args)", arguments)


@given(sample=samples, filled=some_cells, cells=some_cells.filter(bool))
def test_the_true_sum_is_within_the_range(rules, sample, filled, cells):
    least, most = sum_range(rules, sample, cells, filled)
    assert least <= sum(int(sample[1][cell]) for cell in cells) <= most


def test_whole_cages_and_houses_have_an_exact_sum(rules):
    first, second = BARE_KILLER[0].cages[:2]
    both = first.sum + second.sum
    assert sum_range(rules, BARE_KILLER, first.cells + second.cells) == [both, both]
    assert sum_range(rules, BARE_KILLER, HOUSES[0] + HOUSES[1]) == [90, 90]
    assert sum_range(rules, BARE_KILLER, HOUSES[4][1:]) == [36, 44]


@pytest.mark.parametrize(
    ("written", "rules_broken"),
    [
        ({"A2": 5, "A3": 9, "B1": 3}, []),
        ({"A2": 5, "A3": 9, "B1": 2}, [["sum", 17]]),
        ({"A2": 8, "A3": 9}, [["over", 18]]),
        ({"A6": 2, "B7": 6, "A8": 2}, [["repeat", 2], ["repeat", 2]]),
        ({"A4": 2, "A5": 7, "B4": 7}, [["repeat", 7], ["repeat", 7]]),
    ],
)
def test_clashes(rules, written, rules_broken):
    digits = board(KILLER)
    for name, digit in written.items():
        digits[CELL[name]] = digit
    script = "(args) => clashes(...args).map(({rule, value}) => [rule, value])"
    assert rules(script, [game_object(KILLER)["puzzle"], digits]) == rules_broken


NEAR = [CELL[name] for name in ["A1", "A2", "A5", "B1", "B4", "C7", "D2", "E5", "J9"]]


@given(
    filled=st.sets(st.sampled_from(CELLS), max_size=30),
    cells=st.lists(st.sampled_from(NEAR), min_size=2, max_size=4, unique=True),
    total=st.integers(2, 36),
)
def test_an_own_cage_repeats_a_digit_only_where_cells_do_not_see_each_other(
    rules, filled, cells, total
):
    digits = board(BARE_KILLER, filled)
    groups = [*HOUSES, *(cage.cells for cage in BARE_KILLER[0].cages)]
    peers = {cell: {o for g in groups if cell in g for o in g} - {cell} for cell in cells}

    def allows(cell, digit):
        seen = {digits[peer] for peer in peers[cell]}
        return digit == digits[cell] or not (digits[cell] or digit in seen)

    expected = {}
    for filling in (each for each in product(DIGITS, repeat=len(cells)) if sum(each) == total):
        pairs = combinations(zip(cells, filling, strict=True), 2)
        if not any(one[1] == other[1] and one[0] in peers[other[0]] for one, other in pairs):
            text = "".join(map(str, sorted(filling)))
            expected[text] = expected.get(text) or all(map(allows, cells, filling))
    script = "(args) => ownCombinations(...args, 99).map(({text, fits}) => [text, fits])"
    found = rules(script, [game_object(BARE_KILLER)["puzzle"], digits, cells, total])
    assert found == sorted(map(list, expected.items()), key=lambda each: (not each[1], each[0]))
