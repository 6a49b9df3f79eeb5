"""The one way in which a seated player's request changes a table."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from sobremesa.core.moves import Seat
from sobremesa.tables.errors import stale
from sobremesa.tables.keys import Credentials, RequestDigest, digest
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.snapshot import snapshot
from sobremesa.tables.table import Table
from sobremesa.web.bodies import Command, Guarded
from sobremesa.web.state import state_of

T = TypeVar("T")


async def run_inline(store: TableStore, work: Callable[[], T]) -> T:
    """Do brief work on a table: on the event loop with SQLite, and in a thread with a remote database.

    SQLite has one writer, so threads would gain nothing, and would compete for the interpreter.
    """
    return work() if store.logs.database.is_local else await run_in_threadpool(work)


async def run_command(
    request: Request, credentials: Credentials, body: Command, command: Callable[[Table, Seat], object]
) -> Response:
    """Run a command for the client's seat at the table in the request's path, and answer with a snapshot."""

    def identify(table: Table) -> RequestDigest | None:
        nonlocal credentials
        if table.started:  # a refused change may leave a lobby with seats and rules that make no match
            request.state.voice = table.voice
        credentials = Credentials(credentials.keys, person=table.person_of(credentials))
        if body.id is None:
            return None
        asked = request.scope["path"], body.model_dump(exclude_none=True)
        return RequestDigest(digest(credentials.person, body.id), digest(asked))

    def run(table: Table) -> None:
        if isinstance(body, Guarded) and body.version not in (None, table.version):
            raise stale()
        command(table, table.seat_of(credentials))

    def answer(table: Table) -> Response:
        if request.headers.get("prefer") == "return=minimal":
            return Response(status_code=204)
        return Response(snapshot(table, credentials), media_type="application/json")

    store, id = state_of(request).store, request.path_params["table"]
    return await run_inline(store, lambda: store.change(id, run, answer, request=identify))
