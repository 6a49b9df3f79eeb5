"""The view of a night or a club is worked out, written as JSON and compressed once, for all its followers."""

import asyncio
import gzip
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cachetools import LRUCache
from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic_core import to_json

from sobremesa.core.files import MB
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Stamp


@dataclass(frozen=True)
class SharedView:
    stamp: Stamp
    read_at: float
    bodies: dict[tuple[bool, bool], bytes]
    """The JSON, by whether the client holds the document and whether it takes gzip."""

    def response(self, request: Request, holds: bool) -> Response:
        zipped = "gzip" in request.headers.get("accept-encoding", "")
        headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"} if zipped else None
        return Response(self.bodies[holds, zipped], media_type="application/json", headers=headers)


_views: LRUCache[Hashable, SharedView] = LRUCache(32 * MB, lambda view: sum(map(len, view.bodies.values())))
_locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


async def shared_view(key: Hashable, stamp: Stamp, read: Callable[[], tuple[Stamp, Json]]) -> SharedView:
    """Return the view with this stamp, or a later one. If none is kept, one thread calls `read`.

    The other followers wait for it on the event loop, where they take no thread or connection from a table.
    """
    asked_at = time.perf_counter()
    async with _locks.setdefault((asyncio.get_running_loop(), key), asyncio.Lock()):
        view = _views.get(key)
        if not view or (view.stamp != stamp and view.read_at <= asked_at):
            view = await run_in_threadpool(_encoded, read)
            with suppress(ValueError):  # a view that outweighs the whole cache is not kept
                _views[key] = view
        return view


def _encoded(read: Callable[[], tuple[Stamp, Json]]) -> SharedView:
    read_at, (stamp, view), bodies = time.perf_counter(), read(), {}
    private = view.pop("private", {})  # the fields that only holders get
    for holds in (False, True):
        bodies[holds, False] = to_json({"holds": holds, **view, **(private if holds else {})})
        bodies[holds, True] = gzip.compress(bodies[holds, False], compresslevel=5)
    return SharedView(stamp, read_at, bodies)
