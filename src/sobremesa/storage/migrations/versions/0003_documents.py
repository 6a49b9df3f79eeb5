"""Score pads, club nights and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "papers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("parent", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE"), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("requests", sa.JSON, nullable=False),
    )
    op.create_table(
        "holders",
        sa.Column(
            "paper_id", sa.String(32), sa.ForeignKey("papers.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("key", sa.String(64), primary_key=True, index=True),
    )
