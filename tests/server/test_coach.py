from random import Random

import pytest

from ninefold import catalogue
from ninefold.coach import advice
from ninefold.coach.coaching import position_of
from ninefold.formats.native import puzzle_object
from ninefold.logic.bits import BIT
from ninefold.logic.grading import grade
from ninefold.logic.position import Position
from ninefold.puzzle import Level, Puzzle, Variant
from ninefold.server.assets import release
from tests.lessons.checks import check_shown
from tests.samples import BARE_KILLER, BARE_KILLER_SOLUTION, CLASSIC, CLASSIC_SOLUTION

KILLER = BARE_KILLER, BARE_KILLER_SOLUTION


def body(puzzle=CLASSIC, solution=CLASSIC_SOLUTION, /, **fields):
    return {"puzzle": puzzle_object(puzzle), "solution": solution, "digits": puzzle.givens} | fields


def ask(client, *sample, **fields):
    response = client.post("/api/engine/next_step", json=body(*sample, **fields))
    assert response.status_code == 200, response.text
    return response.json()


def with_digit(digits, cell, digit):
    return f"{digits[:cell]}{digit}{digits[cell + 1 :]}"


def explain_to_the_end(client, graded, digits, struck):
    """Ask and apply until the board is full. Gives the hardest level met."""
    puzzle, solution, hardest = graded.puzzle, graded.solution, Level.EASY
    while digits != solution:
        step = ask(client, puzzle, solution, digits=digits, struck=struck)["step"]
        check_shown(step, position_of(puzzle, digits, struck), solution)
        hardest = max(hardest, Level(step["level"]), key=lambda level: level.rank)
        for cell, digit in step["place"]:
            digits = with_digit(digits, cell, digit)
        for cell, digit in step["remove"]:
            struck[cell] |= BIT[digit]
    return hardest


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", Variant)
def test_explain_and_apply_solve_every_kind_within_its_level(client, variant, level):
    rng = Random(f"{variant} {level}")
    graded = catalogue.deal(variant, level, rng=rng).graded
    assert explain_to_the_end(client, graded, graded.puzzle.givens, [0] * 81) == level

    played = rng.sample(graded.order, len(graded.order) // 2)
    digits = "".join(
        graded.solution[c] if c in played else graded.puzzle.givens[c] for c in range(81)
    )
    struck = [rng.getrandbits(9) & rng.getrandbits(9) & ~BIT[int(d)] for d in graded.solution]
    assert explain_to_the_end(client, graded, digits, struck).rank <= level.rank


def test_a_wrong_digit_comes_before_a_lost_note_and_both_before_a_step(client):
    struck = [0, BIT[6]] + [0] * 79
    wrong = with_digit(CLASSIC.givens, 2, 5)
    assert ask(client, digits=wrong, struck=struck) == {
        "slip": {"kind": "wrong_digit", "cells": [2]},
        "step": None,
    }
    assert ask(client, struck=struck)["slip"] == {"kind": "lost_note", "cells": [1]}


def test_notes_that_were_never_written_remove_nothing(client):
    wrong_notes = [BIT[int(digit) % 9 + 1] for digit in BARE_KILLER_SOLUTION]
    assert ask(client, *KILLER, notes=wrong_notes) == ask(client, *KILLER)


def test_a_removal_is_not_repeated_whether_it_was_struck_or_its_outcome_noted(client):
    position, struck, notes = Position(BARE_KILLER), [0] * 81, [0] * 81
    digits = BARE_KILLER.givens
    while not (step := ask(client, *KILLER, digits=digits)["step"])["remove"]:
        position.place(*step["place"][0])
        digits = with_digit(digits, *step["place"][0])
    position.remove(step["remove"])
    for cell, digit in step["remove"]:
        struck[cell] |= BIT[digit]
        notes[cell] = position.candidates[cell]
    for written in ({"struck": struck}, {"notes": notes}):
        later = ask(client, *KILLER, digits=digits, **written)["step"]
        assert not [removal for removal in later["remove"] if removal in step["remove"]]


def test_sentences_follow_the_language_and_notation(client):
    sentences = ask(client, lang="vi", notation="r1c1")["step"]["sentences"]
    assert sentences["look"].startswith("Hãy")
    assert "chỉ còn một chỗ là r" in sentences["why"]


def test_nothing_is_invented_where_logic_has_no_step(client):
    nothing = {"slip": None, "step": None}
    assert ask(client, digits=CLASSIC_SOLUTION) == nothing
    assert ask(client, Puzzle(), CLASSIC_SOLUTION) == nothing


SWAPPED = BARE_KILLER_SOLUTION.translate(str.maketrans("12", "21"))


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (body(solution="1" * 81), "The given in A5"),
        (body(digits="0" * 81), "The given in A5"),
        (body(solution=with_digit(CLASSIC_SOLUTION, 0, 6)), "does not solve"),
        (body(BARE_KILLER, SWAPPED), "does not solve"),
        (body(BARE_KILLER, SWAPPED), "δεν λύνει"),
        (body(solution=CLASSIC.givens), "solution:"),
        (body(digits="٣" * 81), "digits:"),
        (body(struck=[512] * 81), "struck.0:"),
        (body(notes=[0]), "notes:"),
        (body(puzzle={"givens": "0" * 81, "cages": [[3, [0, 1]]]}), "in no cage"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(client, sent, cause):
    response = client.post("/api/engine/next_step", json=sent)
    assert response.status_code == 422
    assert cause in response.text


def test_the_path_solves_the_puzzle_and_marks_its_hardest_step(client):
    path = client.post("/api/engine/whole_path", json=body(*KILLER)).json()
    position = Position(BARE_KILLER)
    for step in path["steps"]:
        check_shown(step, position, BARE_KILLER_SOLUTION)
        for cell, digit in step["place"]:
            position.place(cell, digit)
        position.remove(step["remove"])
    assert path["solved"]
    assert not position.empty
    assert path["steps"][path["hardest"]]["technique"] == grade(BARE_KILLER).hardest


def test_the_path_stops_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr(advice, "PATH_SECONDS", -1)
    unfinished = {"steps": [], "hardest": None, "solved": False}
    assert advice.walk_through(CLASSIC, "en", "a1") == unfinished


def test_the_lessons_are_files_of_this_version_only(client):
    lessons = client.get(f"/static/{release().version}/lessons/en.json")
    assert "immutable" in lessons.headers["Cache-Control"]
    assert lessons.json()["ladder"][0] == {"name": "last_cell", "level": "easy", "needs": ""}
    assert client.get("/static/other/lessons/en.json").status_code == 404
