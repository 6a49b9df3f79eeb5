"""The desk keeps the papers. Anybody who has a paper's id may read it, and its holders may change it."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import ClassVar, Self, TypeVar

from pydantic import BaseModel

from sobremesa.storage.database import WriteConflict
from sobremesa.storage.documents import Document, Documents, Transaction
from sobremesa.tables.errors import Forbidden, NotFound, TooMany, busy, id_reused
from sobremesa.tables.keys import RequestDigest, new_key, table_id
from sobremesa.words import _

MOST_DOCUMENTS = 200_000
REQUESTS_KEPT = 200


class DocumentBody(BaseModel):
    """What a paper holds. A field may be added with a default, but never removed or given a new meaning."""

    kind: ClassVar[str]

    @classmethod
    def of(cls, document: Document) -> Self:
        return cls.model_validate(document.body)

    @classmethod
    def document(cls, transaction: Transaction, id: str) -> Document:
        if (document := find(transaction, id)).kind != cls.kind:
            raise no_such_document()
        return document

    def file(self, transaction: Transaction, parent: str | None, id: str | None = None) -> Document:
        """As a new paper."""
        if transaction.count() >= MOST_DOCUMENTS:
            raise TooMany("too-many-papers", _("This server has all the score pads that it can hold."))
        return self.write_on(transaction, Document(id or table_id(new_key()), self.kind, parent, {}))

    def write_on(self, transaction: Transaction, document: Document) -> Document:
        document.body = self.model_dump(mode="json")
        transaction.put(document)
        return document


F = TypeVar("F", bound=DocumentBody)


def no_such_document() -> NotFound:
    return NotFound("not-found", _("There is nothing at this link. It may have been deleted."))


def find(transaction: Transaction, id: str) -> Document:
    if re.fullmatch("[a-z2-7]{16}", id) and (document := transaction.find(id)):
        return document
    raise no_such_document()


def take(transaction: Transaction, id: str, keys: Collection[str]) -> Document:
    """A paper that is about to be changed."""
    transaction.lock(find(transaction, id).id)
    if not transaction.is_held(id, keys):
        raise Forbidden("only-follows", _("This link only follows along. It cannot change anything."))
    return find(transaction, id)


class DocumentStore(Documents):
    def open(
        self,
        id: str,
        request: RequestDigest,
        keys: Collection[str],
        content: DocumentBody,
        parent: str | None = None,
    ) -> None:
        """File a new paper for `keys`, one of which must hold its parent. A retry files nothing."""
        for _try in range(2):
            with suppress(WriteConflict), self.writing() as transaction:
                if parent:
                    take(transaction, parent, keys)
                if not (document := transaction.find(id)):
                    document = content.file(transaction, parent, id)
                    transaction.hand_to(id, *keys)
                if _is_new(document, request):
                    transaction.put(document)
                return
        raise busy()

    def change(
        self,
        kind: type[F],
        id: str,
        keys: Collection[str],
        request: RequestDigest | None,
        edit: Callable[[F, Document, Transaction], object],
    ) -> None:
        """Let `edit` change what the paper holds, unless this request has had its effect already."""
        with self.writing() as transaction:
            if (document := take(transaction, id, keys)).kind != kind.kind:
                raise no_such_document()
            if request is None or _is_new(document, request):
                edit(content := kind.of(document), document, transaction)
                content.write_on(transaction, document)


def _is_new(document: Document, request: RequestDigest) -> bool:
    """And if it is, the paper notes it."""
    for id, digest in document.requests:
        if id == request.id:
            if digest != request.digest:
                raise id_reused()
            return False
    document.requests = [*document.requests[1 - REQUESTS_KEPT :], list(request)]
    return True
