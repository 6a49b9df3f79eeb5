"""Families' finished games, with their feats and totals."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "family_games",
        sa.Column(
            "family_id", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("source", sa.String(32), nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Index("ix_family_games_at", "family_id", "at"),
    )
    op.create_table(
        "family_feats",
        sa.Column("family_id", sa.String(32), primary_key=True),
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("record", sa.String(32), primary_key=True),
        sa.Column("rank", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["family_id", "game_id"], ["family_games.family_id", "family_games.id"], ondelete="CASCADE"
        ),
        sa.Index("ix_family_feats_rank", "family_id", "record", "rank", "at"),
    )
    op.create_table(
        "family_totals",
        sa.Column(
            "family_id", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("body", sa.JSON, nullable=False),
    )
