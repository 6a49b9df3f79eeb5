"""Hears which tables other processes have changed. It is only a nudge: the log says what happened."""

import logging
import threading
from collections.abc import Callable

from sobremesa.storage.database import CHANNEL, PostgreSQL

log = logging.getLogger(__name__)


def listen(database: PostgreSQL, heard: Callable[[str | None], None], stopping: threading.Event) -> None:
    """`heard(None)` comes with each new connection, because news may have been missed before it."""
    while not stopping.is_set():
        try:
            connection = database.engine.raw_connection()
            driver = connection.driver_connection
            connection.detach()
            assert driver
            with driver:
                driver.autocommit = True
                driver.execute(f"LISTEN {CHANNEL}")
                heard(None)
                while not stopping.is_set():
                    for notice in driver.notifies(timeout=0.5):
                        process, _space, news = notice.payload.partition(" ")
                        if process != database.process:
                            heard(news)
        except Exception as error:
            log.error("News from other processes has stopped: %s", type(error).__name__)
            stopping.wait(1)
