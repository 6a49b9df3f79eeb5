"""Documents are JSON rows that are rewritten whole. A club is its nights' parent, and a night its pads'.

A holder is a hashed key that may change a document. The documents' SQL table is called `papers`.
"""

import time
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, cast, delete, func, insert, select, update

from sobremesa.core.validation import Json
from sobremesa.storage import visitors
from sobremesa.storage.database import Database
from sobremesa.storage.pushes import PendingPush
from sobremesa.storage.schema import holders, papers, pushes

_ANCESTORS = """
    WITH RECURSIVE line (id, parent) AS (
        SELECT id, parent FROM papers WHERE id = :id
        UNION ALL SELECT papers.id, papers.parent FROM papers JOIN line ON papers.id = line.parent
    )
"""
"""The start of a statement in which `line` is the document `:id` and its ancestors."""


def _held_by_one_of(keys: Collection[str]) -> tuple[str, dict[str, str]]:
    """A condition on the `line` of `_ANCESTORS`, and the values of its parameters."""
    named = {f"key{number}": key for number, key in enumerate(keys)}
    among = ", ".join(f":{name}" for name in named) or "NULL"
    return f"EXISTS (SELECT 1 FROM line JOIN holders ON paper_id = line.id AND key IN ({among}))", named


class Stamp(NamedTuple):
    """Names one state of a document. The time tells it from a deleted one that had the same id."""

    version: int
    changed_at: float


@dataclass
class Document:
    id: str
    kind: str
    parent: str | None
    body: Json
    version: int = 0
    """A number that rises whenever this document or one of its descendants changes."""
    changed_at: float = 0
    requests: list[list[int]] = field(default_factory=list)
    """The `RequestDigest` of each of the latest requests, by which a retry is recognised."""

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.version, self.changed_at)


def read_stamp(database: Database, id: str, kind: str, keys: Collection[str]) -> tuple[Stamp, bool] | None:
    """A document's stamp and whether `keys` hold it, in one query, since that is all that most polls need."""
    held, named = _held_by_one_of(keys)
    sql = f"{_ANCESTORS} SELECT version, changed_at, {held} FROM papers WHERE id = :id AND kind = :kind"
    rows = database.query_raw(sql, {"id": id, "kind": kind, **named})
    return next(((Stamp(*stamp), bool(is_held)) for *stamp, is_held in rows), None)


