"""An index of the games in play, so that years of finished ones slow no page, and who of a family is here."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("seats", sa.Column("over", sa.Boolean, nullable=False, server_default=sa.false()))
    seats = sa.table("seats", sa.column("table_id"), sa.column("over", sa.Boolean))
    tables = sa.table("tables", sa.column("id"), sa.column("summary"))
    summary = sa.cast(tables.c.summary, sa.Text)  # a damaged one is not JSON
    over = sa.select(tables.c.id).where(summary.contains('"over":true') | summary.contains('"over": true'))
    op.execute(seats.update().where(seats.c.table_id.in_(over)).values(over=True))
    op.drop_index("ix_seats_key", "seats")
    op.create_index("ix_seats_key_over", "seats", ["key", "over"])
    op.create_table(
        "sightings",
        sa.Column(
            "paper_id", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
