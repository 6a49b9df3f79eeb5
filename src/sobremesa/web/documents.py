"""What the routes of documents share: who holds one, retries, and polling."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from sobremesa.club.documents import Body, DocumentBody, DocumentStore, find_for_update
from sobremesa.club.families.wins.pads import note_issuer
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Stamp, Transaction
from sobremesa.tables import keys
from sobremesa.tables.errors import stale
from sobremesa.tables.keys import RequestDigest
from sobremesa.web.bodies import Command, Guarded, Secretive
from sobremesa.web.commands import run_inline
from sobremesa.web.owner import check_invited
from sobremesa.web.shared_views import shared_view
from sobremesa.web.state import limit_rate, origin_of, state_of
from sobremesa.web.visitor import TheToken, TheVisitor, Visitor, language_of
from sobremesa.words import Voice

After = Annotated[int | None, Query(description="Answer 204 if this is still the version.")]


@dataclass
class DocumentAccess:
    """One request's way to the document store, with the keys of whoever is asking."""

    request: Request
    visitor: Visitor
    token: str | None
    _voice: Voice | None = None

    @property
    def documents(self) -> DocumentStore:
        return state_of(self.request).documents

    @property
    def keys(self) -> frozenset[str]:
        return self.visitor.keys if self.token is None else frozenset([keys.hashed(self.token)])

    @property
    def voice(self) -> Voice:
        """The client's language. Its first use takes a database connection, so it must not be within one."""
        self._voice = self._voice or Voice(language_of(self.request))
        return self._voice

    def create(
        self, body: Secretive, content: DocumentBody, parent: str | None = None, keep: bool = True
    ) -> Json:
        """Create a document. The answer has its id under the name of its kind, and a holder's token.

        Without `keep`, the client itself holds the document only for as long as it holds the parent.
        """
        limit_rate(self.request, "tables")
        if not parent:  # whoever holds the parent needs no invitation
            check_invited(self.request)
        request_id = body.id or keys.new_key()
        id = keys.table_id(request_id)
        token = keys.token(id, request_id)
        holders = {self.visitor.key, keys.hashed(token), *(self.keys if parent else ())}
        holders, by = (holders, None) if keep else ({keys.hashed(token)}, self.keys)
        content.created_by(holders)
        self.documents.create(id, self._digest(request_id, body), holders, content, parent, by)
        return {content.kind: id, "token": token}

    def change(
        self, kind: type[Body], id: str, body: Command, edit: Callable[[Body, Document, Transaction], object]
    ) -> None:
        """Let `edit` change a document, unless the request is a retry or names a stale version."""

        def edit_if_current(content: Body, document: Document, transaction: Transaction) -> None:
            if isinstance(body, Guarded) and body.version not in (None, document.version):
                raise stale()
            edit(content, document, transaction)

        self.documents.change(
            kind, id, self.keys, None if body.id is None else self._digest(body.id, body), edit_if_current
        )

    async def show(
        self,
        kind: type[Body],
        id: str,
        view: Callable[[Body, Document, Transaction], Json],
        after: int | None = None,
    ) -> Response:
        """Answer with the document's view, its `id`, `version`, `parent` and if the client `holds` it."""

        def read() -> Response:
            self.voice  # noqa: B018 (if `view` were first, a crowd could hold every connection and wait for more)
            with self.documents.reading() as transaction:
                document = kind.document(transaction, id)
                shown = view(kind.of(document), document, transaction)
            return JSONResponse({"holds": holds, **_about(document), **shown})

        stamp, holds = await self._read_stamp(kind, id)
        return Response(status_code=204) if stamp.version == after else await run_in_threadpool(read)

    async def show_shared(
        self,
        kind: type[Body],
        id: str,
        view: Callable[[Transaction, Document], Json],
        after: int | None = None,
        translated: bool = False,
    ) -> Response:
        """Answer as `show` does, with one view a version for all, or for each language if `translated`."""

        def read() -> tuple[Stamp, Json]:
            with self.documents.reading() as transaction:
                document = kind.document(transaction, id)
                return document.stamp, {**_about(document), **view(transaction, document)}

        store = state_of(self.request).store
        stamp, holds = await self._read_stamp(kind, id)
        if stamp.version == after:
            return Response(status_code=204)
        language = await run_inline(store, lambda: self.voice.language) if translated else None
        return (await shared_view((id, language), stamp, read)).response(self.request, holds)

    def link_key(self, id: str, transaction: Transaction) -> str:
        """Return a private link's key. It follows from the client's secret, so only its hash is stored."""
        note_issuer(transaction, find_for_update(transaction, id, self.keys), self.keys)
        key = keys.hashed("link", self.token or self.visitor.secrets[0], id)[:32]
        transaction.add_holders(id, keys.hashed(key))
        return key

    def link(self, document: Document, key: str | None = None) -> str:
        """The address of the document's page for other devices. A key after the # reaches no server's log."""
        origin = origin_of(self.request)
        return f"{origin}/{document.kind}/{document.id}" + (f"#{key}" if key else "")

    async def _read_stamp(self, kind: type[Body], id: str) -> tuple[Stamp, bool]:
        return await run_inline(
            state_of(self.request).store, lambda: self.documents.read_stamp(kind, id, self.keys)
        )

    def _digest(self, request_id: str | int, body: Command) -> RequestDigest:
        asked = self.request.scope["path"], body.model_dump(mode="json", exclude_none=True)
        return RequestDigest(keys.digest(request_id), keys.digest(asked))


def _about(document: Document) -> Json:
    return {"id": document.id, "version": document.version, "parent": document.parent}


async def _access(request: Request, visitor: TheVisitor, token: TheToken) -> DocumentAccess:
    return DocumentAccess(request, visitor, token)


TheAccess = Annotated[DocumentAccess, Depends(_access)]
