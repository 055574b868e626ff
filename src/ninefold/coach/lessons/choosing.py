"""Finding clear examples: of each technique as the next step, and of a puzzle's first moves."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from ninefold.coach.drawing import reasoning
from ninefold.coach.lessons.examples import Example
from ninefold.coach.wording import describe
from ninefold.logic.bits import BIT, PEERS, bits_of
from ninefold.logic.ladder import TECHNIQUES, ladder
from ninefold.logic.path import path
from ninefold.logic.position import QUICK_EFFORT, Position
from ninefold.logic.step import Region, Step
from ninefold.puzzle import GradedPuzzle
from ninefold.puzzle.geometry import BOXES, CELLS

PER_LESSON = 4
"""One to show, and the rest to practise on."""
_SHORTLIST = 60
_MOST_INSTANCES = 12
_PLAIN_FORMS = ("", "place", "needed", "one_cell", "trap", "cell")
_CELLS_LEFT_OVER = {"two_innies": 2, "three_innies": 3, "cage_split": 2, "difference": 2}


class Shortlists:
    """For each technique, positions in which it is the next step, one from a puzzle."""

    def __init__(self) -> None:
        self._found: dict[str, list[Example]] = defaultdict(list)

    def lacking(self, enough: int = PER_LESSON) -> list[str]:
        return [name for name in TECHNIQUES if len(self._found[name]) < enough]

    def add(self, graded: GradedPuzzle, position: Position, technique: str) -> None:
        """A technique that needs no cage is clearest without any."""
        found = self._found[technique]
        is_new = all(example.graded.solution != graded.solution for example in found)
        is_wanted = is_new and len(found) < _SHORTLIST
        if is_wanted and bool(position.cages) == (TECHNIQUES[technique].needs == "cages"):
            found.append(_example(technique, technique, 0, graded, position))

    def add_path(self, graded: GradedPuzzle) -> None:
        for step, position in steps_of(graded):
            self.add(graded, position, step.technique)

    def best(self) -> list[Example]:
        lessons = (sorted(map(answered, self._found[name]), key=_effort) for name in TECHNIQUES)
        return [example for lesson in lessons for example in lesson[:PER_LESSON]]


def steps_of(graded: GradedPuzzle) -> Iterator[tuple[Step, Position]]:
    """Each step on the whole ladder, and the board that it is about to change."""
    position = Position(graded.puzzle)
    position.effort = QUICK_EFFORT
    for step in path(position, ladder(graded.puzzle.variant, uniqueness=True)):
        yield step, position


def _example(
    topic: str, technique: str, number: int, graded: GradedPuzzle, position: Position
) -> Example:
    digits = "".join(map(str, position.digits))
    unstruck = Position(graded.puzzle, digits).candidates
    struck = tuple(all_ ^ left for all_, left in zip(unstruck, position.candidates, strict=True))
    return Example(topic, technique, number, graded, digits, struck, (0,) * len(CELLS))


def answered(example: Example) -> Example:
    """Practise asks either for a digit or for a removal, though a technique may give both."""
    answers, places = [0] * len(CELLS), bool(example.step().place)
    for step in islice(TECHNIQUES[example.technique].find(example.position()), _MOST_INSTANCES):
        for cell, digit in step.place if places else step.remove:
            answers[cell] |= BIT[digit]
    return example._replace(answers=tuple(answers))


def _effort(example: Example) -> float:
    """Roughly, how much a reader has to take in, with a charge for each distraction."""
    step, position = example.step(), example.position()
    other_answers = sum(map(int.bit_count, example.answers)) - len(step.place + step.remove)
    # The length of a list of removals is no burden, and a few of them show the point better.
    wording = describe(step, position)._replace(result="")
    return (
        len(wording.text)
        + 10 * abs(len(step.remove) - 3)
        + 4 * min(other_answers, 8)
        + sum(map(int.bit_count, position.candidates)) / 8
        + 150 * (step.form not in _PLAIN_FORMS)
        + 150 * bool(step.place and any(example.struck))
        + 300 * (not _is_typical(step, position))
    )


def _is_typical(step: Step, position: Position) -> bool:
    """Whether the step shows what its lesson describes, rather than a shrunken case of it."""
    if step.technique == "hidden_single":
        return len(reasoning(step, position)["rings"]) in (2, 3)
    if step.technique == "empty_rectangle":
        return any(len(link.cells) > 1 for link in step.links)
    if not step.sum:
        return True
    source, count = step.sum.source, len(step.sum.all_cells)
    if isinstance(source, Region):
        return len(source.cages) > 1 and count == _CELLS_LEFT_OVER.get(step.technique, count)
    if step.technique == "cage_last_cell":
        return len(source.cells) > 2
    return count == len(source.cells) and len(step.combinations) <= 4


def _side(step: Step) -> str:
    return step.sum.source.side if step.sum and isinstance(step.sum.source, Region) else ""


_FIRST_MOVES: dict[str, tuple[str, Callable[[Step], bool]]] = {
    "first_forced_cage": ("forced_cage", lambda step: len(step.remove) == 2 * 7),
    "first_innie": ("rule_of_45", lambda step: _side(step) == "innies"),
    "first_outie": ("rule_of_45", lambda step: _side(step) == "outies"),
}


def first_classic(classics: Iterable[GradedPuzzle]) -> Example:
    """An untouched puzzle with a hidden single that takes some looking."""
    for graded in classics:
        position = Position(graded.puzzle)
        for number, step in enumerate(TECHNIQUES["hidden_single"].find(position)):
            if step.houses[0] in BOXES and _is_typical(step, position):
                return _example("first_classic", step.technique, number, graded, position)
    raise LookupError("No classic puzzle opens with a hidden single in a box.")


def first_moves(killers: Iterable[GradedPuzzle]) -> list[Example]:
    """A forced pair, an innie and an outie, all on one empty Killer that also has a bent cage."""
    for graded in killers:
        position = Position(graded.puzzle)
        if any(position.digits) or not _has_bent_cage(position):
            continue
        found = {
            topic: _example(topic, technique, number, graded, position)
            for topic, (technique, suits) in _FIRST_MOVES.items()
            for number, step in enumerate(TECHNIQUES[technique].find(position))
            if suits(step)
        }
        if len(found) == len(_FIRST_MOVES):
            return list(found.values())
    raise LookupError("No Killer opens with a forced pair, an innie and an outie.")


def _has_bent_cage(position: Position) -> bool:
    """One with two cells that share no house."""
    return any(
        (bits_of(cells) & ~PEERS[cell]).bit_count() > 1
        for _, cells in position.cages
        for cell in cells
    )
