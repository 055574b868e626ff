import re

import pytest
from playwright.sync_api import expect

from ninefold.coach.lessons import examples
from ninefold.logic.bits import DIGITS_IN
from ninefold.puzzle.geometry import CELLS
from tests.browser.driver import BARE_KILLER, CLASSIC, check_access
from tests.browser.saved import saved

STEP = "**/api/engine/next_step"


def panel(tab):
    return tab.page.get_by_role("region", name="Explain")


def toned(tab, tone):
    tones = tab.cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.tone)")
    return [cell for cell in CELLS if tones[cell] == tone]


def open_lesson_position(tab, topic):
    """Play a lesson's example, with its digits placed and its candidates struck out."""
    example = next(example for example in examples.load() if example.topic == topic)
    tab.open((example.graded.puzzle, example.graded.solution))
    moves = [["place", [cell], int(digit)] for cell, digit in enumerate(example.digits)]
    left = example.position().candidates
    moves += [["notes", [cell], left[cell]] for cell in CELLS if example.struck[cell]]
    game = saved(tab)
    slot = f"{game['dealt']['variant']}-{game['dealt']['level']}"
    event = {"at": 0, "what": "move", "move": ["together", moves], "by": "start"}
    tab.store({f"log.{slot}.{game['id']}.example": [[9, event]]})
    tab.visit()
    return example


def test_three_stages_cost_one_hint_and_make_one_move(tab):
    before = tab.open(CLASSIC).digits()
    expect(tab.button("Explain")).to_have_accessible_description(re.compile("one hint"))
    tab.press("Explain")
    expect(panel(tab)).to_contain_text(re.compile(r"Hidden single.*Look in box \d"))
    assert len(toned(tab, "area")) == 9
    expect(tab.page.locator(".overlay .answer")).to_have_count(0)

    tab.press("Show me why")
    [cell] = toned(tab, "good")
    expect(panel(tab)).to_contain_text(f"the only place left for {tab.answer(cell)} is")
    expect(tab.page.locator(".overlay .answer")).to_have_text(str(tab.answer(cell)))
    check_access(tab.page)

    tab.press("Apply")
    expect(panel(tab)).to_have_count(0)
    assert tab.digits() == before[:cell] + tab.solution[cell] + before[cell + 1 :]
    assert (saved(tab)["hints"], toned(tab, "area")) == (1, [])
    tab.press("Undo")
    assert tab.digits() == before


def test_a_step_is_paid_for_once_even_after_its_lesson_and_a_reload(tab):
    tab.open(CLASSIC).press("Explain")
    tab.page.get_by_role("link", name="Lesson: Hidden single").click()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Hidden single")
    tab.visit().press("Explain", "Apply")
    assert saved(tab)["hints"] == 1
    tab.press("Explain", "Apply")
    assert saved(tab)["hints"] == 2


def test_the_keyboard_alone_goes_through_it_and_a_screen_reader_hears_it(tab):
    before = tab.open(CLASSIC).digits()
    heard = tab.page.locator("body > [role=status]")
    tab.cells.first.focus()
    tab.keys("e")
    expect(tab.button("Show me why")).to_be_focused()
    expect(heard).to_contain_text("Hidden single. Look in box")
    tab.keys("Enter")
    expect(heard).to_contain_text("the only place left")
    tab.keys("Enter")
    expect(heard).to_contain_text(re.compile(r"[A-J]\d is \d\."))
    assert tab.digits().count("0") == before.count("0") - 1
    expect(tab.cells.first).to_be_focused()


def test_the_digit_buttons_come_back_for_a_player_who_has_seen_the_move(tab):
    tab.open(CLASSIC).press("Explain")
    expect(tab.button("Apply")).to_be_visible()
    tab.cell(next(cell for cell in toned(tab, "area") if cell in tab.empty)).click()
    expect(panel(tab)).to_have_count(0)
    expect(tab.page.get_by_role("group", name="Digits")).to_be_visible()


