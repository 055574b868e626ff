"""The private link, which joins another device to a player and merges what both have."""

from sqlalchemy import (
    Connection,
    Exists,
    Text,
    cast,
    delete,
    exists,
    insert,
    select,
    tuple_,
    update,
)

from ninefold.store import names, players, rankings, tables
from ninefold.store.players import Player
from ninefold.store.tables import devices, journal, results

_OTHER = results.alias("other")


def replace(db: Connection, player: Player, secret: str) -> None:
    """Make `secret` the player's link. Any earlier one stops working."""
    this = update(tables.players).where(tables.players.c.id == player.id)
    db.execute(this.values(link_hash=players.hashed(secret)))


def owner(db: Connection, secret: str) -> Player | None:
    found = players.matching(db, tables.players.c.link_hash == players.hashed(secret))
    return next(iter(found), None)


def join(db: Connection, device: str, inviter: Player) -> Player:
    """From now on `device` is one of `inviter`'s, and so is all that its player had."""
    guest = players.find(db, device)
    if guest is None:
        db.execute(insert(devices).values(secret_hash=device, player_id=inviter.id))
    if guest is None or guest == inviter:
        return inviter
    _settle_overlap(db, (guest.id, inviter.id))
    _drop_shared_entries(db, guest, inviter)
    for table in (results, journal, devices):
        db.execute(update(table).where(table.c.player_id == guest.id).values(player_id=inviter.id))
    players.erase(db, guest)
    chosen = [player.name for player in (inviter, guest) if not names.is_generated(player.name)]
    name, hidden = next(iter(chosen), inviter.name), inviter.hidden or guest.hidden
    merged = players.change(db, inviter, name=name, hidden=hidden)
    rankings.rebuild(db, merged.id, listed=merged.listed)
    return merged


def _drop_shared_entries(db: Connection, guest: Player, inviter: Player) -> None:
    """A lesson that both have finished has one id in both journals, and counts once."""
    other = journal.alias("other")
    theirs = select(other.c.id).where(other.c.player_id == inviter.id)
    db.execute(delete(journal).where(journal.c.player_id == guest.id, journal.c.id.in_(theirs)))


def _settle_overlap(db: Connection, both: tuple[int, int]) -> None:
    """Make two players' results fit to be one player's."""
    theirs = results.c.player_id.in_(both)
    counterpart = exists().where(
        _OTHER.c.player_id.in_(both), _OTHER.c.player_id != results.c.player_id
    )

    def same(*columns: str) -> Exists:
        return counterpart.where(*(_OTHER.c[name] == results.c[name] for name in columns))

    stored_before = _OTHER.c.number < results.c.number
    sent_twice = same("id", "fingerprint", "elapsed_ms").where(stored_before)
    db.execute(delete(results).where(theirs, sent_twice))

    id_clash = same("id").where(stored_before)
    new_id = "merged-" + cast(results.c.number, Text)
    db.execute(update(results).where(theirs, id_clash).values(id=new_id))

    order = ("finished_ms", "number")
    solved_before = same("fingerprint").where(tuple_(*_OTHER.c[order]) < tuple_(*results.c[order]))
    db.execute(update(results).where(theirs, solved_before).values(replay=True))
