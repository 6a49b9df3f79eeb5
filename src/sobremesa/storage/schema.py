"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, MetaData, String, Table

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# `tables` and `seats` follow from `events`. They spare lists and the sweeper from reading logs.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double, index=True),
    Column("summary", JSON, nullable=False),
    Column("code", String(16), index=True),
)

events = Table(
    "events",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True),
    Column("body", JSON, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("key", String(64), primary_key=True, index=True),
    Column("seat", Integer, primary_key=True),
)

racks = Table(
    "racks",
    metadata,
    _table_id(),
    Column("person", Integer, primary_key=True),
    Column("body", JSON, nullable=False),
)

visitors = Table(
    "visitors",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("settings", JSON, nullable=False),
)

talk = Table(
    "talk",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("body", JSON, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _table_id(),
    Column("person", Integer, primary_key=True),
    Column("process", String(32), primary_key=True, index=True),
    Column("left_at", Double),
)

processes = Table(
    "processes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

papers = Table(
    "papers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("parent", String(32), ForeignKey("papers.id", ondelete="CASCADE"), index=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("body", JSON, nullable=False),
    Column("requests", JSON, nullable=False),
)

holders = Table(
    "holders",
    metadata,
    Column("paper_id", String(32), ForeignKey("papers.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True, index=True),
)
