"""Papers are documents that are rewritten whole: a club holds nights, and a night holds score pads."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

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
    """It rises when this paper changes, or any that is filed under it."""
    changed_at: float = 0
    requests: list[list[int]] = field(default_factory=list)
    """Digests of the latest requests' ids, and of all that each asked."""


class Transaction:
    """The papers, within one transaction."""

    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection

    def find(self, id: str) -> Document | None:
        return next(iter(self._where(papers.c.id == id)), None)

    def version(self, id: str) -> int | None:
        version: int | None = self._connection.scalar(select(papers.c.version).where(papers.c.id == id))
        return version

    def under(self, id: str) -> list[Document]:
        return self._where(papers.c.parent == id)

    def held_by(self, keys: Collection[str]) -> list[Document]:
        return self._where(papers.c.id.in_(select(holders.c.paper_id).where(holders.c.key.in_(keys))))

    def count(self) -> int:
        return self._connection.scalar(select(func.count()).select_from(papers)) or 0

    def line(self, id: str) -> list[str]:
        """The paper, its parent, and so on."""
        parent = self._connection.scalar(select(papers.c.parent).where(papers.c.id == id))
        return [id, *(self.line(parent) if parent else [])]

    def is_held(self, id: str, keys: Collection[str]) -> bool:
        """Whoever holds a paper holds all that is filed under it."""
        theirs = holders.c.paper_id.in_(self.line(id)), holders.c.key.in_(keys)
        return self._connection.scalar(select(holders.c.key).where(*theirs).limit(1)) is not None

    def lock(self, id: str) -> None:
        """The topmost paper stands for all under it, so that two processes cannot deadlock."""
        self._connection.execute(
            select(papers.c.id).where(papers.c.id == self.line(id)[-1]).with_for_update()
        )

    def put(self, document: Document) -> None:
        content = {"body": document.body, "requests": document.requests}
        if document.version:
            self._connection.execute(update(papers).where(papers.c.id == document.id).values(content))
        else:
            self._connection.execute(insert(papers).values(vars(document)))
        document.changed_at = self.touch(document.id)
        document.version = self.version(document.id) or 0

    def touch(self, id: str) -> float:
        """Tell whoever follows this paper, or one above it, to look again."""
        changed = update(papers).values(version=papers.c.version + 1, changed_at=(now := time.time()))
        self._connection.execute(changed.where(papers.c.id.in_(self.line(id))))
        return now

    def hand_to(self, id: str, *keys: str) -> None:
        rows = [{"paper_id": id, "key": key} for key in keys]
        self._connection.execute(self._database.insert(holders).on_conflict_do_nothing(), rows)

    def take_from(self, id: str, keys: Collection[str]) -> None:
        self._connection.execute(delete(holders).where(holders.c.paper_id == id, holders.c.key.in_(keys)))

    def delete(self, id: str) -> None:
        self.touch(id)
        self._connection.execute(delete(papers).where(papers.c.id == id))

    def _where(self, wanted: ColumnElement[bool]) -> list[Document]:
        """The latest first."""
        rows = self._connection.execute(select(papers).where(wanted).order_by(papers.c.changed_at.desc()))
        return [Document(**row) for row in rows.mappings()]


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._database.reading() as connection:
            yield Transaction(self._database, connection)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """All of it is stored or none. With SQLite every table's moves wait meanwhile, so be brief."""
        with self._database.writing() as connection:
            yield Transaction(self._database, connection)
