"""The workers that play matches: other processes on this computer, or a Dask cluster."""

import logging
import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from sobremesa.core.errors import BadInput, shown
from sobremesa.words import Phrase

SECONDS_TO_CONNECT = 10


class Workers(NamedTuple):
    executor: Executor
    threads: int


@contextmanager
def processes(count: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, initializer=_leave_ctrl_c_to_the_parent) as executor:
        try:
            yield Workers(executor, count)
        except BrokenExecutor:
            raise BadInput("worker-failed", Phrase("A process that was playing has been killed.")) from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # nobody wants the matches that are under way


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        why = Phrase('--scheduler needs an extra. In the project\'s folder, run: pip install ".[dask]"')
        raise BadInput("no-cluster", why) from None
    dask: Any = distributed
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        raise _no_cluster("No Dask scheduler answers at {address}.", address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_CONNECT)
        except TimeoutError:
            raise _no_cluster("The scheduler at {address} has no workers.", address) from None
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except (ImportError, dask.KilledWorker, dask.CancelledError):
            failed = "The cluster at {address} has failed. Each worker needs this version of Sobremesa."
            raise _no_cluster(failed, address) from None


def _no_cluster(why: str, address: str) -> BadInput:
    return BadInput("no-cluster", Phrase(why, {"address": shown(address)}))
