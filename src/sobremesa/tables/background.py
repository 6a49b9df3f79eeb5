"""The threads that work for a hall while the server runs."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sobremesa.storage import notifications
from sobremesa.storage.company import BESIDE
from sobremesa.storage.database import PostgreSQL, Unavailable
from sobremesa.tables.scheduler import Scheduler
from sobremesa.tables.store import TableStore

log = logging.getLogger(__name__)

SECONDS_A_ROLL_CALL = 0.5
TABLES_A_ROLL_CALL = 50
SECONDS_A_HEARTBEAT = 4


@contextmanager
def running_in_background(store: TableStore) -> Iterator[None]:
    stopping, scheduler = threading.Event(), Scheduler(store)
    jobs: list[Callable[[], None]] = [scheduler.run, partial(_keep_the_roll, store, stopping)]
    if isinstance(database := store.logs.database, PostgreSQL):
        jobs.append(partial(notifications.listen, database, store.hear, stopping))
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


def _keep_the_roll(store: TableStore, stopping: threading.Event) -> None:
    """Store who is connected. Batches hide a reload, and spread out a rush after a restart."""
    beat_at = 0.0
    while not stopping.wait(SECONDS_A_ROLL_CALL):
        now, changes = time.time(), store.watchers.take_changes(TABLES_A_ROLL_CALL)
        try:
            if now > beat_at + SECONDS_A_HEARTBEAT:
                known, abandoned = store.companies.heartbeat(now)
                beat_at = now
                store.watchers.mark_changed(abandoned)
                if not known:  # another process may have taken this one for dead
                    store.watchers.mark_changed(store.watchers.tables())
                store.tidy(now)
                store.logs.database.tidy()
            if changes:
                store.companies.attend(changes, now)
        except Exception as error:
            log.error(
                "The database cannot be kept up: %s",
                error.cause if isinstance(error, Unavailable) else repr(error),
            )
            store.watchers.mark_changed(changes)
            stopping.wait(1)
            continue
        for id in changes:
            store.hear(id + BESIDE)
