"""A step in sentences that name its cells, digits and sums."""

from typing import NamedTuple

from ninefold.coach.wording import chains, patterns, sums
from ninefold.coach.wording.names import Names, phrase
from ninefold.logic.position import Position
from ninefold.logic.step import Step
from ninefold.puzzle.geometry import Notation
from ninefold.words import Language, Message


class Wording(NamedTuple):
    """Where to look; why; a line for each link of a chain or net; and what follows."""

    look: str
    why: str
    links: tuple[str, ...]
    result: str

    @property
    def text(self) -> str:
        return " ".join(part for part in (self.why, *self.links, self.result) if part)


def describe(
    step: Step, position: Position, language: Language = "en", notation: Notation = "a1"
) -> Wording:
    """Word a step that has not yet been applied to `position`."""
    names = Names(notation)

    def sentences(*messages: Message) -> str:
        texts = [message.say(language) for message in messages]
        return " ".join(text if _starts_with_cell(text) else _capital(text) for text in texts)

    result = [names.removal(step.remove, position.candidates)] if step.remove else []
    if step.links:
        why, result = chains.opening(step, names), [*chains.closing(step, names), *result]
    elif step.sum:
        why = sums.reason(step, step.sum, position, names)
    else:
        why = patterns.reason(step, position, names)
    links = tuple(sentences(line) for line in chains.lines(step, position, names))
    return Wording(sentences(_look(step, names)), sentences(*why), links, sentences(*result))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _starts_with_cell(text: str) -> bool:
    return text[1].isdigit()


def _look(step: Step, names: Names) -> Message:
    """A nudge that names the place and not the answer."""
    if step.sum:
        return sums.look(step.sum, names)
    if step.links:
        return phrase("look_chain", cell=names.cell(step.links[0].cells[0]))
    if len(step.houses) > 1 and len(step.digits) == 1:
        return phrase("look_digit", digit=step.digits[0])
    if houses := step.houses or step.cover:
        return phrase("look_house", where=names.in_house(houses[0]))
    cells = step.groups[0] if step.technique == "bug" else step.cells
    return phrase("look_cells", **names.counted(cells))
