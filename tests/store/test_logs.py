"""Logs, and the skills that follow from them."""

import json

import pytest

from ninefold.coach.review.log import MOST_CHARACTERS
from tests.review.writing import log_of
from tests.serving.playing import claim, deal, history, join, send, solve


def solve_with_log(client, game=None, hints=0, **changes):
    game = game or deal(client)
    return solve(client, game=game, log=log_of(game, hints), **changes)


def stored_log(client, result_id):
    return client.post("/api/solves", json={"id": result_id}).json()["log"]


def skills(client, variant="classic"):
    while (answer := client.get("/api/skills").json())["more"]:
        pass
    return answer["skills"][variant]


def chances(client):
    return sum(skill["chances"] for skill in skills(client)["skills"])


def test_a_log_comes_back_as_it_was_sent_and_only_to_its_player(client, new_client):
    game = deal(client)
    log = log_of(game)
    log["events"][0]["from a later page"] = ["Ελένη", {"deep": None}]
    receipt = solve(client, game=game, log=log, par_seconds=321)
    assert (receipt["log_status"], receipt["par_seconds"]) == ("kept", 321)
    assert stored_log(client, receipt["id"]) == log
    assert client.get("/api/player/export").json()["results"][0]["log"] == log
    assert new_client().post("/api/solves", json={"id": receipt["id"]}).status_code == 404


def test_a_result_is_stored_whatever_is_wrong_with_its_log(client):
    def log(*events):
        return {"version": 1, "events": list(events)}

    pause = {"at": 5, "what": "pause"}
    cases = [
        (None, "none"),
        ("too_long", "too_long"),
        (log(*[pause] * (MOST_CHARACTERS // 20)), "too_long"),
        ("nonsense", "damaged"),
        (log(), "damaged"),
        (log(pause, {"at": 4, "what": "resume"}), "damaged"),
        (log({**pause, "digits": [[81, 1]]}), "damaged"),
        (log({**pause, "speed": float("nan")}), "damaged"),
        (log({**pause, "half a pair": "\ud800"}), "damaged"),
    ]
    for sent, status in cases:
        body = json.dumps(claim(deal(client), log=sent))
        answer = client.post(
            "/api/results", content=body, headers={"Content-Type": "application/json"}
        )
        assert answer.json()["log_status"] == status
        assert stored_log(client, answer.json()["id"]) is None
    assert len(history(client)) == len(cases)


def test_a_result_sent_without_its_par_has_that_of_its_puzzle(client):
    for game in deal(client, "killer", "hard"), deal(client), deal(client, day="2026-12-01"):
        receipt = solve(client, game=game)
        assert receipt["par_seconds"] == game["par_seconds"] > 0
        replay = client.post("/api/replays", json={"id": receipt["id"]}).json()
        assert replay["par_seconds"] == game["par_seconds"]


def test_a_game_from_a_partly_solved_board_has_no_place_and_no_par(client):
    receipt = solve(client, replay=True, head_start=True)
    assert (receipt["reason"], receipt["place"], receipt["par_seconds"]) == (
        "head_start",
        None,
        None,
    )


def test_skills_count_each_first_attempt_once_and_no_replay(client):
    game = deal(client)
    body = claim(game, log=log_of(game, hints=4))
    send(client, body)
    send(client, body)
    solve_with_log(client, game)
    found = skills(client)
    assert (found["games"], skills(client, "killer")["games"]) == (1, 0)
    assert chances(client) == len(game["order"])
    assert sum(skill["chances"] - skill["unaided"] for skill in found["skills"]) == 4


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_export_reads_every_log_that_is_still_unread(client):
    for _ in range(7):
        solve_with_log(client)
    exported = client.get("/api/player/export").json()["skills"]["classic"]
    assert exported["games"] == 7
    assert exported == skills(client)


def test_a_merge_brings_logs_and_skills_and_counts_no_game_twice(new_client):
    laptop, phone = new_client(), new_client()
    resent, daily, own = deal(laptop), deal(laptop, day="2026-12-01"), deal(phone)
    body = claim(resent, log=log_of(resent), adopt=True)
    for device in laptop, phone:
        send(device, body)
        solve_with_log(device, deal(device, day="2026-12-01"))
    from_phone = solve_with_log(phone, own)["id"]
    assert (skills(laptop)["games"], skills(phone)["games"]) == (2, 3)
    join(phone, laptop)
    assert chances(laptop) == sum(len(game["order"]) for game in (resent, daily, own))
    assert stored_log(laptop, from_phone) == log_of(own)
