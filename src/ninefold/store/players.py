"""Players and their devices. A device is known by the hash of the secret in its cookie."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from ninefold.store import names, rankings
from ninefold.store.tables import devices, games, journal, links, players, removed_names, results

_NOBODY = 0


class Player(NamedTuple):
    id: int
    name: str
    hidden: bool
    name_removed: bool

    @property
    def listed(self) -> bool:
        """Whether the Ranking shows this player."""
        return not (self.hidden or self.name_removed)


def hashed(secret: str) -> str:
    """Secrets are long and random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def matching(db: Connection, condition: ColumnElement[bool]) -> list[Player]:
    removed = exists().where(removed_names.c.folded_name == players.c.folded_name)
    query = select(players.c.id, players.c.name, players.c.hidden, removed).where(condition)
    return [Player(*row) for row in db.execute(query)]


def find(db: Connection, device: str) -> Player | None:
    """None until the device has stored something."""
    owner = select(devices.c.player_id).where(devices.c.secret_hash == device).scalar_subquery()
    return next(iter(matching(db, players.c.id == owner)), None)


def ids_of(db: Connection, asking: Collection[str]) -> dict[str, int]:
    """The player of each of these devices that has one."""
    query = select(devices.c.secret_hash, devices.c.player_id)
    return dict(db.execute(query.where(devices.c.secret_hash.in_(asking))).all())


def find_or_blank(db: Connection, device: str) -> Player:
    """For reading: a device that has stored nothing is a player with no results."""
    return find(db, device) or Player(_NOBODY, names.generated(device), False, False)


def find_or_add(db: Connection, device: str) -> Player:
    if player := find(db, device):
        return player
    row = insert(players).values(hidden=False, **_named(names.generated(device)))
    player_id = db.execute(row.returning(players.c.id)).scalar_one()
    db.execute(insert(devices).values(secret_hash=device, player_id=player_id))
    return matching(db, players.c.id == player_id)[0]


def change(db: Connection, player: Player, *, name: str, hidden: bool) -> Player:
    this = players.c.id == player.id
    db.execute(update(players).where(this).values(hidden=hidden, **_named(name)))
    [changed] = matching(db, this)
    if changed.listed != player.listed:
        rankings.set_listed(db, player.id, listed=changed.listed)
    return changed


def erase(db: Connection, player: Player) -> None:
    """Delete everything about the player."""
    rankings.withdraw(db, player)
    # Logs go with their results.
    for table in (results, journal, games, devices, links):
        db.execute(delete(table).where(table.c.player_id == player.id))
    db.execute(delete(players).where(players.c.id == player.id))


def _named(name: str) -> dict[str, str]:
    return {"name": name, "folded_name": names.folded(name)}
