import pytest

from ninefold import catalogue
from ninefold.puzzle import Level, Puzzle, Variant
from tests.serving.playing import claim, deal, ranked_seconds, set_time, solve


@pytest.mark.parametrize("variant", Variant)
def test_every_level_deals_a_whole_game(client, variant):
    for level in Level:
        game = deal(client, variant, level)
        puzzle = Puzzle(**game["puzzle"])
        assert (puzzle.variant, game["variant"], game["level"]) == (variant, variant, level)
        assert Puzzle(game["solution"], puzzle.cages)
        assert sorted(game["order"]) == [c for c in range(81) if puzzle.givens[c] == "0"]
        assert (game["day"], game["imported"], game["replay"]) == (None, False, False)


def test_recent_puzzles_are_avoided(client):
    others = list(range(1, len(catalogue.puzzles(Variant.CLASSIC, Level.EASY))))
    assert {deal(client, recent=others)["number"] for _ in range(10)} == {0}


def test_the_daily_is_the_same_for_everyone_at_its_stated_level(new_client, clock):
    set_time(clock, "2027-01-10T12:00Z")
    one, other = (deal(new_client(), "killer", None, day="2027-01-07") for _ in range(2))
    assert one["puzzle"] == other["puzzle"]
    assert one["level"] == new_client().get("/api/calendar").json()["week"][3]
    assert one["day"] == "2027-01-07"


@pytest.mark.parametrize(
    ("now", "day", "status"),
    [
        ("2027-01-10T09:59Z", "2027-01-11", 422),
        ("2027-01-10T10:00Z", "2027-01-11", 200),
        ("2027-01-10T10:00Z", "2026-11-29", 422),
    ],
)
def test_a_daily_opens_when_its_day_begins_somewhere(client, clock, now, day, status):
    set_time(clock, now)
    assert client.post("/api/games", json={"variant": "classic", "day": day}).status_code == status


def test_the_owner_tag_changes_with_the_cookie(client):
    tag = deal(client)["owner"]
    assert deal(client)["owner"] == tag
    client.cookies.clear()
    assert deal(client)["owner"] != tag


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"variant": "classic"}', "level: a game needs a level"),
        ('{"variant": "classic", "level": "easy", "style": "newspaper"}', "style: "),
        ('{"variant": "jigsaw", "level": "easy"}', "variant: Input should be 'classic' or"),
        ('{"variant": "\\ud800"}', "variant: "),
        ('{"variant": ', "body: JSON decode error"),
    ],
)
def test_a_bad_request_names_its_cause(client, body, cause):
    answer = client.post("/api/games", content=body, headers={"content-type": "application/json"})
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith(cause)


def test_a_whole_stock_of_different_games_comes_in_one_answer(client):
    kinds = [{"variant": "killer", "level": "hard"}, {"variant": "classic", "level": "easy"}]
    shortages = [{**kinds[0], "count": 3}, {**kinds[1], "count": 1}]
    killers, [classic] = client.post("/api/stock", json={"shortages": shortages}).json()
    assert len({game["number"] for game in killers}) == 3
    assert [game["level"] for game in (*killers, classic)] == ["hard", "hard", "hard", "easy"]
    assert client.post("/api/results", json=claim(classic)).is_success
    too_many = [{**kinds[0], "count": 4}]
    assert client.post("/api/stock", json={"shortages": too_many}).status_code == 422


@pytest.mark.parametrize(("level", "style"), [("medium", "newspaper"), ("expert", "standard")])
def test_a_newspaper_killer_has_no_givens_and_is_ranked_apart_below_expert(client, level, style):
    game = deal(client, "killer", level, style="newspaper")
    assert (game["style"], game["puzzle"]["givens"]) == (style, "0" * 81)
    assert solve(client, 300, game)["style"] == style
    assert ranked_seconds(client, f"killer/{level}", style="newspaper") == [300]
    assert ranked_seconds(client, f"killer/{level}") == ([300] if style == "standard" else [])


def test_the_daily_killer_changes_its_style_on_its_day(client, clock):
    set_time(clock, "2027-01-10T12:00Z")
    days = ["2026-12-28", "2027-01-04", "2027-01-10"]
    styles = [deal(client, "killer", None, day=day)["style"] for day in days]
    assert styles == ["standard", "newspaper", "standard"]


def test_a_new_game_is_no_replay_even_where_chance_repeats_a_puzzle(client, clock):
    """A Killer has 16 looks, so 17 deals of one puzzle repeat a look."""
    others = list(range(1, len(catalogue.puzzles(Variant.KILLER, Level.EASY))))
    games = []
    for _ in range(17):
        clock.ms += 1000
        games.append(deal(client, "killer", recent=others))
        receipt = solve(client, 100, games[-1])
        assert not receipt["replay"]
    assert len({game["solution"] for game in games}) < len(games)
    assert solve(client, 100, games[-1])["replay"]
    clock.ms += 1000
    again = client.post("/api/replays", json={"id": receipt["id"]}).json()
    assert solve(client, 100, again)["replay"]
