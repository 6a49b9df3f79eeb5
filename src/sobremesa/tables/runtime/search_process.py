"""The process in which `master` and the coach search, so that neither that nor compiling holds up a table."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from sobremesa.api import GAMES
from sobremesa.core.errors import Refusal
from sobremesa.words import _

T = TypeVar("T")
log = logging.getLogger(__name__)

SECONDS_BETWEEN_STARTS = 30
LONGEST_SEARCH = 30
LONGEST_START = 900


class SearchUnavailable(Refusal):
    """The search process has failed, or has not started."""

    def __init__(self) -> None:
        super().__init__("no-coach", _("The coach cannot answer just now. Please try again in a minute."))


class SearchProcess:
    def __init__(self) -> None:
        self.ready = False
        self._thread = ThreadPoolExecutor(1, "search")
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._start_after = 0.0
        self._waiting = 0

    def start(self) -> None:
        """Start the process, unless that is done or under way. It takes memory, so it waits to be needed."""
        with self._lock:
            if time.monotonic() >= self._start_after:
                self._start_after = float("inf")
                self._thread.submit(self._spawn)

    def submit(self, work: Callable[[float], T]) -> Future[T]:
        """Queue `work`, which must be picklable. Its argument is the effort: 1 over the queue's length."""
        self.start()
        with self._lock:
            self._waiting += 1
        future = self._thread.submit(self._run, work)
        future.add_done_callback(self._count_done)
        return future

    def close(self) -> None:
        with self._lock:
            self._start_after = float("inf")
            process, self._process = self._process, None
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process:
            process.kill()
            process.join()

    def _count_done(self, future: object) -> None:
        with self._lock:
            self._waiting -= 1

    def _spawn(self) -> None:
        processes = multiprocessing.get_context("spawn")  # a fork would copy the other threads' locks
        self._pipe, child_end = processes.Pipe()
        process = processes.Process(target=_serve, args=[child_end], daemon=True)
        with child_end, suppress(SearchUnavailable):
            try:
                process.start()
            except OSError:
                raise self._failed() from None
            self._process = process
            child_end.close()
            self.ready = self._receive(LONGEST_START)

    def _run(self, work: Callable[[float], T]) -> T:
        if not self.ready:
            raise SearchUnavailable
        with suppress(OSError):  # then there is no answer either
            self._pipe.send((work, 1 / self._waiting))
        answer: T = self._receive(LONGEST_SEARCH)
        if isinstance(answer, Exception):
            # Its message could name a hidden tile.
            log.error("A search failed: %s", getattr(answer, "code", type(answer).__name__))
            raise SearchUnavailable
        return answer

    def _receive(self, seconds: float) -> Any:
        with suppress(EOFError, OSError):
            if self._pipe.poll(seconds):
                return self._pipe.recv()
        raise self._failed()

    def _failed(self) -> SearchUnavailable:
        with self._lock:
            self.ready, self._start_after = False, time.monotonic() + SECONDS_BETWEEN_STARTS
            process, self._process = self._process, None
        if process:
            log.error("The process that searches has stopped. `steady` plays until it is back.")
            process.kill()
            process.join()
        return SearchUnavailable()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for game in GAMES.values():
        game.warm_up()
    with suppress(EOFError, OSError):  # the server has gone
        pipe.send(True)
        while True:
            work, effort = pipe.recv()
            try:
                answer = work(effort)
            except Exception as error:
                answer = error
            pipe.send(answer)
