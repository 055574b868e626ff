"""The logs of solved games, and what each showed of its player's skills."""

import zlib
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from ninefold.puzzle import Variant
from ninefold.store.players import Player
from ninefold.store.tables import logs, results


class Logged(NamedTuple):
    """A result's number, its puzzle's line, and its log as JSON."""

    number: int
    puzzle: str
    log: str


def add(db: Connection, number: int, text: str) -> None:
    """Keep the JSON `text` as the log of the result with this number."""
    db.execute(insert(logs).values(number=number, packed=zlib.compress(text.encode())))


def find(db: Connection, number: int) -> str | None:
    packed = db.scalar(select(logs.c.packed).where(logs.c.number == number))
    return None if packed is None else unpacked(packed)


def latest(db: Connection, player: Player, variant: Variant, count: int) -> dict[int, str | None]:
    """The evidence in the latest first attempts that have logs, by their results' numbers."""
    query = (
        select(logs.c.number, logs.c.evidence)
        .join(results)
        .filter_by(player_id=player.id, variant=variant, replay=False)
        .order_by(results.c.finished_ms.desc(), results.c.number.desc())
    )
    return dict(db.execute(query.limit(count)).all())


def with_puzzles(db: Connection, numbers: list[int]) -> list[Logged]:
    query = select(logs.c.number, results.c.puzzle, logs.c.packed).join_from(logs, results)
    rows = db.execute(query.where(logs.c.number.in_(numbers)))
    return [Logged(number, puzzle, unpacked(packed)) for number, puzzle, packed in rows]


def set_evidence(db: Connection, number: int, evidence: str) -> None:
    db.execute(update(logs).where(logs.c.number == number).values(evidence=evidence))


def packed(db: Connection, numbers: list[int]) -> dict[int, bytes]:
    """The logs of these results, by their numbers. They stay packed until each is used."""
    query = select(logs.c.number, logs.c.packed).where(logs.c.number.in_(numbers))
    return dict(db.execute(query).all())


def unpacked(packed: bytes) -> str:
    return zlib.decompress(packed).decode()
