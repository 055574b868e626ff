"""Challenges, their entries, and the count of wrong codes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("maker_id", sa.BigInteger, sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("style", sa.Text, nullable=False),
        sa.Column("day", sa.Date),
        sa.Column("par_seconds", sa.Integer),
        sa.Column("help", sa.Boolean, nullable=False),
        sa.Column("held", sa.Boolean, nullable=False),
        sa.Column("made_ms", sa.BigInteger, nullable=False),
        sa.Column("closed_ms", sa.BigInteger),
        sa.Column("last_entry", sa.Integer, nullable=False),
        sa.Index("challenges_by_code", "code", unique=True),
        sa.Index("challenges_by_maker", "maker_id"),
        sa.Index("challenges_by_age", "made_ms"),
    )
    op.create_table(
        "challenge_entries",
        sa.Column(
            "challenge_id",
            sa.Text,
            sa.ForeignKey("challenges.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "player_id",
            sa.BigInteger,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("folded_name", sa.Text),
        sa.Column("joined_ms", sa.BigInteger, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("filled", sa.Integer),
        sa.Column("stalled_cell", sa.Integer),
        sa.Index("challenge_entries_by_player", "player_id"),
    )
    op.create_table(
        "wrong_codes",
        sa.Column("guesser", sa.Text, primary_key=True),
        sa.Column("since_ms", sa.BigInteger, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Index("wrong_codes_by_age", "since_ms"),
    )
