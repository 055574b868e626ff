import csv
import unicodedata

import pytest

from tests.serving.playing import deal, ranking, solve


def rename(client, name):
    return client.patch("/api/player", json={"name": name})


@pytest.mark.parametrize(
    "name", ["Νίκος", "数独の達人", "نی\u200cکا", "👩\u200d🚀", "<b>'; DROP TABLE--", "ễ" * 30]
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
    ],
)
def test_a_bad_name_is_refused_with_its_cause(client, name, cause):
    before = client.get("/api/player").json()
    answer = rename(client, name)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
    assert client.get("/api/player").json() == before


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
