import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.formats import Entry, Progress, entries, share
from ninefold.puzzle import Puzzle
from tests.formats.examples import refusal
from tests.samples import BARE_KILLER, CLASSIC, KILLER

RELEASED = sorted((Path(__file__).parents[1] / "releases" / "share_link").glob("v*.jsonl"))


def test_this_version_has_a_frozen_fixture():
    assert f"v{share.VERSION}.jsonl" in [path.name for path in RELEASED]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_released_links_open_whole(path):
    for saved in map(json.loads, path.read_text().splitlines()):
        kept = saved["progress"]
        progress = kept and Progress(kept["digits"], tuple(kept["notes"]))
        puzzle = Puzzle(saved["givens"], saved["cages"])
        assert list(entries(saved["link"])) == [Entry(puzzle, progress=progress)]


@given(
    digits=st.text("0001234567899", min_size=81, max_size=81),
    notes=st.lists(st.integers(0, 511), min_size=81, max_size=81).filter(any),
)
def test_progress_comes_back_even_when_it_is_wrong(digits, notes):
    own = "".join(d if g == "0" else "0" for d, g in zip(digits, KILLER.givens, strict=True))
    entry = share.read(share.write(KILLER, Progress(digits, tuple(notes))))
    assert entry == Entry(KILLER, progress=Progress(own, tuple(notes)))


def test_the_fullest_code_can_be_read():
    progress = Progress("9" * 81, (511,) * 81)
    assert share.read(share.write(BARE_KILLER, progress)).progress == progress


def test_codes_are_short():
    assert len(share.write(CLASSIC)) < 45
    assert len(share.write(BARE_KILLER)) < 70


def test_a_code_with_a_letter_lost_or_changed_never_gives_another_puzzle():
    code = share.write(KILLER)
    for at in range(5, len(code)):
        changed = code[:at] + ("a" if code[at] != "a" else "b") + code[at + 1 :]
        assert "damaged" in refusal(changed)
        assert "damaged" in refusal(code[:at])


def test_a_code_from_a_later_version_says_so():
    assert "newer Ninefold" in refusal(share.write(CLASSIC).replace("nf1", "nf2"))