def test_a_wrong_digit_comes_first(tab):
    tab.open(CLASSIC, showMistakes=False)
    tab.write("A1", 1)
    tab.press("Explain", "Show me why")
    expect(panel(tab)).to_contain_text("The digit in A1 is wrong")
    assert toned(tab, "bad") == [0]
    tab.press("Apply")
    tab.expect_cell("A1", "A1, empty")


def test_without_a_connection_it_says_so_and_costs_nothing(tab):
    tab.open(CLASSIC).page.route(STEP, lambda route: route.abort())
    tab.press("Explain")
    expect(panel(tab)).to_contain_text(re.compile("needs a connection.*No hint was counted"))
    assert saved(tab)["hints"] == 0
    tab.page.unroute(STEP)
    tab.press("Explain", "Apply")
    assert saved(tab)["hints"] == 1


def test_an_answer_about_a_board_that_has_changed_is_dropped(tab):
    tab.open(CLASSIC).page.route(STEP, lambda route: None)
    with tab.page.expect_request(STEP):
        tab.press("Explain")
    tab.write("A1", 4)
    expect(panel(tab)).to_have_count(0)
    with tab.page.expect_request_finished(lambda request: "next_step" in request.url):
        tab.page.unroute(STEP)
    tab.write("A2", 6)
    assert (saved(tab)["hints"], toned(tab, "area")) == (0, [])


@pytest.mark.parametrize("topic", ["rule_of_45", "wide_45"])
def test_the_rule_of_45_is_shaded_marked_and_added_up(tab, topic):
    step = open_lesson_position(tab, topic).step()
    region, (cell, digit) = step.sum.source, step.place[0]
    tab.press("Explain", "Show me why")
    assert toned(tab, "key" if region.side == "innies" else "other") == [cell]
    assert len(toned(tab, "area")) == 9 * len(region.houses) - (region.side == "innies")
    expect(tab.page.locator("[data-counted]")).to_have_count(len(region.cages))
    rows = tab.page.get_by_role("table", name="The arithmetic").get_by_role("row")
    expect(rows.filter(has_text="Cages")).to_contain_text(
        " + ".join(str(cage.sum) for cage in region.cages)
    )
    expect(rows.last).to_contain_text(f"= {digit}")
    check_access(tab.page)


def test_a_removal_shows_its_candidates_and_leaves_the_rest_as_notes(tab):
    example = open_lesson_position(tab, "naked_pair")
    with tab.page.expect_response(STEP) as answer:
        tab.press("Explain", "Show me why")
    removed, position = answer.value.json()["step"]["remove"], example.position()
    expect(tab.page.locator(".candidate[data-tone=bad]")).to_have_count(len(removed))
    tab.press("Apply")
    position.remove(removed)
    for cell, _ in removed:
        left = " ".join(map(str, DIGITS_IN[position.candidates[cell]]))
        tab.expect_cell(cell, re.compile(f"notes {left}$"))


def test_explain_and_apply_finish_a_killer_and_the_path_can_be_walked(tab):
    tab.open(BARE_KILLER).cells.first.focus()
    for _ in range(12):
        tab.keys("e")
        tab.press("Apply")
    assert saved(tab)["hints"] == 12
    tab.solve(leave=[tab.digits().rindex("0")])
    tab.press("Explain", "Apply", "See it solved step by step")

    path = tab.page.get_by_role("region", name="The solution, step by step")
    expect(path).to_contain_text(re.compile(r"Step 1 of \d+"))
    assert tab.digits() == "0" * 81
    tab.press("Next step")
    assert tab.digits().count("0") == 80
    expect(path.get_by_text("Hardest step", exact=True)).to_have_count(0)
    tab.press("Go to the hardest step")
    expect(path).to_contain_text(re.compile(r"Medium\s+Hardest step"))
    check_access(tab.page)
    path.get_by_role("slider").press("End")
    assert tab.digits().count("0") == 1
    tab.keys("Escape")
    assert tab.digits() == tab.solution
    assert saved(tab)["hints"] == 13
