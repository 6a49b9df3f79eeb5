"""The database's tables after the latest migration. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# `tables` and `seats` follow from `events`. They spare lists and the scheduler from reading logs.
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


def _paper_id(name: str = "paper_id", primary_key: bool = True, index: bool = False) -> Column[str]:
    paper = ForeignKey("papers.id", ondelete="CASCADE")
    return Column(name, String(32), paper, primary_key=primary_key, index=index)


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
    Column("key", String(64), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("over", Boolean, nullable=False, server_default=false()),
    Index("ix_seats_key_over", "key", "over"),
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
    _paper_id(),
    Column("key", String(64), primary_key=True, index=True),
)

family_presence = Table(
    "family_presence",
    metadata,
    _paper_id(),
    Column("member", Integer, primary_key=True),
    Column("at", Double, nullable=False),
)

# A match outlasts its table. It is `due` until it has been worked into its players' ratings.
matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    Column("game", String(32), nullable=False),
    Column("rulebook", String(32), nullable=False),
    Column("options", JSON, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("due", Boolean, nullable=False, index=True),
)

finishes = Table(
    "finishes",
    metadata,
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", String(64), index=True),
    Column("name", Text),
    Column("bot", String(32)),
    Column("side", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("gave_up", Boolean, nullable=False),
    Column("rating", JSON),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("ladder", String(64), primary_key=True),
    Column("rating", JSON, nullable=False),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Date, primary_key=True),
    Column("secret", String(64), nullable=False),
    Column("master", Integer),
)

# A try at the deal of the day outlasts its table. Its `score` is null until the round is over.
tries = Table(
    "tries",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("day", Date, primary_key=True),
    _paper_id("family", primary_key=False),
    Column("table_id", String(32), nullable=False, index=True),
    Column("streak", Integer, nullable=False),
    Column("score", Integer),
    Index("ix_tries_family_day", "family", "day"),
)

# When this database first had a feature whose time limit must not reach back before that.
milestones = Table(
    "milestones",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("at", Double, nullable=False),
)

# What a member of a family is to be notified of: a table that awaits her, or else something of the family's.
pushes = Table(
    "pushes",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("topic", String(64), primary_key=True),
    Column("since", Double, nullable=False),
    Column("due_at", Double, index=True),
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    _paper_id(primary_key=False, index=True),
)

server_secrets = Table(
    "server_secrets",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)

# A family's game outlasts its `source`, which is a table or a pad. Its feats and the totals follow from it.
family_games = Table(
    "family_games",
    metadata,
    _paper_id("family_id"),
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("source", String(32), nullable=False),
    Column("body", JSON, nullable=False),
    Index("ix_family_games_at", "family_id", "at"),
)

family_feats = Table(
    "family_feats",
    metadata,
    Column("family_id", String(32), primary_key=True),
    Column("game_id", String(32), primary_key=True),
    Column("record", String(32), primary_key=True),
    Column("rank", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("body", JSON, nullable=False),
    ForeignKeyConstraint(
        ["family_id", "game_id"], ["family_games.family_id", "family_games.id"], ondelete="CASCADE"
    ),
    Index("ix_family_feats_rank", "family_id", "record", "rank", "at"),
)

family_totals = Table(
    "family_totals",
    metadata,
    _paper_id("family_id"),
    Column("body", JSON, nullable=False),
)
