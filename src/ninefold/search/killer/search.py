"""Depth-first search that guesses first in the cells whose rules have failed the most."""

from typing import Annotated

from ninefold.puzzle.geometry import HOUSES
from ninefold.search.killer.board import ALL_DIGITS, FIRST_SUM, Board, narrow, strike
from ninefold.search.killer.rules import set_up_rules
from ninefold.search.killer.sums import apply_sum
from ninefold.search.native.bits import CellMasks, lowest, only
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import U8, U16
from ninefold.search.native.memory import table
from ninefold.search.native.protocol import PAUSED, ZERO, Found, Text

_SOLVED = -1
_WHOLE = 2520
"""Every size up to nine divides it, so shares of it are exact."""
_SHARE = table(U16, (_WHOLE // size if size else 0 for size in range(10)))
_URGENCY = table(U16, (_WHOLE // m.bit_count() if m & m - 1 else 0 for m in range(ALL_DIGITS + 1)))
_HOUSE_CELLS = table(U8, (cell for house in HOUSES for cell in house))


class Guess:
    """The candidates as they were before a cell was given its lowest."""

    candidates: CellMasks
    cell: int


class Search:
    board: Board
    blame: Annotated[list[int], 81]
    stack: Annotated[list[Guess], 81]
    depth: int
    guesses: int
    solutions: int


@compiled
def _apply_house(board: Board, house: int) -> bool:
    """Places the hidden singles."""
    once = twice = solved = 0
    for n in range(9):
        mask = board.candidates[_HOUSE_CELLS[9 * house + n]]
        twice |= once & mask
        once |= mask
        solved |= 0 if mask & mask - 1 else mask
    hidden = once & ~twice & ~solved
    if hidden:
        for n in range(9):
            cell = _HOUSE_CELLS[9 * house + n]
            mask = board.candidates[cell] & hidden
            if mask:
                if mask & mask - 1:
                    return False
                narrow(board, cell, mask)
    return once == ALL_DIGITS


@compiled
def _clear_peers(board: Board) -> bool:
    while board.new_singles:
        cell = lowest(board.new_singles)
        board.new_singles &= board.new_singles - 1
        if not strike(board, board.peers[cell], board.candidates[cell]):
            return False
    return True


@compiled
def _blame(state: Search, rule: int) -> None:
    if rule < FIRST_SUM:
        for n in range(9):
            state.blame[_HOUSE_CELLS[9 * rule + n]] += _SHARE[9]
    else:
        failed = state.board.sums[rule]
        for n in range(failed.size):
            state.blame[failed.terms[n].cell] += _SHARE[failed.size]


@compiled
def _settle(state: Search) -> bool:
    """Applies the stale rules, in rotation, until none is left. False if the board is broken."""
    board, rule = state.board, 0
    while _clear_peers(board):
        if not board.stale_rules:
            return True
        later = board.stale_rules & ~(only(rule) - 1)
        rule = lowest(later if later else board.stale_rules)
        if not (
            _apply_house(board, rule) if rule < FIRST_SUM else apply_sum(board, board.sums[rule])
        ):
            _blame(state, rule)
            return False
        board.stale_rules &= ~only(rule)
    return False


@compiled
def _start(state: Search, puzzle: Text) -> None:
    board = state.board
    set_up_rules(board, puzzle)
    for cell in range(81):
        state.blame[cell] = 1
        board.candidates[cell] = ALL_DIGITS
        if puzzle[cell] != ZERO:
            narrow(board, cell, 1 << puzzle[cell] - ZERO - 1)
    # Until rules have failed, cells in many short sums are the best to guess.
    for rule in range(FIRST_SUM, board.rule_count):
        _blame(state, rule)
        board.stale_rules |= only(rule)


@compiled
def _best_cell(state: Search) -> int:
    best, best_score = _SOLVED, 0
    for cell in range(81):
        score = state.blame[cell] * _URGENCY[state.board.candidates[cell]]
        if score > best_score:
            best, best_score = cell, score
    return best


@compiled
def _guess(state: Search, cell: int) -> None:
    guess, mask = state.stack[state.depth], state.board.candidates[cell]
    guess.candidates, guess.cell = state.board.candidates, cell
    state.depth += 1
    state.guesses += 1
    narrow(state.board, cell, mask & -mask)


@compiled
def _take_back(state: Search) -> None:
    """Undoes the last guess, and rules its digit out."""
    state.depth -= 1
    board, guess = state.board, state.stack[state.depth]
    board.candidates = guess.candidates
    board.stale_rules = board.new_singles = 0
    mask = board.candidates[guess.cell]
    narrow(board, guess.cell, mask & mask - 1)


def advance(state: Search, puzzle: Text, found: Found, limit: int) -> int:
    if state.guesses == 0:
        _start(state, puzzle)
    while state.guesses <= limit:
        if _settle(state):
            best = _best_cell(state)
            if best != _SOLVED:
                _guess(state, best)
                continue
            for cell in range(81):
                found[81 * state.solutions + cell] = ZERO + 1 + lowest(state.board.candidates[cell])
            state.solutions += 1
        if state.depth == 0 or state.solutions == 2:
            return state.solutions
        _take_back(state)
    return PAUSED
