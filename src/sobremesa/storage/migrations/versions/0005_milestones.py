"""The time from which unused lobbies are counted, so that an upgrade clears none at once."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    milestones = op.create_table(
        "milestones",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.bulk_insert(milestones, [{"name": "lobbies-expire", "at": time.time()}])
