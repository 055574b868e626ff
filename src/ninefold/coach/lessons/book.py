"""Every example as one file for the browser, which keeps it for reading offline."""

import json
from functools import cache
from typing import Any, get_args

from ninefold.coach.lessons import examples
from ninefold.coach.lessons.examples import Example
from ninefold.coach.showing import pictured, sentences
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.puzzle.geometry import Notation
from ninefold.words import Language


def book(language: Language) -> bytes:
    """The ladder, and the examples of each topic with their sentences in both notations."""
    topics: dict[str, list[dict[str, Any]]] = {}
    for example, step in _steps():
        topics.setdefault(example.topic, []).append(_entry(example, step, language))
    ladder = [{"name": t.name, "level": t.level, "needs": t.needs} for t in LADDER]
    content = {"ladder": ladder, "examples": topics}
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def _steps() -> list[tuple[Example, Step]]:
    return [(example, example.step()) for example in examples.load()]


def _entry(example: Example, step: Step, language: Language) -> dict[str, Any]:
    puzzle, position = example.graded.puzzle, example.position()
    return {
        "puzzle": {"givens": puzzle.givens, "cages": puzzle.cages},
        "solution": list(map(int, example.graded.solution)),
        "digits": position.digits,
        # A beginner's technique is practised as it is played, without notes.
        "notes": position.candidates if step.remove or any(example.struck) else None,
        "answers": {cell: digits for cell, digits in enumerate(example.answers) if digits},
        "step": pictured(step, position),
        "sentences": {
            notation: sentences(step, position, language, notation)
            for notation in get_args(Notation)
        },
    }
