"""Files as people really save, paste and mail them give the same puzzles as clean ones."""

import json
import quopri
import re
from urllib.parse import quote

import pytest

from ninefold.formats import write
from tests.formats.accidents import ACCIDENTS, wrapped
from tests.formats.examples import (
    DOTS,
    ONE_OF_EACH,
    OTHER,
    ZEROS,
    grid,
    outcomes,
    rows,
    sheet,
)
from tests.samples import BARE_KILLER, CLASSIC, CLASSIC_SOLUTION, KILLER

ONE_LINE = [
    name
    for name, (text, _) in ONE_OF_EACH.items()
    if "\n" not in text.strip() and text[0] not in "{<" and name != "rated line"
]
LINKS = [name for name in ONE_LINE if ONE_OF_EACH[name][0].startswith("http")]
CASE_FREE = ("csv", "jsudoku", "solo killer", "iss", "json", "ksudoku killer", "sudokuwiki packed")


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_every_format_survives(accident):
    for name, (text, puzzle) in ONE_OF_EACH.items():
        assert outcomes(ACCIDENTS[accident](text)) == [puzzle], name


@pytest.mark.parametrize("name", CASE_FREE)
def test_letter_case_does_not_matter(name):
    text, puzzle = ONE_OF_EACH[name]
    assert (
        outcomes(text.upper()) == outcomes(text.lower().replace("doctype", "DOCTYPE")) == [puzzle]
    )


@pytest.mark.parametrize("width", [40, 64, 72, 76, 80])
@pytest.mark.parametrize("name", ONE_LINE)
def test_a_line_wrapped_by_mail(name, width):
    text, puzzle = ONE_OF_EACH[name]
    assert outcomes(wrapped(text, width)) == [puzzle]
    assert outcomes(f"Try this:\n{wrapped(text, width, '> ')}\nSee you") == [puzzle]


@pytest.mark.parametrize("name", LINKS)
def test_a_link_in_a_message(name):
    text, puzzle = ONE_OF_EACH[name]
    link = text.strip()
    for message in (
        f"Here it is: {link} have fun",
        f"<{link}>",
        f"[today's]({link})",
        wrapped(f"<{link}>", 70),
        wrapped(link, 70) + "Thanks\n",
        link.replace("?", "?\n"),
        quopri.encodestring(f"{link}\n".encode()),
        f"https://mail.example/scan?url={quote(link, safe='')}&data=5",
    ):
        assert outcomes(message) == [puzzle], message


def test_wrapped_links_one_after_another():
    links = [write(puzzle, "sudokupad") for puzzle in (KILLER, CLASSIC, BARE_KILLER)]
    assert outcomes("".join(wrapped(link, 72) for link in links)) == [KILLER, CLASSIC, BARE_KILLER]


def test_a_payload_whose_plus_signs_became_spaces():
    link = write(KILLER, "fpuzzles")
    assert "+" in link
    assert outcomes(link.replace("+", " ")) == outcomes(link.replace("+", "%2B")) == [KILLER]


SHEET = sheet(",").splitlines()
GRIDS = {
    **{f"blank {blank}": grid(ZEROS.replace("0", blank)) for blank in "0_*Xx-·"},
    **{f"between {gap!r}": grid(DOTS, gap) for gap in (" ", "\t", ",", ";", ", ", "|", " | ")},
    **{f"sheet {gap!r}": sheet(gap) for gap in ("\t", ",", ";")},
    "sheet from pandas": re.sub("([1-9])", r"\1.0", sheet(",")),
    "sheet, trimmed": sheet("\t").strip(),
    "sheet, each line trimmed": "\n".join(row.rstrip() for row in sheet("\t").splitlines()),
    "sheet, quoted": "\n".join('"' + row.replace(",", '","') + '"' for row in SHEET),
    "sheet with a title": "\n".join(["Week 3,,,,,,,,", ",,,,,,,,", *SHEET, ",,,,,,,,"]),
    "sheet with an empty row inside": "\n".join([*SHEET[:4], ",,,,,,,,", *SHEET[4:]]),
    "sheet with margins": "\n".join(f",{row},," for row in [",,,,,,,,", *SHEET]),
    "sheet with a hint for Excel": "sep=;\n" + sheet(";"),
    "markdown": "\n".join(f"| {row.replace(',', ' | ')} |" for row in SHEET),
    "labels": "\n".join(
        ["  1 2 3 4 5 6 7 8 9", *map(" ".join, zip("ABCDEFGHJ", rows(), strict=True))]
    ),
    "date above": "2024-01-05\n" + grid(),
    "number above": "12\n\n" + grid(),
    "double spaced": grid().replace("\n", "\n\n"),
    "bands apart": "\n".join([*rows()[:3], "", *rows()[3:6], "", *rows()[6:]]),
    "python": json.dumps([[int(d) for d in row] for row in rows(ZEROS)]).replace("],", "],\n"),
    "python on one line": json.dumps([[int(d) for d in row] for row in rows(ZEROS)]),
    "rows on one line": " ".join(rows()),
    "word processor": grid().replace("...", "…"),
    "full-width digits": grid(ZEROS).translate({ord("0") + d: 0xFF10 + d for d in range(10)}),
    "windows-1252": f"Caf\u00e9\n{grid(DOTS, chr(0xA0))}".encode("cp1252"),
}


@pytest.mark.parametrize("name", GRIDS)
def test_a_grid(name):
    assert outcomes(GRIDS[name]) == [CLASSIC]


@pytest.mark.parametrize("separator", ["\t", ","])
def test_a_sheet_with_empty_rows_of_its_own(separator):
    for givens in (OTHER.givens, OTHER.givens[::-1]):
        assert [puzzle.givens for puzzle in outcomes(sheet(separator, givens))] == [givens]


TABLES = {
    "semicolons": f"puzzle;solution\n{ZEROS};{CLASSIC_SOLUTION}",
    "tabs": f"QUIZZES\tSOLUTIONS\n{ZEROS}\t{CLASSIC_SOLUTION}",
    "quotes": f'"name","puzzle"\n"one, two","{ZEROS}"',
    "solution first": f"{CLASSIC_SOLUTION},{ZEROS}",
    "named column": f"position,puzzle\n{CLASSIC_SOLUTION[:9]}{ZEROS[9:]},{ZEROS}",
    "title and totals": f"Mine,\n,\npuzzle,clues\ntext,count\n{ZEROS},27\n,\nTotal,{'9' * 82}",
    "kept as text for Excel": f'="{ZEROS}",\'{CLASSIC_SOLUTION}',
    "rounded solution": f"{DOTS},4.62E+80",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table(name):
    assert outcomes(TABLES[name]) == [CLASSIC]


def test_json_as_other_programs_save_it():
    data = json.loads(write(KILLER))
    floats = [[float(total), [str(cell) for cell in cells]] for total, cells in data["cages"]]
    for text in (
        json.dumps(data, indent=2),
        json.dumps([data], indent=0),
        json.dumps({"puzzles": [data]}),
        json.dumps({"ticket": "x", "puzzle": data}),
        json.dumps({"grid": "unknown keys are ignored", **data, "cages": floats}),
        "// mine\n" + json.dumps(data)[:-1] + ",}",
    ):
        assert outcomes(text) == [KILLER], text
