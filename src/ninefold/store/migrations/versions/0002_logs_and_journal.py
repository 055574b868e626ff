"""Each result's par and log, and the journal of what a player has learnt."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("results", sa.Column("par_seconds", sa.Integer))
    op.add_column(
        "results", sa.Column("log_status", sa.Text, nullable=False, server_default="none")
    )
    op.create_table(
        "logs",
        sa.Column(
            "number",
            sa.BigInteger,
            sa.ForeignKey("results.number", ondelete="CASCADE"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("evidence", sa.Text),
        sa.Column("packed", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "journal",
        sa.Column("number", SERIAL, primary_key=True),
        sa.Column("player_id", sa.BigInteger, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Index("journal_once", "player_id", "id", unique=True),
        sa.Index("journal_in_order", "player_id", "number"),
        sqlite_autoincrement=True,
    )
