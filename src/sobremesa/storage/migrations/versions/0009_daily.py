"""The deal of each day, and the tries at it."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column("master", sa.Integer),
    )
    op.create_table(
        "tries",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("family", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE")),
        sa.Column("table_id", sa.String(32), nullable=False, index=True),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Index("ix_tries_family_day", "family", "day"),
    )
