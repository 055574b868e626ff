"""With the database down, locked or full, play goes on, and nothing is half stored."""

from contextlib import closing

import pytest
from sqlalchemy import event

from ninefold.store import engines
from ninefold.store.database import Database
from tests.serving.playing import claim, deal, history, send


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 0.1)


def assert_unavailable(answer):
    assert answer.status_code == 503
    assert answer.headers["retry-after"]
    assert answer.json() == {"detail": "The database is not available. Try again later."}


def test_locked(client, address):
    with closing(Database(address)) as other_server, other_server.writing():
        body = claim(deal(client))
        assert_unavailable(client.post("/api/results", json=body))
    send(client, body)
    assert len(history(client)) == 1


@pytest.mark.parametrize("backend", ["sqlite"])
def test_full(client, database):
    def no_room(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    database.close()
    event.listen(database.engine, "connect", no_room)
    stored = 0
    while (answer := client.post("/api/results", json=(body := claim(deal(client))))).is_success:
        stored += 1
    assert_unavailable(answer)
    assert len(history(client)) == stored
    event.remove(database.engine, "connect", no_room)
    database.close()
    send(client, body)
    assert len(history(client)) == stored + 1


@pytest.mark.parametrize("backend", ["postgresql"])
def test_down(client, postgres):
    send(client, claim(deal(client)))
    postgres.crash()
    try:
        body = claim(deal(client))
        assert_unavailable(client.post("/api/results", json=body))
        for path in ("health", "results", "player", "statistics", "rankings/killer/hard"):
            assert_unavailable(client.get(f"/api/{path}"))
    finally:
        postgres.start()
    assert client.get("/api/health").status_code == 200
    send(client, body)
    assert len(history(client)) == 2
