"""The threads that work for a hall while the server runs."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sobremesa.storage import news
from sobremesa.storage.company import BESIDE
from sobremesa.storage.database import PostgreSQL, Unavailable
from sobremesa.tables.hall import Hall
from sobremesa.tables.sweeper import Sweeper

log = logging.getLogger(__name__)

SECONDS_A_ROLL_CALL = 0.5
TABLES_A_ROLL_CALL = 50
SECONDS_A_HEARTBEAT = 4


@contextmanager
def on_duty(hall: Hall) -> Iterator[None]:
    stopping, sweeper = threading.Event(), Sweeper(hall)
    jobs: list[Callable[[], None]] = [sweeper.run, partial(_keep_the_roll, hall, stopping)]
    if isinstance(database := hall.logs.database, PostgreSQL):
        jobs.append(partial(news.listen, database, hall.hear, stopping))
    threads = [threading.Thread(target=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        sweeper.stop()
        hall.study.close()
        for thread in threads:
            thread.join()


def _keep_the_roll(hall: Hall, stopping: threading.Event) -> None:
    """Store who is connected. Batches hide a reload, and spread out a rush after a restart."""
    beat_at = 0.0
    while not stopping.wait(SECONDS_A_ROLL_CALL):
        now, changes = time.time(), hall.watchers.take_changes(TABLES_A_ROLL_CALL)
        try:
            if now > beat_at + SECONDS_A_HEARTBEAT:
                known, abandoned = hall.companies.heartbeat(now)
                beat_at = now
                hall.watchers.mark_changed(abandoned)
                if not known:  # another process may have taken this one for dead
                    hall.watchers.mark_changed(hall.watchers.tables())
                hall.tidy(now)
                hall.logs.database.tidy()
            if changes:
                hall.companies.attend(changes, now)
        except Exception as error:
            log.error(
                "The database cannot be kept up: %s",
                error.cause if isinstance(error, Unavailable) else repr(error),
            )
            hall.watchers.mark_changed(changes)
            stopping.wait(1)
            continue
        for id in changes:
            hall.hear(id + BESIDE)
