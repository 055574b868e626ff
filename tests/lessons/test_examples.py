"""The guide's examples are true and current. `python -m ninefold.coach.lessons` makes them afresh."""

import json
import re
from collections import Counter

import pytest

from ninefold.coach.lessons import choosing, examples
from ninefold.coach.lessons.book import book
from ninefold.coach.showing import shown
from ninefold.logic import graded
from ninefold.logic.bits import BIT, DIGITS_IN
from ninefold.logic.ladder import LADDER, ladder
from ninefold.logic.path import easiest
from ninefold.search import solve
from ninefold.words import LANGUAGES, messages
from tests import samples
from tests.lessons.checks import check_shown

EXAMPLES = examples.load()
NAMES = [technique.name for technique in LADDER]


def test_every_technique_has_a_lesson_an_example_and_positions_to_practise_on():
    assert set(messages("en", "lessons")) == {name + end for name in NAMES for end in ("", "_spot")}
    puzzles = Counter(topic for topic, _ in {(e.topic, e.graded.solution) for e in EXAMPLES})
    assert [puzzles[name] for name in NAMES] == [choosing.PER_LESSON] * len(NAMES)


@pytest.mark.parametrize("topic", sorted({example.topic for example in EXAMPLES}))
def test_examples_agree_with_the_solution_and_the_engine(topic):
    for example in (example for example in EXAMPLES if example.topic == topic):
        puzzle, solution = example.graded.puzzle, example.graded.solution
        step, position = example.step(), example.position()
        assert solve(puzzle)[:2] == (1, solution)
        for cell, right in enumerate(map(int, solution)):
            assert position.digits[cell] == right or position.candidates[cell] & BIT[right]
            answers = DIGITS_IN[example.answers[cell]]
            assert all((digit == right) == bool(step.place) for digit in answers)
        check_shown(shown(step, position, "en", "a1"), position, solution)
        if topic in NAMES:
            assert easiest(position, ladder(puzzle.variant, uniqueness=True)) == step
            assert choosing.answered(example) == example


def test_the_file_is_written_as_it_is_read(tmp_path):
    examples.save(EXAMPLES, tmp_path / "copy.txt")
    assert (tmp_path / "copy.txt").read_text() == examples.FILE.read_text()


def test_the_engine_finds_examples_where_the_technique_is_next():
    shortlists = choosing.Shortlists()
    shortlists.add_path(graded(samples.BARE_KILLER, samples.BARE_KILLER_SOLUTION))
    found = shortlists.best()
    assert "cage_last_cell" in {example.topic for example in found}
    assert "hidden_single" in shortlists.lacking(1)
    for example in found:
        assert easiest(example.position(), ladder(example.graded.puzzle.variant)) == example.step()


def test_the_book_words_each_example_in_the_language_and_both_notations():
    sentences = json.loads(book("el"))["examples"]["last_cell"][0]["sentences"]
    assert re.match(r"Το [A-J]\d είναι", sentences["a1"]["why"])
    assert re.match(r"Το r\dc\d είναι", sentences["r1c1"]["why"])


@pytest.mark.parametrize("topic", ["guide", "lessons"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_the_links_lists_and_tables(language, topic):
    def skeleton(text):
        marks = re.findall(r"^- |\n| \| ", text, re.MULTILINE)
        return marks, re.findall(r"\]\((.*?)\)", text), text.count("**") % 2

    for name, english in messages("en", topic).items():
        if isinstance(english, str):
            assert skeleton(messages(language, topic)[name]) == skeleton(english), name
