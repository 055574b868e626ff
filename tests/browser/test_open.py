"""Pasting, choosing and dropping puzzles."""

from playwright.sync_api import expect

from ninefold import write
from tests.browser.driver import check_access
from tests.formats.examples import DOTS, OTHER, sheet, sudokupad_data, sudokupad_link
from tests.samples import BARE_KILLER, CLASSIC, KILLER


def paste(tab, text, button="Open"):
    tab.page.goto("/open")
    tab.page.get_by_role("textbox").fill(text)
    tab.press(button)


def expect_playing(tab, puzzle):
    tab.page.wait_for_url("**/")
    expect(tab.cells).to_have_count(81)
    assert tab.digits() == puzzle.givens


def test_a_grid_from_a_spreadsheet_is_played_at_once(tab):
    paste(tab, sheet("\t"))
    expect_playing(tab, CLASSIC)


def test_the_setters_rules_are_shown_as_text(tab):
    paste(tab, sudokupad_link(sudokupad_data(metadata={"rules": "<b>Cages</b> add up."})))
    expect_playing(tab, KILLER)
    expect(tab.page.get_by_text("Its rules text says: “<b>Cages</b> add up.”")).to_be_visible()


def test_a_refusal_is_in_the_players_language_and_keeps_the_text(new_tab):
    tab = new_tab(locale="vi")
    paste(tab, DOTS[1:], "Mở")
    expect(tab.page.locator(".error")).to_have_text("Một đề có 81 ô, nhưng đề này có 80 ô.")
    expect(tab.page.get_by_role("textbox")).to_have_value(DOTS[1:])


def test_a_puzzle_with_several_solutions_is_offered_only_for_editing(tab):
    paste(tab, OTHER.givens)
    expect(tab.page.locator(".open-flaw")).to_have_text("Several solutions")
    expect(tab.button("Play: Puzzle 1")).to_be_hidden()
    tab.page.get_by_role("link", name="Edit: Puzzle 1").click()
    tab.expect_cell("A2", "A2, 5, given")


def test_a_file_of_many_is_listed_with_levels_and_faults(tab):
    page = tab.page
    text = write([CLASSIC] * 12 + [BARE_KILLER, KILLER]) + DOTS[1:]
    page.goto("/open")
    with page.expect_file_chooser() as chooser:
        tab.press("Choose a file")
    chooser.value.set_files({"name": "đề.txt", "mimeType": "", "buffer": text.encode("utf-16")})
    expect(page.get_by_role("heading", name="14 puzzles")).to_be_focused()
    expect(page.get_by_text("Line 15: A puzzle has 81 cells")).to_be_visible()
    expect(page.locator(".open-level")).to_have_text(["Classic · Easy"] * 12)
    tab.press("Next page")
    expect(page.locator(".open-level")).to_contain_text(["Killer · "] * 2)
    check_access(page)
    tab.press("Play: Puzzle 14")
    expect_playing(tab, KILLER)
    page.go_back()
    tab.press("Print")
    with page.expect_download() as download:
        tab.dialog("Print").get_by_role("button", name="Print").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(page.get_by_text("13 to 14")).to_be_visible()


def test_a_file_dropped_on_the_board_opens(tab):
    tab.open()
    carried = tab.page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "killer.xml"));
            return transfer;
        }""",
        write(KILLER, "ksudoku"),
    )
    tab.cell("E5").dispatch_event("drop", {"dataTransfer": carried})
    tab.expect_cell("A1", "A1, 1, given, cage of 18 in 4 cells")
