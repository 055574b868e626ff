"""What a cage's combinations give at each level."""

from ninefold.search.forecast.houses import HOUSE_CELLS
from ninefold.search.forecast.state import (
    EASY,
    EXPERT,
    MEDIUM,
    State,
    place,
    seeing_all,
    total_of,
)
from ninefold.search.killer.board import ALL_DIGITS, FIRST_SUM, narrow, strike
from ninefold.search.killer.combinations import combinations_of, narrow_to
from ninefold.search.native.bits import count, holders, lowest, members, union, where_empty
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import Bits, Lanes

_SMALL = 3


@compiled
def use_cage(state: State, cage: Bits, rank: int) -> None:
    board, cells = state.board, cage & state.empty
    if count(cells) <= 1:
        if cells:
            place(state, lowest(cells))
        return
    used = 0
    for cell in members(cage & ~cells):
        used |= board.candidates[cell]
    combinations = combinations_of(count(cells), total_of(state, cells))
    combinations &= where_empty(combinations & used)
    if rank == EASY or (rank == MEDIUM and count(cells) > _SMALL):
        _use_sum_alone(state, cells, combinations, rank)
        return
    if rank >= EXPERT:
        combinations = _with_confined_digits(state, cells, combinations)
        combinations = _without_clashes(state, cells, combinations)
    board.unsolved.size = 0
    for cell in members(cells):
        board.unsolved.terms[board.unsolved.size].cell = cell
        board.unsolved.size += 1
    narrow_to(board, combinations)


@compiled
def _use_sum_alone(state: State, cells: Bits, combinations: Lanes, rank: int) -> None:
    board, in_any = state.board, union(combinations)
    is_forced = count(in_any) == count(cells)
    if is_forced:
        for cell in members(cells):
            narrow(board, cell, board.candidates[cell] & in_any)
            if count(board.candidates[cell]) == 1:
                place(state, cell)
    for digit in members(ALL_DIGITS & ~union(~combinations & ~where_empty(combinations))):
        places = holders(board.candidates, 1 << digit) & cells
        if is_forced and count(places) == 1:
            place(state, lowest(places))
        elif rank > EASY:
            strike(board, seeing_all(state, places), 1 << digit)


@compiled
def _with_confined_digits(state: State, cells: Bits, combinations: Lanes) -> Lanes:
    for digit in range(9):
        places = holders(state.board.candidates, 1 << digit)
        for house in range(27):
            inside = places & HOUSE_CELLS[house]
            if not inside & ~cells:
                strike(state.board, cells & ~inside, 1 << digit)
                combinations &= ~where_empty(combinations & 1 << digit)
    return combinations


@compiled
def _without_clashes(state: State, cells: Bits, combinations: Lanes) -> Lanes:
    """Those that leave something for each cell, and each cage of two, that sees all the cells."""
    board, seen = state.board, seeing_all(state, cells)
    for cell in members(seen):
        combinations &= ~where_empty(~combinations & board.candidates[cell])
    for rule in range(FIRST_SUM, board.rule_count):
        rival = board.sums[rule].cells & state.empty
        if count(rival) == 2 and not rival & ~seen:
            total, clashing = total_of(state, rival), combinations
            for digit in members(board.candidates[lowest(rival)]):
                if 1 < total - digit <= 10:
                    clashing &= ~where_empty(combinations & (1 << digit | 1 << total - digit - 2))
            combinations &= ~clashing
    return combinations
