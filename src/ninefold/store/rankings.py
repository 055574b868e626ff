"""Keeping the Ranking: each listed player's best in each list, and tallies of those bests.

A tally counts the bests in one span of scores. Adding up a few wide spans and a few narrow ones
gives a place without visiting the players ahead, so its cost does not grow with their number.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, Row, bindparam, delete, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from ninefold.store.tables import bests, results, tallies

Period: TypeAlias = Literal["today", "week", "all"]
PERIODS: tuple[Period, ...] = ("all", "week", "today")
DAILY = "daily"
"""Stands in place of a level: each day's puzzle has a list of its own."""

WIDE_MS, NARROW_MS = 32_768, 256


class Best(NamedTuple):
    score_ms: int
    number: int


def key(variant: str, level: str, period: Period, day: date, *, replays: bool) -> str:
    """The name of one list. Days and weeks are the players' own, and weeks start on Monday."""
    if period == "today" or level == DAILY:
        when = str(day)
    else:
        when = f"w{day - timedelta(days=day.weekday())}" if period == "week" else "all"
    return f"{variant}/{level}/{'replay' if replays else 'first'}/{when}"


def keys_of(result: Row[Any]) -> list[str]:
    """The lists that a result competes in, the widest first."""
    if result.day:
        return [key(result.variant, DAILY, "today", result.day, replays=result.replay)]
    return [
        key(result.variant, result.level, period, result.local_day, replays=result.replay)
        for period in PERIODS
    ]


def enter(db: Connection, result: Row[Any]) -> None:
    """Put a new, fair result in each list where it is its player's best."""
    keys = keys_of(result)
    old = _bests(db, result.player_id, keys)
    _replace(db, result.player_id, old, _improved(old, [result]))


def rebuild(db: Connection, player_id: int, *, listed: bool) -> None:
    """Work out all of a player's entries again, after their results or their choice changed."""
    fair = select(results).where(results.c.player_id == player_id, results.c.reason.is_(None))
    new = _improved({}, db.execute(fair)) if listed else {}
    _replace(db, player_id, _bests(db, player_id), new)


def spans(score_ms: int) -> list[tuple[int, int]]:
    """The width and start of each tally that counts this score."""
    return [(width, score_ms - score_ms % width) for width in (WIDE_MS, NARROW_MS)]


def _bests(db: Connection, player_id: int, keys: list[str] | None = None) -> dict[str, Best]:
    query = select(bests).where(bests.c.player_id == player_id)
    if keys is not None:
        query = query.where(bests.c.ranking.in_(keys))
    return {row.ranking: Best(row.score_ms, row.number) for row in db.execute(query)}


def _improved(old: dict[str, Best], fair: Iterable[Row[Any]]) -> dict[str, Best]:
    new = dict(old)
    for result in fair:
        best = Best(result.score_ms, result.number)
        for ranking in keys_of(result):
            new[ranking] = min(best, new.get(ranking, best))
    return new


def _replace(db: Connection, player_id: int, old: dict[str, Best], new: dict[str, Best]) -> None:
    gone, come = old.items() - new.items(), new.items() - old.items()
    if gone:
        entry = (bests.c.player_id == player_id) & (bests.c.ranking == bindparam("key"))
        db.execute(delete(bests).where(entry), [{"key": ranking} for ranking, _ in gone])
    if come:
        rows = [{"ranking": ranking, **best._asdict()} for ranking, best in come]
        db.execute(insert(bests).values(player_id=player_id), rows)
    changes: Counter[tuple[str, int, int]] = Counter()
    for entries, sign in ((gone, -1), (come, 1)):
        for ranking, best in entries:
            for width, start in spans(best.score_ms):
                changes[ranking, width, start] += sign
    add_to_tallies(db, changes)


def add_to_tallies(db: Connection, changes: Counter[tuple[str, int, int]]) -> None:
    rows = [
        {"ranking": ranking, "width_ms": width, "from_ms": start, "players": change}
        for (ranking, width, start), change in changes.items()
        if change
    ]
    if not rows:
        return
    add = sqlite.insert(tallies) if db.dialect.name == "sqlite" else postgresql.insert(tallies)
    total = {"players": tallies.c.players + add.excluded.players}
    db.execute(add.on_conflict_do_update(index_elements=tallies.primary_key, set_=total), rows)
    if emptied := [row for row in rows if row["players"] != 1]:
        span = [column == bindparam(column.name) for column in tallies.primary_key]
        db.execute(delete(tallies).where(*span, tallies.c.players == 0), emptied)
