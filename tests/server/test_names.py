import csv
import unicodedata

import pytest

from ninefold.store import moderation
from tests.serving.playing import deal, ranking, solve

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def rename(client, name):
    return client.patch("/api/player", json={"name": name})


@pytest.mark.parametrize(
    "name",
    ["Νίκος", "数独の達人", "نی\u200cکا", "👩\u200d🚀", "<b>'; DROP TABLE--", "ễ" * 30, SCOTLAND],
)
def test_a_name_may_be_in_any_script_and_stays_as_written(client, name):
    assert rename(client, unicodedata.normalize("NFD", f" {name}\n")).json()["name"] == name
    solve(client)
    assert ranking(client)["you"]["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("x" * 31, "at most 30 characters"),
        ("a\x00b", "control characters"),
        ("a\u202eb", "control characters"),
        (" ", "a visible character"),
        ("\u3164 \u200d\u0301", "a visible character"),
        ("\u2065", "a visible character"),
        ("a\U000e0067", "control characters"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(client, name, cause):
    before = client.get("/api/player").json()
    answer = rename(client, name)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
    assert client.get("/api/player").json() == before


def test_a_removed_name_stays_off_whatever_is_hidden_in_it(client, database):
    rename(client, "Rude")
    solve(client)
    with database.writing() as db:
        moderation.set_name_removed(db, "Rude", removed=True)
    for name in ("Rude\ufe0f", "Ru\u034fde", "\u3164Rude", "R u d e", "ＲＵＤＥ", "𝐑ude\u2800"):
        assert rename(client, name).json()["name_removed"], ascii(name)
        assert ranking(client)["entries"] == []
    assert not rename(client, "Rudolf").json()["name_removed"]


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@A1", "＝1", '=",\'"'])
def test_a_spreadsheet_reads_names_and_ids_as_text(client, formula):
    rename(client, formula)
    solve(client, id="=2+2")
    answer = client.get("/api/player/export?format=csv")
    [row] = csv.DictReader(answer.content.decode("utf-8-sig").splitlines())
    assert (row["name"], row["id"], row["score_ms"]) == (f"'{formula}", "'=2+2", "100000")
    assert answer.headers["content-disposition"] == 'attachment; filename="ninefold.csv"'


def test_the_json_export_holds_each_puzzle_and_only_the_players_own(client, new_client):
    solve(new_client())
    game = deal(client, "killer")
    solve(client, game=game)
    [result] = client.get("/api/player/export").json()["results"]
    assert (result["puzzle"], result["solution"]) == (game["puzzle"], game["solution"])
