"""Nothing that the server says may be ahead of the disk, or a power cut could take back a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sobremesa.storage.database import Database

MANY_SOCKETS = 500
SECONDS_TO_GATHER = 0.01
"""The delay before a flush when there are many sockets. The larger batches save more time than it costs."""


class FlushBarrier:
    """What responses and socket messages wait at until a thread has flushed the commits before them."""

    def __init__(self, database: Database, sockets: Callable[[], int]) -> None:
        self._database, self._sockets = database, sockets
        self._thread = ThreadPoolExecutor(1, "disk")
        self._waiting: list[tuple[int, asyncio.Future[None]]] = []
        """For each waiter, the number of commits that must be flushed, and the future that it awaits."""
        self._flushing: asyncio.Task[None] | None = None

    async def wait(self) -> None:
        """Return once all that has been committed so far is on the disk. All who wait share one flush."""
        commits, loop = self._database.commits, asyncio.get_running_loop()
        if self._database.flushed < commits:
            self._waiting.append((commits, done := loop.create_future()))
            if self._flushing is None or self._flushing.done():
                self._flushing = loop.create_task(self._flush())
            await done

    async def _flush(self) -> None:
        while self._waiting:
            if self._sockets() >= MANY_SOCKETS:
                await asyncio.sleep(SECONDS_TO_GATHER)
            failure = None
            try:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._database.flush)
            except Exception as error:
                failure = error
            waiting, self._waiting = self._waiting, []
            for commits, done in waiting:
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                elif commits <= self._database.flushed:
                    done.set_result(None)
                else:
                    self._waiting.append((commits, done))
