"""Sums over one player's results."""

from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Connection, func, select

from ninefold.puzzle import Level, Style, Variant
from ninefold.store.players import Player
from ninefold.store.rankings import SECOND_MS
from ninefold.store.results import COUNTS_FOR_ITS_LEVEL
from ninefold.store.tables import results


@dataclass(frozen=True)
class Totals:
    variant: Variant
    level: Level
    style: Style
    replay: bool
    solved: int
    best_ms: int
    total_ms: int
    mistakes: int
    hints: int


@dataclass(frozen=True)
class SolvedDay:
    """The first attempt at a daily puzzle, or failing that the first replay."""

    variant: Variant
    day: date
    score_ms: int
    on_its_day: bool


def totals(db: Connection, player: Player) -> list[Totals]:
    """One for each kind played, and another for its replays. Times add up as they read."""
    kind, score = results.c["variant", "level", "style", "replay"], results.c.score_ms
    sums = map(func.sum, (score - score % SECOND_MS, results.c.mistakes, results.c.hints))
    query = select(*kind, func.count(), func.min(score), *sums)
    counted = query.where(results.c.player_id == player.id, COUNTS_FOR_ITS_LEVEL)
    rows = db.execute(counted.group_by(*kind).order_by(*kind))
    return [
        Totals(Variant(variant), Level(level), Style(style), replay, *map(int, numbers))
        for variant, level, style, replay, *numbers in rows
    ]


def latest_ids(db: Connection, player: Player) -> list[str]:
    query = select(results.c.id).where(results.c.player_id == player.id)
    return list(db.scalars(query.order_by(results.c.number.desc()).limit(20)))


def solved_days(db: Connection, player: Player) -> list[SolvedDay]:
    query = (
        select(*results.c["variant", "day", "score_ms", "local_day"])
        .where(results.c.player_id == player.id, results.c.day.is_not(None))
        .order_by(results.c.day, results.c.finished_ms, results.c.number)
    )
    days: dict[tuple[str, date], SolvedDay] = {}
    for variant, day, score_ms, local_day in db.execute(query):
        first = days.setdefault((variant, day), SolvedDay(Variant(variant), day, score_ms, False))
        if local_day == day:
            days[variant, day] = replace(first, on_its_day=True)
    return list(days.values())
