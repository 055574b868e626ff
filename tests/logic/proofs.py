"""Checks a chain or net as a person would: link by link, with no look at the solution."""

from functools import lru_cache
from itertools import compress

from ninefold.logic.bits import DIGITS_IN
from ninefold.puzzle.geometry import HOUSES


def check_proof(step, position):
    links = step.links
    for number, link in enumerate(links):
        assert all(earlier < number for earlier in link.after)
        if link.within != "assumption":
            assert follows(link, [links[earlier] for earlier in link.after], position), (link, step)
    roots = [link for link in links if link.within == "assumption"]
    if links[-1].dead_end:
        assert step.remove == tuple((root.cells[0], root.digit) for root in roots)
    elif step.technique == "forcing_chain" or step.form == "denial":
        check_cases(step, position, roots)
    else:
        ends = links[0]._replace(holds=True), links[-1]
        assert (links[0].holds, links[-1].holds) == (False, True)
        assert all(rules_out(end, *removed, position) for removed in step.remove for end in ends)


def check_cases(step, position, roots):
    """The cases leave out no possibility, and each ends by denying the candidate."""
    cases = {(root.cells[0], root.digit) for root in roots}
    if step.form == "denial":
        assert cases == set(step.remove)
    else:
        digit = step.digits[0] if step.digits else 0
        assert cases == set(options(position, step.cells, (step.houses or [None])[0], digit))
    followed = {earlier for link in step.links for earlier in link.after}
    ends = [link for number, link in enumerate(step.links) if number not in followed]
    assert {((end.cells[0], end.digit), end.holds) for end in ends} == {(step.remove[0], False)}


def options(position, cells, house, digit):
    if house is None:
        return [(cell, d) for cell in cells for d in DIGITS_IN[position.candidates[cell]]]
    return [(cell, digit) for cell in HOUSES[house] if position.places[digit] >> cell & 1]


def rules_out(link, cell, digit, position):
    if not link.holds:
        return cell in link.cells and digit == link.digit
    if digit != link.digit:
        return link.cells == (cell,)
    return all(position.sees[cell] >> other & 1 for other in link.cells)


def follows(link, known, position):
    def left(candidates):
        return [one for one in candidates if not any(rules_out(k, *one, position) for k in known)]

    claimed = [] if link.dead_end else [(cell, link.digit) for cell in link.cells]
    if link.sum:
        return not any(
            breaks(link, filling, position) for filling in fillings(link.sum, left, position)
        )
    if link.holds or link.dead_end:
        return set(left(options(position, link.cells, link.house, link.digit))) <= set(claimed)
    return not left(claimed)


def breaks(link, filling, position):
    """Whether a way of making the sum shows the link to be wrong."""
    if link.dead_end:
        return True
    cell = link.cells[0]
    if cell in filling:
        return (filling[cell] == link.digit) != link.holds
    return all(
        digit != link.digit for at, digit in filling.items() if position.sees[cell] >> at & 1
    )


def fillings(known, left, position):
    cells = known.cells + known.minus
    choices = tuple(tuple(d for _, d in left(options(position, [c], None, 0))) for c in cells)
    signs = (1,) * len(known.cells) + (-1,) * len(known.minus)
    seeing = tuple(tuple(position.sees[cell] >> other & 1 for other in cells) for cell in cells)
    for digits in _digits_making(known.total, choices, signs, seeing):
        yield dict(zip(cells, digits, strict=True))


@lru_cache(maxsize=4096)
def _digits_making(total, choices, signs, seeing):
    """Every choice is tried, but the last cell's digit is just what is missing."""
    partial = [((), 0)]
    for number, (digits, sign, sees) in enumerate(zip(choices, signs, seeing, strict=True)):
        is_last = number == len(choices) - 1
        partial = [
            ((*chosen, digit), reached + sign * digit)
            for chosen, reached in partial
            for digit in ({sign * (total - reached)} & set(digits) if is_last else digits)
            if digit not in compress(chosen, sees)
        ]
    return [chosen for chosen, _ in partial]
