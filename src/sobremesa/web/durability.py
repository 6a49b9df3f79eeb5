"""Nothing that the server says may be ahead of the disk, or a power cut could take back a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sobremesa.storage.database import Database

CROWD = 500
SECONDS_TO_GATHER = 0.01
"""With a crowd of sockets, flushing and sending in batches saves far more time than this costs."""


class Durability:
    def __init__(self, database: Database, sockets: Callable[[], int]) -> None:
        self._database, self._sockets = database, sockets
        self._thread = ThreadPoolExecutor(1, "disk")
        self._waiting: list[tuple[int, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def wait(self) -> None:
        """Until all that has been committed so far is on the disk. Whoever waits shares one flush."""
        commits, loop = self._database.commits, asyncio.get_running_loop()
        if self._database.flushed < commits:
            self._waiting.append((commits, through := loop.create_future()))
            if self._flushing is None or self._flushing.done():
                self._flushing = loop.create_task(self._flush())
            await through

    async def _flush(self) -> None:
        while self._waiting:
            if self._sockets() >= CROWD:
                await asyncio.sleep(SECONDS_TO_GATHER)
            failure = None
            try:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._database.flush)
            except Exception as error:
                failure = error
            waiting, self._waiting = self._waiting, []
            for commits, through in waiting:
                if through.cancelled():
                    continue
                if failure:
                    through.set_exception(failure)
                elif commits <= self._database.flushed:
                    through.set_result(None)
                else:
                    self._waiting.append((commits, through))
