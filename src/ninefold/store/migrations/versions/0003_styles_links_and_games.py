"""A result's style, several links for a player, games in progress, and places by whole seconds.

Names are compared more strictly from here on, and a player who is off the Ranking keeps their
bests. Both are worked out by the store's own rules, since they must agree with today's code.
"""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

from ninefold.store import names, rankings

revision = "0003"
down_revision = "0002"

UNLISTED = "SELECT id FROM players WHERE hidden OR folded_name IN (SELECT * FROM removed_names)"


def upgrade() -> None:
    op.add_column("results", sa.Column("style", sa.Text, nullable=False, server_default="standard"))
    kind = ["variant", "level", "style", "replay", "imported"]
    op.create_index("results_by_score", "results", ["player_id", *kind, "score_ms", "number"])
    op.create_index("results_by_day", "results", ["player_id", "local_day"])
    op.create_table(
        "games",
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("changed_ms", sa.BigInteger, nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.Column("given_up", sa.Boolean, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("start", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    move_links()
    db = op.get_bind()
    op.drop_index("bests_in_order", "bests")
    op.add_column(
        "bests", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())
    )
    add_unlisted_bests(db)
    fold_names(db)
    op.execute(f"UPDATE bests SET listed = player_id NOT IN ({UNLISTED})")
    op.create_index("bests_in_order", "bests", ["ranking", "listed", "score_ms", "number"])
    count_tallies()


def move_links() -> None:
    op.create_table(
        "links",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), nullable=False),
        sa.Index("links_by_player", "player_id"),
    )
    op.execute("INSERT INTO links SELECT link_hash, id FROM players WHERE link_hash IS NOT NULL")
    op.drop_index("players_by_link", "players")
    op.drop_column("players", "link_hash")


def add_unlisted_bests(db: sa.Connection) -> None:
    fair = sa.text(
        f"SELECT * FROM results WHERE reason IS NULL AND player_id IN ({UNLISTED})"
        " ORDER BY player_id, score_ms DESC, number DESC"
    ).columns(day=sa.Date, local_day=sa.Date)
    add = sa.text(
        "INSERT INTO bests (player_id, ranking, score_ms, number)"
        " VALUES (:player_id, :ranking, :score_ms, :number)"
    )
    for _, theirs in groupby(db.execute(fair), lambda result: result.player_id):
        # The fastest comes last, and so is the one that stays.
        bests = {ranking: result for result in theirs for ranking in rankings.keys_of(result)}
        db.execute(add, [{**best._asdict(), "ranking": ranking} for ranking, best in bests.items()])


def fold_names(db: sa.Connection) -> None:
    """A name that shows as nothing gives way to a generated one."""
    removed = {names.folded(name) for name in db.scalars(sa.text("SELECT * FROM removed_names"))}
    op.execute("DELETE FROM removed_names")
    if rows := [{"name": name} for name in removed if name]:
        db.execute(sa.text("INSERT INTO removed_names VALUES (:name)"), rows)
    rows = []
    everyone = "SELECT id, name, min(secret_hash) FROM players JOIN devices ON player_id = id"
    for player_id, name, device in db.execute(sa.text(f"{everyone} GROUP BY id")):
        shown = name if names.is_visible(name) else names.generated(device)
        rows.append({"id": player_id, "name": shown, "folded": names.folded(shown)})
    if rows:
        rename = "UPDATE players SET name = :name, folded_name = :folded WHERE id = :id"
        db.execute(sa.text(rename), rows)


def count_tallies() -> None:
    op.execute("DELETE FROM tallies")
    for width in (64_000, 1_000):
        op.execute(
            f"INSERT INTO tallies SELECT ranking, {width}, score_ms / {width} * {width}, count(*)"
            " FROM bests WHERE listed GROUP BY 1, 3"
        )
    empty = sa.text("players = 0")
    op.create_index(
        "empty_tallies", "tallies", ["players"], sqlite_where=empty, postgresql_where=empty
    )
