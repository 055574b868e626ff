import json

import pytest

from ninefold.server.routes import journal
from tests.serving.playing import entry, exchange, join


def ids(news):
    return [each["id"] for each in news["entries"]]


def test_an_entry_is_stored_once_and_comes_back_as_it_was(client, new_client):
    first = entry("a", answer="Ελένη\x00", right=True)
    news = exchange(client, first, entry("b"), entry("b"))
    assert (news["entries"][0], ids(news), news["total"]) == (first, ["a", "b"], 2)
    later = exchange(client, entry("a", changed=1), entry("c"), after=news["last"])
    assert (ids(later), later["total"]) == (["c"], 3)
    assert client.get("/api/player/export").json()["journal"] == [first, entry("b"), entry("c")]
    assert exchange(new_client())["total"] == 0


def test_a_long_journal_comes_in_parts(client, monkeypatch):
    monkeypatch.setattr(journal, "MOST_ANSWERED", 2)
    first = exchange(client, *map(entry, "abc"))
    second = exchange(client, after=first["last"])
    assert (ids(first), first["more"]) == (["a", "b"], True)
    assert (ids(second), second["more"]) == (["c"], False)


def test_a_merge_joins_journals_and_counts_a_shared_entry_once(new_client):
    laptop, phone = new_client(), new_client()
    exchange(phone, entry("lesson"), entry("on_the_phone"))
    exchange(laptop, entry("lesson"), entry("on_the_laptop"))
    join(phone, laptop)
    assert sorted(ids(exchange(phone))) == ["lesson", "on_the_laptop", "on_the_phone"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_what_is_past_a_limit_is_refused_with_the_cause(client, monkeypatch):
    def refusal(*entries):
        body = json.dumps({"entries": entries})
        headers = {"Content-Type": "application/json"}
        answer = client.post("/api/journal", content=body, headers=headers)
        assert answer.status_code == 422
        return answer.json()["detail"]

    assert "at most 2000 characters" in refusal(entry("a", text="x" * 2000))
    assert "entries.0.data" in refusal(entry("a", text="\ud800"))
    assert "entries.0.data" in refusal(entry("a", number=float("inf")))
    assert "entries.0.data" in refusal(entry("a", deep=json.loads("[" * 300 + "]" * 300)))
    assert "entries.0.id" in refusal(entry("a b"))
    monkeypatch.setattr(journal, "MOST_KEPT", 1)
    exchange(client, entry("a"))
    assert "at most 1" in refusal(entry("b"))
