"""Notifications tell other processes which table has changed. What happened is read from the database.

A payload is the sender's process id, a space, and the table's id. Processes of earlier releases read it too.
"""

import logging
import threading
from collections.abc import Callable

from sqlalchemy import Connection, func, select

from sobremesa.storage.database import Database, PostgreSQL

log = logging.getLogger(__name__)

CHANNEL = "sobremesa"
CHAT_AND_PRESENCE = "+"
"""The end of a payload that is about a table's chat or presence, and not its log."""


def send(database: Database, connection: Connection, table: str, chat_and_presence: bool = False) -> None:
    """Notify the other processes when this transaction commits. With SQLite there are none."""
    if isinstance(database, PostgreSQL):
        payload = f"{database.process} {table}{CHAT_AND_PRESENCE * chat_and_presence}"
        connection.execute(select(func.pg_notify(CHANNEL, payload)))


def listen(
    database: PostgreSQL,
    on_change: Callable[[str, bool], None],
    on_connect: Callable[[], None],
    stopping: threading.Event,
) -> None:
    """Call `on_change` with the `table` and `chat_and_presence` that other processes send, until stopped.

    `on_connect` is called for each new connection, before which notifications may have been missed.
    """
    while not stopping.is_set():
        try:
            connection = database.engine.raw_connection()
            driver = connection.driver_connection
            connection.detach()
            assert driver
            with driver:
                driver.autocommit = True
                driver.execute(f"LISTEN {CHANNEL}")
                on_connect()
                while not stopping.is_set():
                    for notification in driver.notifies(timeout=0.5):
                        process, _space, table = notification.payload.partition(" ")
                        if process != database.process:
                            on_change(
                                table.removesuffix(CHAT_AND_PRESENCE), table.endswith(CHAT_AND_PRESENCE)
                            )
        except Exception as error:
            log.error("Notifications from other processes have stopped: %s", type(error).__name__)
            stopping.wait(1)
