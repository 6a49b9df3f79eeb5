"""Tables with their logs, and visitors with their settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column(
        "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    op.create_table(
        "events",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("key", sa.String(64), primary_key=True, index=True),
        sa.Column("seat", sa.Integer, primary_key=True),
    )
    op.create_table(
        "racks",
        _table_id(),
        sa.Column("person", sa.Integer, primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "visitors",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("settings", sa.JSON, nullable=False),
    )
