"""The weak links that run through sums: what a candidate rules out in a small cage or innie."""

from ninefold.search.forecast.regions import REACH, REGIONS, use_sum
from ninefold.search.forecast.state import HARD, State
from ninefold.search.killer.board import FIRST_SUM
from ninefold.search.native.bits import count, members, only
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import Bits

_LARGEST_CAGE, _MOST_LEFT = 4, 3


@compiled
def link_through_sums(state: State) -> None:
    """Fills `state.by_sum`, and leaves the board as it was."""
    board = state.board
    for cell in range(81):
        state.saved[cell] = board.candidates[cell]
        for digit in members(board.candidates[cell]):
            for other in range(9):
                state.by_sum[81 * cell + 9 * digit + other] = 0
    for rule in range(FIRST_SUM, board.rule_count):
        _link_within(state, board.sums[rule].cells & state.empty, _LARGEST_CAGE)
    for number in range(REACH[HARD]):
        inside, outside = REGIONS[number] & state.empty, ~REGIONS[number] & state.empty
        crossing = inside & outside
        for rule in range(FIRST_SUM, board.rule_count):
            cage = board.sums[rule].cells
            if cage & inside and cage & outside:
                crossing |= cage
        _link_within(state, crossing & inside, _MOST_LEFT)
        _link_within(state, crossing & outside, _MOST_LEFT)
    board.stale_rules = 0


@compiled
def _link_within(state: State, cells: Bits, most: int) -> None:
    if not 1 < count(cells) <= most:
        return
    candidates = state.board.candidates
    for cell in members(cells):
        for digit in members(state.saved[cell]):
            candidates[cell] = 1 << digit
            for peer in members(cells & state.board.peers[cell]):
                candidates[peer] &= ~(1 << digit)
            use_sum(state, cells, 0)
            for each in members(cells):
                for lost in members(state.saved[each] & ~candidates[each]):
                    state.by_sum[81 * cell + 9 * digit + lost] |= only(each)
            for each in range(81):
                candidates[each] = state.saved[each]
