"""The private link, which joins another device to a player and merges what both have."""

from sqlalchemy import Connection, Table, delete, exists, func, insert, select, update

from ninefold.store import names, players, rankings, tables
from ninefold.store.challenges import entries
from ninefold.store.players import Player
from ninefold.store.results import Stored
from ninefold.store.tables import devices, games, journal, links, results


def replace(db: Connection, player: Player, secret: str) -> None:
    """Make `secret` the player's link. Any earlier ones stop working."""
    db.execute(delete(links).where(links.c.player_id == player.id))
    db.execute(insert(links).values(secret_hash=players.hashed(secret), player_id=player.id))


def owner(db: Connection, secret: str) -> Player | None:
    whose = select(links.c.player_id).where(links.c.secret_hash == players.hashed(secret))
    return next(iter(players.matching(db, tables.players.c.id == whose.scalar_subquery())), None)


def has_any(db: Connection, player: Player) -> bool:
    """Whether the player has another device, or has invited one. Joining takes a link."""
    return bool(db.scalar(select(exists().where(links.c.player_id == player.id))))


def join(db: Connection, device: str, inviter: Player) -> Player:
    """From now on `device` and `inviter` are one player, who has all that either had."""
    guest = players.find(db, device)
    if guest is None:
        db.execute(insert(devices).values(secret_hash=device, player_id=inviter.id))
    if guest is None or guest == inviter:
        return inviter
    # Nobody sees a player's id, so it is the one with fewer results whose rows move.
    leaving, staying = (inviter, guest) if _has_fewer(db, inviter, guest) else (guest, inviter)
    _absorb(db, leaving, staying)
    chosen = [player.name for player in (inviter, guest) if not names.is_generated(player.name)]
    name, hidden = next(iter(chosen), inviter.name), inviter.hidden or guest.hidden
    return players.change(db, staying, name=name, hidden=hidden)


def _has_fewer(db: Connection, one: Player, other: Player) -> bool:
    """Whether `one` has fewer results. It counts little further than the smaller number."""

    def count_up_to(most: int, player: Player) -> int:
        some = select(results.c.number).filter_by(player_id=player.id).limit(most)
        return db.execute(select(func.count()).select_from(some.subquery())).scalar_one()

    most = 16
    while count_up_to(most, one) == count_up_to(most, other) == most:
        most *= 4
    return count_up_to(most, one) < count_up_to(most, other)


def _absorb(db: Connection, leaving: Player, staying: Player) -> None:
    changed = [*_settle_shared_ids(db, leaving, staying), *_settle_replays(db, leaving, staying)]
    # A lesson that both have finished has one id in both journals, and counts once.
    for table in (journal, games):
        _drop_shared(db, table, leaving, staying)
    for table in (results, journal, games, devices, links):
        db.execute(update(table).filter_by(player_id=leaving.id).values(player_id=staying.id))
    rankings.combine(db, leaving, staying)
    rankings.reconsider(db, staying, changed)
    entries.hand_over(db, leaving, staying)
    players.erase(db, leaving)


def _drop_shared(db: Connection, table: Table, leaving: Player, staying: Player) -> None:
    other = table.alias("other")
    shared = exists().where(other.c.player_id == staying.id, other.c.id == table.c.id)
    db.execute(delete(table).where(table.c.player_id == leaving.id, shared))


def _alike(db: Connection, column: str, leaving: Player, staying: Player) -> list[list[Stored]]:
    """For each value of `column` that both players' results have, those results, as stored."""
    mine, theirs = results.alias("mine"), results.alias("theirs")
    in_both = select(mine.c[column]).where(
        mine.c.player_id == leaving.id,
        exists().where(theirs.c.player_id == staying.id, theirs.c[column] == mine.c[column]),
    )
    both = select(results).where(results.c.player_id.in_((leaving.id, staying.id)))
    return [
        sorted(db.execute(both.where(results.c[column] == value)), key=lambda row: row.number)
        for value in set(db.scalars(in_both))
    ]


def _settle_shared_ids(db: Connection, leaving: Player, staying: Player) -> list[Stored]:
    """A result that was sent twice counts once, and any other gets a new id. Gives those gone."""
    gone = []
    for first, second in _alike(db, "id", leaving, staying):
        this = results.c.number == second.number
        if (first.fingerprint, first.elapsed_ms) == (second.fingerprint, second.elapsed_ms):
            db.execute(delete(results).where(this))
            gone.append(second)
        else:
            db.execute(update(results).where(this).values(id=f"merged-{second.number}"))
    return gone


def _settle_replays(db: Connection, leaving: Player, staying: Player) -> list[Stored]:
    """What the other had solved earlier is a replay. Gives those results, before and after."""
    changed = []
    for attempts in _alike(db, "fingerprint", leaving, staying):
        seen_by: set[int] = set()
        for attempt in sorted(attempts, key=lambda attempt: attempt.finished_ms):
            if not attempt.replay and seen_by - {attempt.player_id}:
                this = update(results).where(results.c.number == attempt.number)
                changed += [attempt, db.execute(this.values(replay=True).returning(results)).one()]
            seen_by.add(attempt.player_id)
    return changed
