"""The threads that run beside the server: the scheduler, upkeep, and listening to other processes."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sobremesa.storage import notifications
from sobremesa.storage.database import PostgreSQL, Unavailable
from sobremesa.tables.runtime.clearing import clear_dailies, clear_lobbies
from sobremesa.tables.runtime.scheduler import Scheduler
from sobremesa.tables.runtime.store import TableStore

log = logging.getLogger(__name__)

SECONDS_BETWEEN_BATCHES = 0.5
TABLES_IN_A_BATCH = 50
"""Presence is stored in batches, which hide a page's reload and spread out the rush after a restart."""
SECONDS_BETWEEN_HEARTBEATS = 4
SECONDS_BETWEEN_CLEARINGS = 6 * 60 * 60


@contextmanager
def running_in_background(store: TableStore) -> Iterator[None]:
    stopping, scheduler = threading.Event(), Scheduler(store)
    jobs: list[Callable[[], None]] = [scheduler.run, partial(_run_upkeep, store, stopping)]
    if isinstance(database := store.logs.database, PostgreSQL):
        jobs.append(partial(notifications.listen, database, store.refresh, store.refresh_all, stopping))
    threads = [threading.Thread(target=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        scheduler.stop()
        store.search.close()
        for thread in threads:
            thread.join()


def _run_upkeep(store: TableStore, stopping: threading.Event) -> None:
    """Store who is connected, and now and then send a heartbeat, free memory and clear tables."""
    heartbeat_at = cleared_at = 0.0
    while not stopping.wait(SECONDS_BETWEEN_BATCHES):
        now, changes = time.time(), store.subscribers.take_changes(TABLES_IN_A_BATCH)
        try:
            if now > heartbeat_at + SECONDS_BETWEEN_HEARTBEATS:
                known, abandoned = store.presences.heartbeat(now)
                heartbeat_at = now
                store.subscribers.mark_changed(abandoned)
                if not known:  # another process may have taken this one for dead
                    store.subscribers.mark_changed(store.subscribers.tables())
                store.evict_idle(now)
                store.logs.database.maintain()
            if changes:
                store.presences.write(changes, now)
            if now > cleared_at + SECONDS_BETWEEN_CLEARINGS:
                cleared_at = now
                clear_lobbies(store, now)
                clear_dailies(store, now)
        except Exception as error:
            log.error(
                "The database cannot be kept up: %s",
                error.cause if isinstance(error, Unavailable) else repr(error),
            )
            store.subscribers.mark_changed(changes)
            stopping.wait(1)
            continue
        for id in changes:
            store.refresh(id, chat_and_presence=True)
