"""The store of pads, nights, clubs and families. An id finds a document, and only its holders change it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Set
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel

from sobremesa.club.caching import Cache
from sobremesa.storage.database import Database, WriteConflict
from sobremesa.storage.documents import Document, Stamp, Transaction, read_stamp
from sobremesa.tables.errors import Forbidden, NotFound, TooMany, busy, id_reused
from sobremesa.tables.keys import RequestDigest, new_key, table_id
from sobremesa.words import _

MOST_DOCUMENTS = 200_000
REQUESTS_KEPT = 200

_ID = re.compile("[a-z2-7]{16}")
_bodies: Cache[Any] = Cache(2_000_000)
"""The bodies that `DocumentBody.load` has parsed, weighed by the length of their JSON."""


class DocumentBody(BaseModel):
    """What a document stores. A field may be added with a default, but never removed or given a new sense."""

    kind: ClassVar[str]

    @classmethod
    def of(cls, document: Document) -> Self:
        return cls.model_validate(document.body)

    @classmethod
    def document(cls, transaction: Transaction, id: str) -> Document:
        """Return the document with this id, or raise `NotFound` if there is none of this kind."""
        if (document := find(transaction, id)).kind != cls.kind:
            raise no_such_document()
        return document

    @classmethod
    def load(cls, transaction: Transaction, id: str) -> Self:
        """Return a body that all readers share, so it must not be changed."""
        text = cls._text(transaction, id)
        body: Self = _bodies.get(id, text, lambda: cls.model_validate_json(text), lambda body: len(text))
        return body

    @classmethod
    def load_copy(cls, transaction: Transaction, id: str) -> Self:
        """Return a body of the caller's own, which it may change."""
        return cls.model_validate_json(cls._text(transaction, id))

    @classmethod
    def _text(cls, transaction: Transaction, id: str) -> str:
        if not (text := _ID.fullmatch(id) and transaction.text(id, cls.kind)):
            raise no_such_document()
        return text

    def created_by(self, keys: Set[str]) -> None:
        """Take note of the first holders, before the document is first stored."""

    def create(self, transaction: Transaction, parent: str | None, id: str | None = None) -> Document:
        """Store this as the body of a new document."""
        if transaction.count() >= MOST_DOCUMENTS:
            raise TooMany("too-many-papers", _("Sobremesa has no room for more score pads."))
        return self.save(transaction, Document(id or table_id(new_key()), self.kind, parent, {}))

    def save(self, transaction: Transaction, document: Document) -> Document:
        """Store this as the body of `document`."""
        document.body = self.model_dump(mode="json")
        transaction.save(document)
        return document


Body = TypeVar("Body", bound=DocumentBody)


def no_such_document() -> NotFound:
    return NotFound("not-found", _("There is nothing at this link. It may have been deleted."))


def find(transaction: Transaction, id: str) -> Document:
    if _ID.fullmatch(id) and (document := transaction.find(id)):
        return document
    raise no_such_document()


def find_for_update(transaction: Transaction, id: str, keys: Collection[str]) -> Document:
    """Lock a document and return it, or raise `Forbidden` if none of `keys` holds it."""
    transaction.lock(find(transaction, id).id)
    if not transaction.is_held(id, keys):
        raise Forbidden("only-follows", _("This link is only for watching. It can't change anything."))
    return find(transaction, id)


class DocumentStore:
    """A server's documents."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """Begin a transaction in which a night and its pads agree, whatever is written meanwhile."""
        with self._database.reading_one_moment() as connection:
            yield Transaction(self._database, connection)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Begin a transaction that writes. With SQLite every table's moves wait for it, so keep it short."""
        with self._database.writing() as connection:
            yield Transaction(self._database, connection)

    def read_stamp(self, kind: type[Body], id: str, keys: Collection[str]) -> tuple[Stamp, bool]:
        """Return a document's stamp, and whether one of `keys` holds it."""
        if not (found := _ID.fullmatch(id) and read_stamp(self._database, id, kind.kind, keys)):
            raise no_such_document()
        return found

    def held(self, kind: type[Body], keys: Collection[str]) -> list[Document]:
        """The documents of one kind that name one of `keys` as a holder, the most recently changed first."""
        with self.reading() as transaction:
            return transaction.held_by(keys, kind.kind)

    def load(self, kind: type[Body], id: str) -> Body:
        with self.reading() as transaction:
            return kind.load(transaction, id)

    def create(
        self,
        id: str,
        request: RequestDigest,
        keys: Collection[str],
        content: DocumentBody,
        parent: str | None = None,
        by: Collection[str] | None = None,
    ) -> None:
        """Create a document held by `keys`. One of them, or of `by`, must hold its parent.

        A retry creates nothing.
        """
        for _try in range(2):
            with suppress(WriteConflict), self.writing() as transaction:
                if parent:
                    find_for_update(transaction, parent, keys if by is None else by)
                if not (document := transaction.find(id)):
                    document = content.create(transaction, parent, id)
                    transaction.add_holders(id, *keys)
                if _remember_request(document, request):
                    transaction.save(document)
                return
        raise busy()

    def change(
        self,
        kind: type[Body],
        id: str,
        keys: Collection[str],
        request: RequestDigest | None,
        edit: Callable[[Body, Document, Transaction], object],
    ) -> None:
        """Let `edit` change a document's body, and store it, unless this request has had its effect."""
        with self.writing() as transaction:
            if (document := find_for_update(transaction, id, keys)).kind != kind.kind:
                raise no_such_document()
            if request is None or _remember_request(document, request):
                edit(content := kind.of(document), document, transaction)
                content.save(transaction, document)


def _remember_request(document: Document, request: RequestDigest) -> bool:
    """Add a request to the document's latest and return True, or return False if it is a retry."""
    for id, digest in document.requests:
        if id == request.id:
            if digest != request.digest:
                raise id_reused()
            return False
    document.requests = [*document.requests[1 - REQUESTS_KEPT :], list(request)]
    return True
