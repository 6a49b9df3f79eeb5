"""Documents are JSON rows that are rewritten whole. A club is its nights' parent, and a night its pads'.

A holder is a hashed key that may change a document. The documents' SQL table is called `papers`.
"""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, Text, cast, delete, func, insert, select, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import holders, papers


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


class Transaction:
    """Reads and writes documents within one database transaction."""

    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection

    def find(self, id: str) -> Document | None:
        return next(iter(self._where(papers.c.id == id)), None)

    def version(self, id: str) -> int | None:
        version: int | None = self._connection.scalar(select(papers.c.version).where(papers.c.id == id))
        return version

    def children(self, id: str) -> list[Document]:
        return self._where(papers.c.parent == id)

    def held_by(self, keys: Collection[str]) -> list[Document]:
        """The documents that name one of `keys` as a holder, without their descendants."""
        return self._where(papers.c.id.in_(select(holders.c.paper_id).where(holders.c.key.in_(keys))))

    def with_field(self, kind: str, field: str) -> list[str]:
        """The ids of the documents of one kind that have a field of this name, at any depth."""
        has_it = cast(papers.c.body, Text).contains(f'"{field}":', autoescape=True)
        return list(self._connection.scalars(select(papers.c.id).where(papers.c.kind == kind, has_it)))

    def count(self) -> int:
        return self._connection.scalar(select(func.count()).select_from(papers)) or 0

    def is_held(self, id: str, keys: Collection[str]) -> bool:
        """Whether one of `keys` holds the document or one of its ancestors."""
        theirs = holders.c.paper_id.in_(self._with_ancestors(id)), holders.c.key.in_(keys)
        return self._connection.scalar(select(holders.c.key).where(*theirs).limit(1)) is not None

    def lock(self, id: str) -> None:
        """Lock the document's topmost ancestor. With one lock for a whole tree, nothing can deadlock."""
        self._connection.execute(
            select(papers.c.id).where(papers.c.id == self._with_ancestors(id)[-1]).with_for_update()
        )

    def save(self, document: Document) -> None:
        content = {"body": document.body, "requests": document.requests}
        if document.version:
            self._connection.execute(update(papers).where(papers.c.id == document.id).values(content))
        else:
            self._connection.execute(insert(papers).values(vars(document)))
        document.changed_at = self.bump_version(document.id)
        document.version = self.version(document.id) or 0

    def bump_version(self, id: str) -> float:
        """Raise the version of the document and its ancestors, and return the time of the change."""
        changed = update(papers).values(version=papers.c.version + 1, changed_at=(now := time.time()))
        self._connection.execute(changed.where(papers.c.id.in_(self._with_ancestors(id))))
        return now

    def add_holders(self, id: str, *keys: str) -> None:
        rows = [{"paper_id": id, "key": key} for key in keys]
        self._connection.execute(self._database.insert(holders).on_conflict_do_nothing(), rows)

    def delete(self, id: str) -> None:
        """Delete the document and its descendants."""
        self.bump_version(id)
        self._connection.execute(delete(papers).where(papers.c.id == id))

    def _with_ancestors(self, id: str) -> list[str]:
        """The document's id, then its parent's, and so on."""
        parent = self._connection.scalar(select(papers.c.parent).where(papers.c.id == id))
        return [id, *(self._with_ancestors(parent) if parent else [])]

    def _where(self, wanted: ColumnElement[bool]) -> list[Document]:
        """The documents that meet a condition, the most recently changed first."""
        rows = self._connection.execute(select(papers).where(wanted).order_by(papers.c.changed_at.desc()))
        return [Document(**row) for row in rows.mappings()]
