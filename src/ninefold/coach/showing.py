"""A step as the browser shows it: its sentences and its drawings together."""

from typing_extensions import TypedDict

from ninefold.coach import drawing
from ninefold.coach.drawing.shapes import Drawing
from ninefold.coach.drawing.sums import Arithmetic, arithmetic
from ninefold.coach.wording import describe
from ninefold.logic.ladder import level_of
from ninefold.logic.position import Position
from ninefold.logic.step import Candidate, Step
from ninefold.puzzle import Level
from ninefold.puzzle.geometry import Notation
from ninefold.words import Language


class Sentences(TypedDict):
    """`links` has one for each link of the drawing's chain."""

    look: str
    why: str
    links: tuple[str, ...]
    result: str


class Pictured(TypedDict):
    technique: str
    level: Level
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]
    where: Drawing
    drawing: Drawing
    arithmetic: Arithmetic | None


class Shown(Pictured):
    sentences: Sentences


def sentences(step: Step, position: Position, language: Language, notation: Notation) -> Sentences:
    look, why, links, result = describe(step, position, language, notation)
    return {"look": look, "why": why, "links": links, "result": result}


def pictured(step: Step, position: Position) -> Pictured:
    return {
        "technique": step.technique,
        "level": level_of(step),
        "place": step.place,
        "remove": step.remove,
        "where": drawing.where_to_look(step, position),
        "drawing": drawing.reasoning(step, position),
        "arithmetic": arithmetic(step, position),
    }


def shown(step: Step, position: Position, language: Language, notation: Notation) -> Shown:
    return {**pictured(step, position), "sentences": sentences(step, position, language, notation)}
