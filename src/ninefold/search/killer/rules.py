"""Sets up a puzzle's rules: its houses, its cages, and the sums that the rule of 45 adds."""

from ninefold.puzzle.geometry import CELLS, COLUMNS, HOUSES, HOUSES_OF, ROWS
from ninefold.search.killer.board import FIRST_SUM, MOST_RULES, Board, Sum
from ninefold.search.native.bits import count, lowest, members, only
from ninefold.search.native.compiler import compiled
from ninefold.search.native.layouts import U8, Bits
from ninefold.search.native.memory import table
from ninefold.search.native.protocol import Text

_LONGEST_EQUATION = 6
"""Longer ones cost more time than they save, unless their cells all see each other."""

_HOUSE_CELLS = [sum(1 << cell for cell in house) for house in HOUSES]
_RUNS = [
    sum(_HOUSE_CELLS[house] for house in lines[start : start + length])
    for length in range(2, 9)
    for lines in (ROWS, COLUMNS)
    for start in range(10 - length)
]
_REGION_COUNT = len(_HOUSE_CELLS + _RUNS)
_REGIONS = table(Bits, _HOUSE_CELLS + _RUNS)
"""Each house, then each run of rows or columns."""
_HOUSES_OF = table(U8, (house for cell in CELLS for house in HOUSES_OF[cell]))


@compiled
def _largest_group(board: Board, cells: Bits) -> Bits:
    """As many of `cells` as can easily be found that all see each other."""
    group = only(lowest(cells))
    for cell in members(cells):
        for n in range(3):
            shared = cells & _REGIONS[_HOUSES_OF[3 * cell + n]]
            if count(shared) > count(group):
                group = shared
    for cell in members(cells & ~group):
        if not group & ~board.peers[cell]:
            group |= only(cell)
    return group


@compiled
def _add_terms(board: Board, rule: Sum, cells: Bits, flipped: int) -> None:
    while cells:
        group, first = _largest_group(board, cells), rule.size
        for cell in members(group):
            term = rule.terms[rule.size]
            term.cell, term.flipped, term.group = cell, flipped, first
            rule.size += 1
        cells &= ~group


@compiled
def write_sum(board: Board, rule: Sum, added: Bits, subtracted: Bits, total: int) -> None:
    rule.cells, rule.total, rule.size = added | subtracted, total + 10 * count(subtracted), 0
    _add_terms(board, rule, added, 0)
    _add_terms(board, rule, subtracted, 1)


@compiled
def _add_sum(board: Board, added: Bits, subtracted: Bits, total: int) -> None:
    rule = board.sums[board.rule_count]
    write_sum(board, rule, added, subtracted, total)
    for cell in members(rule.cells):
        board.rules_of[cell] |= only(board.rule_count)
    board.rule_count += 1


@compiled
def _all_differ(board: Board, cells: Bits) -> bool:
    for cell in members(cells):  # noqa: SIM110
        if cells & ~board.peers[cell] & ~only(cell):
            return False
    return True


@compiled
def _add_equation(board: Board, innies: Bits, outies: Bits, total: int) -> None:
    """Innies minus outies make `total`. Adds that as a rule if it is new and worth having."""
    cells = innies | outies
    if board.rule_count == MOST_RULES or (not cells and total == 0):
        return
    if count(cells) > _LONGEST_EQUATION and (
        count(cells) > 8 or (bool(innies) and bool(outies)) or not _all_differ(board, cells)
    ):
        return
    # The rest of the grid gives the same equation, with the sides swapped.
    if cells and outies & only(lowest(cells)):
        innies, outies, total = outies, innies, -total
    for rule in range(FIRST_SUM, board.rule_count):
        known = board.sums[rule]
        if not known.cells ^ cells and known.total == total + 10 * count(outies):
            return
    _add_sum(board, innies, outies, total)


@compiled
def _apply_rule_of_45(board: Board, region: Bits, cages_end: int) -> None:
    """Takes away the cages wholly inside a region, then those mostly inside, then the others."""
    total = 5 * count(region)
    inside = mostly = partly = 0
    inside_sum = mostly_sum = partly_sum = 0
    for rule in range(FIRST_SUM, cages_end):
        cage = board.sums[rule]
        shared = count(cage.cells & region)
        if shared == cage.size:
            inside, inside_sum = inside | cage.cells, inside_sum + cage.total
        if 2 * shared > cage.size:
            mostly, mostly_sum = mostly | cage.cells, mostly_sum + cage.total
        if shared > 0:
            partly, partly_sum = partly | cage.cells, partly_sum + cage.total
    _add_equation(board, region & ~inside, inside & ~region, total - inside_sum)
    _add_equation(board, region & ~mostly, mostly & ~region, total - mostly_sum)
    _add_equation(board, region & ~partly, partly & ~region, total - partly_sum)


@compiled
def _join(board: Board, cells: Bits) -> None:
    for cell in members(cells):
        board.peers[cell] |= cells & ~only(cell)


@compiled
def set_up_cages(board: Board, puzzle: Text) -> None:
    """The houses and the cages."""
    for house in range(FIRST_SUM):
        _join(board, _REGIONS[house])
        for cell in members(_REGIONS[house]):
            board.rules_of[cell] |= only(house)
    board.rule_count = FIRST_SUM
    at = 81
    while puzzle[at]:
        size, cells = puzzle[at], 0
        for n in range(size):
            cells |= only(puzzle[at + 2 + n])
        _join(board, cells)
        _add_sum(board, cells, 0, puzzle[at + 1])
        at += 2 + size


@compiled
def set_up_rules(board: Board, puzzle: Text) -> None:
    set_up_cages(board, puzzle)
    cages_end = board.rule_count
    for region in range(_REGION_COUNT):
        _apply_rule_of_45(board, _REGIONS[region], cages_end)
