"""A database, a ticket and exports from each release still open whole. Never edit the files."""

import csv
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from ninefold.store.copying import copy_all
from ninefold.store.opening import open_database
from tests.serving.playing import claim, send, set_time

RELEASES = Path(__file__).parents[1] / "releases"


def frozen(name):
    return json.loads((RELEASES / name).read_bytes())


FACTS = frozen("database/0001.json")


@pytest.fixture
def database(address, tmp_path):
    """The released file: migrated, and then moved into each kind of database."""
    copy = shutil.copy(RELEASES / "database/0001.db", tmp_path / "released.db")
    with closing(open_database(str(copy))) as released, closing(open_database(address)) as moved:
        copy_all(released, moved)
        yield moved


@pytest.fixture
def device(new_client):
    return lambda name: new_client(cookies={"ninefold": FACTS["cookies"][name]})


def cut_to(old, new):
    """`new` without the keys that were added since `old`."""
    if isinstance(old, dict):
        return {key: cut_to(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_players_statistics_and_rankings_are_as_they_were(device):
    for path, answer in FACTS["answers"].items():
        assert cut_to(answer, device("phone").get(path).json()) == answer
    assert device("hidden").get("/api/player").json()["hidden"]
    assert device("removed").get("/api/player").json()["name_removed"]


def test_exports_still_hold_all_that_they_did(device):
    export = frozen("export/1.json")
    assert cut_to(export, device("laptop").get("/api/player/export").json()) == export
    files = (
        (RELEASES / "export/1.csv").read_bytes(),
        device("laptop").get("/api/player/export?format=csv").content,
    )
    old, new = (list(csv.DictReader(file.decode("utf-8-sig").splitlines())) for file in files)
    assert cut_to(old, new) == old


def test_an_old_ticket_and_link_still_work(device, client, clock):
    set_time(clock, "2030-01-01T00:00Z")
    receipt = send(device("laptop"), claim(FACTS["unfinished"]))
    # A replay, because the stored puzzle is still known to be this one.
    assert (receipt["reason"], receipt["replay"]) == (None, True)
    assert client.post("/api/player/merge", json={"token": FACTS["link"]}).json()["solved"] == 5
