import re
from pathlib import Path

from ninefold.logic.ladder import LADDER

PAGE = Path(__file__).parents[2] / "docs" / "levels.md"


def test_the_docs_give_the_ladder_as_built():
    rows = re.findall(r"^\| (\w+) \| (`.*) \| (`.*) \|$", PAGE.read_text("utf-8"), re.MULTILINE)
    documented = [
        (level.lower(), is_killer, name, float(rating))
        for level, *columns in rows
        for is_killer, column in enumerate(columns)
        for name, rating in re.findall(r"`(\w+)` (\d\.\d)", column)
    ]
    built = [(t.level, t.needs == "cages", t.name, t.rating) for t in LADDER]
    assert documented == sorted(built, key=lambda row: (row[0].rank, row[1]))
