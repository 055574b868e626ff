"""f-puzzles: JSON, on its own or packed into a link."""

import json
from urllib.parse import quote

from ninefold.formats.parts import json_text, lzstring, pictures
from ninefold.formats.parts.cages import killer, named_cell, whole_number, written_sum
from ninefold.formats.parts.entry import Entry
from ninefold.formats.parts.json_text import Object
from ninefold.formats.parts.refusals import damaged, unknown_rules, wrong_size
from ninefold.puzzle import Puzzle
from ninefold.puzzle.geometry import BOXES, HOUSES_OF, Cell, cell_name

_NAME = "f-puzzles"
_KEYS = (
    *("size", "grid", "killercage", "cage", "title", "author", "ruleset", "solution"),
    *("highlightconflicts", "disabledlogic", "truecandidatesoptions"),
)
_COLOURS = ("c", "carray", "highlight")
_CELL_KEYS = ("value", "given", "region", "centerpencilmarks", "cornerpencilmarks", *_COLOURS)
_CAGE_KEYS = ("cells", "value", "outlinec", "fontc")


def read_payload(payload: str) -> Entry:
    data = json_text.parse(lzstring.unpack(payload))
    if not isinstance(data, dict):
        raise damaged(_NAME, data)
    return read(data)


def read(data: Object) -> Entry:
    if (size := whole_number(data.get("size", 9))) != 9:
        raise wrong_size(f"{size}×{size}") if size else damaged(_NAME, f"size: {data['size']}")
    cells = pictures.cells_of(data.get("grid"), _NAME)
    pictures.refuse_other_keys(data, _KEYS)
    givens = "".join(_given(content, cell) for cell, content in enumerate(cells))
    cages = [_cage(cage) for cage in pictures.objects(data.get("killercage"), _NAME)]
    details = [("rules", data.get("ruleset")), ("solution", data.get("solution"))]
    for drawn in pictures.objects(data.get("cage"), _NAME):
        if not (detail := pictures.caption(drawn.get("value"))):
            raise unknown_rules("cage")
        details.append(detail)
    coloured = any(content.get(key) for content in cells for key in _COLOURS)
    return pictures.checked(killer(cages, givens) if cages else Puzzle(givens), details, coloured)


def _given(content: Object, cell: Cell) -> str:
    pictures.refuse_other_keys(content, _CELL_KEYS)
    box = BOXES.index(HOUSES_OF[cell][2])
    if whole_number(content.get("region", box)) != box:
        raise unknown_rules("jigsaw")
    is_given = str(content.get("given")).lower() in ("true", "1")
    return pictures.given(content.get("value"), cell) if is_given else "0"


def _cage(cage: Object) -> tuple[int | None, list[Cell]]:
    pictures.refuse_other_keys(cage, _CAGE_KEYS)
    if not isinstance(names := cage.get("cells"), list):
        raise damaged(_NAME, cage)
    return written_sum(cage.get("value")), [named_cell(name) for name in names]


def payload(puzzle: Puzzle) -> str:
    """The puzzle packed and percent-encoded, as both sites take it."""
    cells = [{"value": int(d), "given": True} if d != "0" else {} for d in puzzle.givens]
    data: Object = {"size": 9, "grid": [cells[start : start + 9] for start in range(0, 81, 9)]}
    if puzzle.cages:
        data["killercage"] = [
            {"cells": [cell_name(c, "r1c1").upper() for c in cage.cells], "value": str(cage.sum)}
            for cage in puzzle.cages
        ]
    return quote(lzstring.pack(json.dumps(data, separators=(",", ":"))), safe="")


def write(puzzle: Puzzle) -> str:
    return f"https://www.f-puzzles.com/?load={payload(puzzle)}"
