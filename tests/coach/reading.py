"""Reads the English of a step about a sum as a doubting beginner would.

Each sentence is tried against the drawn candidates by brute force. A sentence that this reader does
not know is a failure, and so is a removal that no sentence gives a reason for.
"""

import re
from itertools import combinations, product

from ninefold.logic.bits import DIGITS_IN
from ninefold.puzzle.geometry import CELLS, HOUSES, cell_name
from tests.coach.ways import allowed_ways, rival_sets

CELL = {cell_name(cell): cell for cell in CELLS}
HOUSE = {
    f"{kind} {label}": 9 * number + index
    for number, kind in enumerate(("row", "column", "box"))
    for index, label in enumerate("ABCDEFGHJ" if kind == "row" else "123456789")
}
READINGS = {}


def reads(pattern):
    return lambda reading: READINGS.setdefault(pattern, reading)


def numbers(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"(?<!\w)−?\d+", text)]


def cells_in(text):
    return [CELL[name] for name in re.findall(r"[A-J]\d", text)]


def sets_in(text):
    return {frozenset(numbers(each)) for each in re.split(", | or ", text)}


class Reader:
    """`ways` are the fillings still possible, given what has been said."""

    def __init__(self, step, position, drawn):
        self.step, self.position, self.drawn = step, position, drawn
        self.cells = step.sum.all_cells
        self.with_repeats = [way for way in self.all_ways(self.cells) if self.is_right(way)]
        self.ways = [way for way in self.with_repeats if not self.repeats(way)]
        self.unrestricted = self.ways
        self.justified = set()
        self.met = set()

    def read(self, text):
        _statement, *sentences = re.split(r"(?<=\.) ", text)
        for sentence in sentences:
            [(found, reading)] = [
                (found, reading)
                for pattern, reading in READINGS.items()
                if (found := re.fullmatch(pattern + r"\.", sentence))
            ]
            assert reading(self, *found.groups()), sentence
            self.met.add(reading.__name__)
        own = {one for one in self.step.remove if one[0] in self.cells}
        assert own <= self.justified, text

    def all_ways(self, cells):
        choices = product(*(DIGITS_IN[self.drawn[cell]] for cell in cells))
        return [dict(zip(cells, digits, strict=True)) for digits in choices]

    def is_right(self, way):
        signed = (-digit if cell in self.step.sum.minus else digit for cell, digit in way.items())
        return sum(signed) == self.step.sum.total

    def repeats(self, way):
        pairs = combinations(way, 2)
        return any(way[a] == way[b] and self.position.sees[a] >> b & 1 for a, b in pairs)

    def sets(self):
        return {frozenset(way.values()) for way in self.ways}

    def rule_out(self, cells, digits):
        self.justified |= set(product(cells, digits))
        return True

    def rest(self, others):
        """Each filling of "A1 + A2 − B4", with what it comes to."""
        minus = cells_in(others.partition("−")[2])
        return [
            (way, sum(-digit if cell in minus else digit for cell, digit in way.items()))
            for way in self.all_ways(cells_in(others))
        ]

    def needs(self, cell, others, digits, totals):
        """For each supposed digit, the others' fillings with the total said, which is right."""
        for digit, total in zip(numbers(digits), numbers(totals), strict=True):
            rest = self.rest(others)
            assert all(self.is_right(way | {CELL[cell]: digit}) == (t == total) for way, t in rest)
            self.rule_out([CELL[cell]], [digit])
            yield digit, [way for way, its_total in rest if its_total == total]


@reads(
    r"(That|With their candidates, that|With their candidates and no digit repeated, that"
    r"|They see each other and cannot repeat a digit, so that) can only be (.+)"
)
def combinations_listed(reader, opening, listed):
    repeats_are_named = "repeat" in opening or reader.step.sum.is_cage
    assert repeats_are_named or reader.with_repeats == reader.ways
    return combinations_left(reader, listed)


@reads(r"Of the combinations that fit, that leaves (.+)")
def combinations_left(reader, listed):
    reader.rule_out(reader.cells, set(range(1, 10)) - set(numbers(listed)))
    return sets_in(listed) == reader.sets()


@reads(r"With their candidates(.*), ([A-J]\d .+) can only be (.+), in that order")
def fillings_listed(reader, on_repeats, cells, listed):
    assert bool(on_repeats) == (reader.with_repeats != reader.ways)
    return fillings_left(reader, listed, cells)


@reads(r"That leaves only (.+) for (.+), in that order")
def fillings_left(reader, listed, cells):
    said = {tuple(map(int, re.findall(r"\d", each))) for each in re.split(", | or ", listed)}
    for cell in reader.cells:
        reader.rule_out([cell], set(range(1, 10)) - {way[cell] for way in reader.ways})
    return said == {tuple(way[cell] for cell in cells_in(cells)) for way in reader.ways}


@reads(r"The sum always needs the (\d), and only (\w+) can take it")
def only_taker(reader, digit, cell):
    places = [at for at in reader.cells if int(digit) in DIGITS_IN[reader.drawn[at]]]
    reader.rule_out(places, set(range(1, 10)) - {int(digit)})
    return places == [CELL[cell]] and always_has(reader, digit)