class Transaction:
    """Reads and writes documents within one database transaction. What every poll asks is plain SQL."""

    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection

    def add_push(self, push: PendingPush) -> None:
        """Store a push, unless its member has one with that topic."""
        self._connection.execute(self._database.insert(pushes).on_conflict_do_nothing(), push._asdict())

    @property
    def connection(self) -> Connection:
        """The connection, for the rows of other SQL tables that hang on a document."""
        return self._connection

    def find(self, id: str) -> Document | None:
        return next(iter(self._where(papers.c.id == id)), None)

    def stamps_of_children(self, id: str) -> dict[str, str]:
        """For each child's id, a text that changes whenever the child's stamp does."""
        # They come as one row, since each row that is fetched hands the interpreter to other threads.
        line = papers.c.id + " " + cast(papers.c.version, Text) + " " + cast(papers.c.changed_at, Text)
        query = select(func.aggregate_strings(line, ",")).where(papers.c.parent == id)
        lines = self._connection.scalar(query)
        return dict(each.split(" ", 1) for each in lines.split(",")) if lines else {}

    def text(self, id: str, kind: str) -> str | None:
        """The document's body as JSON. Unlike its stamp, this does not change when a descendant does."""
        sql = "SELECT CAST(body AS TEXT) FROM papers WHERE id = :id AND kind = :kind"
        return next((text for (text,) in self._rows(sql, id=id, kind=kind)), None)

    def held_by(
        self, keys: Collection[str], kind: str | None = None, most: int | None = None
    ) -> list[Document]:
        """The documents that name one of `keys` as a holder, without their descendants."""
        held = papers.c.id.in_(select(holders.c.paper_id).where(holders.c.key.in_(keys)))
        return self._where(held & (papers.c.kind == kind) if kind else held, most)

    def children(self, id: str, kind: str) -> list[Document]:
        return self._where((papers.c.parent == id) & (papers.c.kind == kind))

    def ids_held_by(self, keys: Collection[str], kind: str) -> list[str]:
        """The ids of the documents that `held_by` would give."""
        held = select(papers.c.id).join(holders).where(holders.c.key.in_(keys), papers.c.kind == kind)
        return list(self._connection.scalars(held.distinct()))

    def with_field(self, kind: str, field: str) -> list[str]:
        """The ids of the documents of one kind that have a field of this name, at any depth."""
        has_it = cast(papers.c.body, Text).contains(f'"{field}":', autoescape=True)
        return list(self._connection.scalars(select(papers.c.id).where(papers.c.kind == kind, has_it)))

    def count(self) -> int:
        return self._connection.scalar(select(func.count()).select_from(papers)) or 0

    def is_held(self, id: str, keys: Collection[str]) -> bool:
        """Whether one of `keys` holds the document or one of its ancestors."""
        held, named = _held_by_one_of(keys)
        return bool(self._rows(f"{_ANCESTORS} SELECT {held}", id=id, **named)[0][0])

    def lock(self, id: str) -> None:
        """Lock the document's topmost ancestor. With one lock for a whole tree, nothing can deadlock."""
        for (top,) in self._rows(f"{_ANCESTORS} SELECT id FROM line WHERE parent IS NULL", id=id):
            self._connection.execute(select(papers.c.id).where(papers.c.id == top).with_for_update())

    def save(self, document: Document) -> None:
        content = {"body": document.body, "requests": document.requests}
        if document.version:
            self._connection.execute(update(papers).where(papers.c.id == document.id).values(content))
        else:
            self._connection.execute(insert(papers).values(vars(document)))
        document.changed_at = self.bump_version(document.id)
        [(document.version,)] = self._rows("SELECT version FROM papers WHERE id = :id", id=document.id)

    def bump_version(self, id: str) -> float:
        """Raise the version of the document and its ancestors, and return the time of the change."""
        sql = "UPDATE papers SET version = version + 1, changed_at = :now WHERE id IN (SELECT id FROM line)"
        now = time.time()
        self._database.execute_raw(self._connection, _ANCESTORS + sql, {"id": id, "now": now})
        return now

    def add_holders(self, id: str, *keys: str) -> None:
        rows = [{"paper_id": id, "key": key} for key in keys]
        self._connection.execute(self._database.insert(holders).on_conflict_do_nothing(), rows)

    def remove_holder(self, id: str, key: str) -> None:
        self._connection.execute(delete(holders).where(holders.c.paper_id == id, holders.c.key == key))

    def set_holders(self, id: str, keys: Collection[str]) -> None:
        self._connection.execute(delete(holders).where(holders.c.paper_id == id, holders.c.key.not_in(keys)))
        if keys:
            self.add_holders(id, *keys)

    def change_settings(self, browser: str, changes: Json) -> None:
        """Change a browser's settings, as part of this transaction."""
        visitors.change_settings(self._database, self._connection, browser, changes)

    def delete(self, id: str) -> None:
        """Delete the document and its descendants."""
        self.bump_version(id)
        self._connection.execute(delete(papers).where(papers.c.id == id))

    def _rows(self, sql: str, **values: object) -> Any:
        return self._database.execute_raw(self._connection, sql, values).fetchall()

    def _where(self, wanted: ColumnElement[bool], most: int | None = None) -> list[Document]:
        """The documents that meet a condition, the most recently changed first."""
        query = select(papers).where(wanted).order_by(papers.c.changed_at.desc())
        rows = self._connection.execute(query.limit(most))
        return [Document(**row) for row in rows.mappings()]
