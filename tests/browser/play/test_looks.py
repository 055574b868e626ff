"""Contrast, fit and axe, in every theme and on every shape of screen."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import BARE_KILLER, KILLER, check_access

THEMES = ["paper", "tiles", "glass", "frame"]
LINES = [".cell-lines", ".box-lines"]
SCREENS = [
    (320, 568),
    (568, 320),
    (390, 844),
    (1024, 768),
    (768, 1024),
    (600, 600),
    (640, 360),
    (1440, 900),
]
"""640×360 is a laptop at 200% zoom."""

# Cells cycle through every highlight and every kind of content, on the game's own board.
SAMPLER = """async (tinted) => {
  const base = document.querySelector("script").src.replace("main.js", "");
  const board = (await import(`${base}play/screen.js`)).currentBoard();
  const all = [...Array(81).keys()];
  const having = (...looks) => all.filter((cell) => looks.includes(cell % 16));
  const digits = all.map((cell) => +board.puzzle.givens[cell] || (cell % 3 ? 0 : 1 + (cell % 2)));
  board.show({
    digits, tinted, lit: 1,
    notes: all.map((cell) => (digits[cell] ? 0 : 0b100000011)),
    centre: all.map((cell) => (digits[cell] || cell % 3 === 1 ? 0 : 0b110)),
    shaded: having(1, 2, 3), selected: having(4), wrong: having(5), clashing: having(6),
    colours: all.map((cell) => Math.max(0, (cell % 16) - 6)),
  });
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const rgb = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  };
  const texts = [...board.element.querySelectorAll(".digit, .sum, [data-note]")].map((text) => {
    const { x, y, width, height } = text.getBoundingClientRect();
    return [rgb(getComputedStyle(text).color), [x + width / 2, y + height / 2], text.outerHTML];
  });
  board.element.style.webkitTextFillColor = "transparent";
  const outline = rgb(getComputedStyle(board.element.querySelector(".cages")).stroke);
  return { texts, outline };
}"""

INK = """(cell) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  return [...cell.querySelectorAll(".sum, [data-note]")].map((text) => {
    const range = new Range();
    range.selectNodeContents(text);
    const { left, right, top } = range.getBoundingClientRect();
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText(text.textContent);
    const baseline = top + fontBoundingBoxAscent;
    return [left, baseline - actualBoundingBoxAscent, right, baseline];
  });
}"""
DASHES = """(path) => path.getAttribute("d").split("M").slice(1).map((dash) => {
  const [a, b] = dash.split(" ").map((end) =>
    new DOMPoint(...end.split(",").map(Number)).matrixTransform(path.getScreenCTM()));
  return [a.x - 0.5, a.y - 0.5, b.x + 0.5, b.y + 0.5];
})"""
BOXES = """(all) => all.map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const spill = each.scrollWidth - each.clientWidth;
  return [each.innerText.slice(0, 20), spill, [left, top, right, bottom]];
})"""


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def contrast(one, other):
    def luminance(colour):
        parts = [value / 255 for value in colour[:3]]
        linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, [one, other]))
    return (light + 0.05) / (dark + 0.05)


def overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return min(across, min(one[3], other[3]) - max(one[1], other[1])) > 0.1


@pytest.mark.parametrize("theme", THEMES)
def test_digits_notes_and_sums_have_contrast_on_every_highlight(new_tab, theme):
    tab = new_tab(viewport={"width": 600, "height": 900}).open(KILLER, theme=theme)
    for scheme in ["light", "dark"]:
        tab.page.emulate_media(color_scheme=scheme)
        for tinted in [False, True]:
            sample = tab.page.evaluate(SAMPLER, tinted)
            behind = Image.open(BytesIO(tab.page.screenshot()))
            assert len(sample["texts"]) > 200
            for colour, point, text in sample["texts"]:
                background = behind.getpixel(tuple(map(int, point)))
                assert contrast(colour, background) >= 4.5, (scheme, tinted, text, background)
                assert "data-lit" in text or contrast(sample["outline"], background) >= 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_sum_the_outline_and_nine_notes_do_not_overlap_at_320_pixels(new_tab, theme):
    tab = new_tab(viewport={"width": 320, "height": 568}).open(BARE_KILLER, theme=theme)
    tab.write("A1", "n", *range(1, 10))
    texts = tab.cell("A1").evaluate(INK)
    dashes = tab.page.locator(".cages").evaluate(DASHES)
    assert len(texts) == 10
    assert [pair for pair in combinations(texts, 2) if overlap(*pair)] == []
    assert [(text, dash) for text in texts for dash in dashes if overlap(text, dash)] == []


@pytest.mark.parametrize(("locale", "expert"), [("el", False), ("el", True), ("vi", True)])
def test_everything_fits_with_no_scrolling(new_tab, locale, expert):
    tab = new_tab(locale=locale).open(KILLER, expert=expert)
    tab.write("A2", 1)
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        parts = tab.page.locator(
            "main :is(button, h1, [role=grid], [role=timer], p):visible"
        ).evaluate_all(BOXES)
        size = tab.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert size == [width, height]
        for name, spill, (left, top, right, bottom) in parts:
            assert 0 <= left < right <= width, (width, name)
            assert 0 <= top < bottom <= height, (width, name)
            assert spill <= 1, (width, name)
        boxes = [(name, box) for name, _, box in parts if " · " not in name]
        assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if overlap(x, y)] == [], width
        assert tab.cell(0).bounding_box()["width"] >= 30


def test_theme_goes_round_four_designs_and_is_remembered(tab):
    tab.open()
    looks = set()
    for theme in [*THEMES[1:], THEMES[0], THEMES[1]]:
        tab.press("Theme")
        expect(tab.page.get_by_role("main")).to_contain_text(f"Theme: {theme}")
        looks.add(tuple(style(tab.button(1), name) for name in ["borderRadius", "boxShadow"]))
        thin, thick = (style(tab.page.locator(lines), "strokeWidth") for lines in LINES)
        assert float(thin[:-2]) < float(thick[:-2])
        assert int(style(tab.cell("A5").get_by_text("5"), "fontWeight")) >= 700
    assert len(looks) == 4
    expect(tab.visit().page.locator("html")).to_have_attribute("data-theme", "tiles")


def test_forced_colours_keep_lines_selection_and_state(new_tab):
    tab = new_tab(forced_colors="active", color_scheme="dark").open(KILLER)
    tab.press("Notes")
    tab.select("A1")
    assert style(tab.page.locator(".cages"), "stroke") == style(tab.page.locator("html"), "color")
    assert style(tab.cell("A1"), "outlineStyle") == "solid"
    assert len({style(tab.button(name), "backgroundColor") for name in ["Notes", "Erase"]}) == 2


@pytest.mark.parametrize("theme", THEMES)
def test_axe_on_the_board(new_tab, theme):
    tab = new_tab(viewport={"width": 320, "height": 568}).open(KILLER, theme=theme, expert=True)
    tab.write("A3", 7, "n")
    tab.write("A2", 5)
    check_access(tab.page)
    tab.page.emulate_media(color_scheme="dark")
    tab.page.set_viewport_size({"width": 1024, "height": 768})
    tab.keys("n", 1)
    check_access(tab.page)


def test_axe_on_every_dialog(new_tab):
    tab = new_tab(viewport={"width": 390, "height": 844}).open(left=1)
    for key in "gom?":
        tab.keys(key)
        tab.page.get_by_role("dialog").wait_for()
        check_access(tab.page)
        tab.keys("Escape")
    tab.keys("p")
    check_access(tab.page)
    tab.keys("p", "h")
    expect(tab.dialog("Sudoku solved")).to_contain_text("A new best!")
    check_access(tab.page)
