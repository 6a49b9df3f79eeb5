"""Families' presence, results and notifications, the deal of the day, and an index of the games in play."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _index_games_in_play()
    op.create_table(
        "family_presence",
        _family("paper_id", primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "family_games",
        _family("family_id", primary_key=True),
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
        _family("family_id", primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "pushes",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("topic", sa.String(64), primary_key=True),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        _family("paper_id", index=True),
    )
    op.create_table(
        "server_secrets",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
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
        _family("family"),
        sa.Column("table_id", sa.String(32), nullable=False, index=True),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Index("ix_tries_family_day", "family", "day"),
    )


def _family(name: str, primary_key: bool = False, index: bool = False) -> sa.Column[str]:
    family = sa.ForeignKey("papers.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), family, primary_key=primary_key, index=index)


def _index_games_in_play() -> None:
    op.add_column("seats", sa.Column("over", sa.Boolean, nullable=False, server_default=sa.false()))
    seats = sa.table("seats", sa.column("table_id"), sa.column("over", sa.Boolean))
    tables = sa.table("tables", sa.column("id"), sa.column("summary"))
    summary = sa.cast(tables.c.summary, sa.Text)  # a damaged one is not JSON
    over = sa.select(tables.c.id).where(summary.contains('"over":true') | summary.contains('"over": true'))
    op.execute(seats.update().where(seats.c.table_id.in_(over)).values(over=True))
    op.drop_index("ix_seats_key", "seats")
    op.create_index("ix_seats_key_over", "seats", ["key", "over"])
