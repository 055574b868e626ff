"""Players, their results and the Ranking."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(settings, [{"name": "ticket_key", "value": secrets.token_hex(32)}])
    op.create_table(
        "players",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("link_hash", sa.Text),
        sa.Index("players_by_name", "folded_name"),
        sa.Index("players_by_link", "link_hash", unique=True),
    )
    op.create_table(
        "devices",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), nullable=False),
        sa.Index("devices_by_player", "player_id"),
    )
    op.create_table("removed_names", sa.Column("folded_name", sa.Text, primary_key=True))
    op.create_table(
        "results",
        sa.Column("number", SERIAL, primary_key=True),
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("day", sa.Date),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.Column("mistakes", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("score_ms", sa.BigInteger, nullable=False),
        sa.Column("replay", sa.Boolean, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("finished_ms", sa.BigInteger, nullable=False),
        sa.Column("local_day", sa.Date, nullable=False),
        sa.Index("results_once", "player_id", "id", unique=True),
        sa.Index("results_by_puzzle", "player_id", "fingerprint"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bests",
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("ranking", sa.Text, primary_key=True),
        sa.Column("score_ms", sa.BigInteger, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Index("bests_in_order", "ranking", "score_ms", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        sa.Column("ranking", sa.Text, primary_key=True),
        sa.Column("width_ms", sa.Integer, primary_key=True),
        sa.Column("from_ms", sa.BigInteger, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
