"""The one way in which a seated player's request changes a table."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from sobremesa.core.moves import Seat
from sobremesa.tables.errors import stale
from sobremesa.tables.keys import Asker, RequestDigest, digest
from sobremesa.tables.snapshot import snapshot
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from sobremesa.web.bodies import Command, Guarded

T = TypeVar("T")


async def run_inline(store: TableStore, work: Callable[[], T]) -> T:
    """Do brief work on a table. Only a database across a network is worth leaving the event loop for.

    SQLite has one writer, so threads would gain nothing, and would fight for the interpreter.
    """
    return work() if store.logs.database.is_local else await run_in_threadpool(work)


async def run_command(
    request: Request, asker: Asker, body: Command, command: Callable[[Table, Seat], object]
) -> Response:
    def named(table: Table) -> RequestDigest | None:
        nonlocal asker
        request.state.voice = table.voice
        table.seat_of(asker)
        asker = table.pinned(asker)
        if body.id is None:
            return None
        asked = request.scope["path"], body.model_dump(exclude_none=True)
        return RequestDigest(digest(asker.person, body.id), digest(asked))

    def run(table: Table) -> None:
        if isinstance(body, Guarded) and body.version not in (None, table.version):
            raise stale()
        command(table, table.seat_of(asker))

    def answer(table: Table) -> Response:
        if request.headers.get("prefer") == "return=minimal":
            return Response(status_code=204)
        return Response(snapshot(table, asker), media_type="application/json")

    store: TableStore = request.app.state.store
    return await run_inline(store, partial(store.change, request.path_params["table"], run, answer, named))
