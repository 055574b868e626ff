"""Taking a name or a result off the Ranking. The player keeps their statistics."""

from sqlalchemy import Connection, delete, insert, select, update

from ninefold.store import names, players, rankings, tables
from ninefold.store.challenges import entries
from ninefold.store.errors import StoreError
from ninefold.store.results import Stored
from ninefold.store.tables import removed_names, results


def set_name_removed(db: Connection, name: str, *, removed: bool) -> int:
    """Whoever has the name, now or later, is off the Ranking. Returns how many have it now."""
    try:
        folded = names.folded(names.checked(name))
    except ValueError as error:
        raise StoreError(f"No player has that name: {error}.") from None
    was_removed = db.execute(delete(removed_names).filter_by(folded_name=folded)).rowcount
    if removed:
        db.execute(insert(removed_names).values(folded_name=folded))
    bearers = players.matching(db, tables.players.c.folded_name == folded)
    in_challenges = entries.players_named(db, folded)
    if not (bearers or in_challenges or was_removed):
        raise StoreError(f"No player is named “{name}”.")
    for player in bearers:
        rankings.set_listed(db, player.id, listed=player.listed)
    return len({player.id for player in bearers} | in_challenges)


def set_result_removed(db: Connection, number: int, *, removed: bool) -> tuple[str, Stored]:
    """The player's next best, if any, takes the result's place. Returns their name and it."""
    this = results.c.number == number
    stored = db.execute(select(results).where(this)).first()
    if stored is None or stored.reason not in (None, "removed"):
        raise StoreError(f"The Ranking has no result number {number}.")
    db.execute(update(results).where(this).values(reason="removed" if removed else None))
    [player] = players.matching(db, tables.players.c.id == stored.player_id)
    rankings.reconsider(db, player, [stored])
    return player.name, stored