@reads(r"(With no digit repeated, )?(.+) is at (least|most) (.+), which makes (\w+) at (\w+) (.+)")
def bound(reader, on_repeats, others, side, working, cell, limit_side, limit):
    rest = [(way, t) for way, t in reader.rest(others) if not (on_repeats and reader.repeats(way))]
    way, total = (min if side == "least" else max)(rest, key=lambda pair: pair[1])
    limit = numbers(limit)[0]
    beyond = [d for d in range(1, 10) if (d > limit if limit_side == "most" else d < limit)]
    assert not [way for way in reader.ways if way[CELL[cell]] in beyond]
    reader.rule_out([CELL[cell]], beyond)
    return total == numbers(working)[-1] and reader.is_right(way | {CELL[cell]: limit})


SUPPOSING = r"If (\w+) were ([^A-J]+), ([A-J].*) would have to be (.+), "


@reads(SUPPOSING + r"(?:which their candidates cannot make|and it has no such candidate)")
def cannot_make(reader, cell, digits, others, totals):
    return all(not ways for _, ways in list(reader.needs(cell, others, digits, totals)))


@reads(SUPPOSING + r"and that would repeat the .+")
def needs_it_again(reader, cell, digits, others, totals):
    for digit, ways in reader.needs(cell, others, digits, totals):
        sound = [way for way in ways if not reader.repeats(way)]
        assert sound
        assert all(reader.repeats(way | {CELL[cell]: digit}) for way in sound)
    return True


@reads(SUPPOSING + r"which they can make only by repeating a digit")
def needs_a_repeat(reader, cell, digits, others, totals):
    needs = list(reader.needs(cell, others, digits, totals))
    return all(ways and all(map(reader.repeats, ways)) for _, ways in needs)


@reads(r"(?:Each of those|Every way to make that from .+|Every combination that is left) has (.+)")
def always_has(reader, digits):
    return all(set(numbers(digits)) <= each for each in reader.sets())


@reads(r"(?:This cage takes|These cells take) (.+)")
def takes(reader, taken):
    for house, digits in re.findall(r"(\w+ \w)’s ([\d, and]+)", taken):
        inside = [cell for cell in reader.cells if cell in HOUSES[HOUSE[house]]]
        assert all(set(numbers(digits)) <= {way[cell] for cell in inside} for way in reader.ways)
    return "’s" in taken


@reads(r"(.+) sees? all the places for that (\d), and so cannot be \d")
def sees_every_place(reader, cells, digit):
    places = {cell for way in reader.ways for cell in way if way[cell] == int(digit)}
    sees = all(reader.position.sees[a] >> b & 1 for a, b in product(cells_in(cells), places))
    return sees and always_has(reader, digit)


@reads(r"In (\w+ \w), every place for (\d) is in this cage")
def confined(reader, house, digit):
    empty = [cell for cell in HOUSES[HOUSE[house]] if not reader.position.digits[cell]]
    return all(c in reader.cells for c in empty if int(digit) in DIGITS_IN[reader.drawn[c]])


@reads(r"The cage cannot hold a second (\d)")
def no_second(reader, digit):
    return reader.rule_out(set(reader.cells) - set(HOUSES[reader.step.houses[0]]), [int(digit)])


@reads(r"The cage must hold (.+)")
def must_hold(reader, digits):
    reader.ways = [way for way in reader.ways if set(numbers(digits)) <= set(way.values())]
    return tuple(numbers(digits)) == reader.step.digits


@reads(r"(.+) sees? every empty cell of this cage, and (?:is|their own makes them) (.+)")
def rival(reader, cells, listed):
    assert all(cell in reader.drawn for cell in cells_in(cells))
    return sets_in(listed) == rival_sets(cells_in(cells), reader.position)


@reads(r"With (.+) in this cage, nothing would be left for (.+)")
def clash(reader, listed, cells):
    before = reader.sets()
    clash_many(reader, cells)
    return sets_in(listed) == before - reader.sets()


@reads(r"Any combination that would leave nothing for (.+) is out")
def clash_many(reader, cells):
    theirs = rival_sets(cells_in(cells), reader.position)
    reader.ways = [way for way in reader.ways if any(not s & set(way.values()) for s in theirs)]
    return True


@reads(r"(\w+) could be (.+) only in (.+), which (?:is|are) out")
def only_in_those(reader, cell, digits, listed):
    ways = [way for way in reader.unrestricted if way[CELL[cell]] in numbers(digits)]
    reader.rule_out([CELL[cell]], numbers(digits))
    said = sets_in(listed)
    return said == {frozenset(way.values()) for way in ways} and not said & reader.sets()


@reads(r"So (.+)")
def conclusion(reader, clauses):
    ways = allowed_ways(reader.step, reader.position)
    for clause in clauses.split("; "):
        cells, verb, digits = re.fullmatch(r"(.+) (is|can only be|cannot be) (.+)", clause).groups()
        used = {way[cell] for way in ways for cell in cells_in(cells)}
        said = set(numbers(digits))
        assert not used & said if verb == "cannot be" else used <= said
    return True
