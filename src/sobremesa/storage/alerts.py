"""What members of families are to be notified of, and when. Whichever process claims an alert sends it."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database, WriteConflict
from sobremesa.storage.schema import alerts, tables

SECONDS_OF_GRACE = 20
"""How long a member may not look at a table that awaits her, so that a reload sends nothing."""
MOST_AT_ONCE = 200


class Alert(NamedTuple):
    key: str
    """The member's."""
    topic: str
    since: float
    """When its matter arose, which tells it from a later one with the same topic."""
    due_at: float | None
    """None once it has been claimed, or is not needed."""
    table_id: str | None = None
    paper_id: str | None = None
    body: Json | None = None


def follow_table(connection: Connection, table: str, waits: Collection[tuple[str, str]], now: float) -> None:
    """Keep one alert for each key and topic that a table awaits. One that is there already stays as it is."""
    here, wait = alerts.c.table_id == table, tuple_(alerts.c.key, alerts.c.topic)
    connection.execute(delete(alerts).where(here, wait.not_in(waits)))
    had = {tuple(row) for row in connection.execute(select(alerts.c.key, alerts.c.topic).where(here))}
    for key, topic in set(waits) - had:
        _add(connection, Alert(key, topic, now, now + SECONDS_OF_GRACE, table))


def _add(connection: Connection, alert: Alert) -> None:
    connection.execute(insert(alerts), alert._asdict())


class Alerts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def due(self, by: float) -> list[Alert]:
        return self._where(alerts.c.due_at <= by)

    def at_table(self, table: str, keys: Collection[str]) -> list[Alert]:
        return self._where((alerts.c.table_id == table) & alerts.c.key.in_(keys))

    def claim(self, alert: Alert) -> bool:
        """Take an alert to send, and return True, unless it has changed since it was read.

        Whatever else its table awaits of the same member is taken with it, as one notification says enough.
        """
        with self._database.writing() as connection:
            # A move locks its table before that table's alerts. In the same order, nothing can deadlock.
            connection.execute(select(tables.c.id).where(tables.c.id == alert.table_id).with_for_update())
            if (taken := _settle(connection, alert)) and alert.table_id:
                hers = alerts.c.key == alert.key, alerts.c.table_id == alert.table_id
                connection.execute(update(alerts).where(*hers).values(due_at=None))
            return taken

    def give_back(self, alert: Alert, due_at: float) -> None:
        """Make a claimed alert due again, if what it is about is still there."""
        if alert.table_id:
            self.put_off(alert._replace(due_at=None), due_at)
            return
        with suppress(WriteConflict), self._database.writing() as connection:
            _add(connection, alert._replace(due_at=due_at))

    def put_off(self, alert: Alert, due_at: float) -> None:
        with self._database.writing() as connection:
            connection.execute(update(alerts).where(*_as_read(alert)).values(due_at=due_at))

    def dismiss(self, alert: Alert) -> None:
        with self._database.writing() as connection:
            _settle(connection, alert)

    def _where(self, wanted: ColumnElement[bool]) -> list[Alert]:
        query = select(alerts).where(wanted).order_by(alerts.c.due_at).limit(MOST_AT_ONCE)
        with self._database.reading() as connection:
            return [Alert(**row) for row in connection.execute(query).mappings()]


def _settle(connection: Connection, alert: Alert) -> bool:
    """A table's alert stays for as long as the table waits, so that it is not made again. Any other goes."""
    statement = update(alerts).values(due_at=None) if alert.table_id else delete(alerts)
    return bool(connection.execute(statement.where(*_as_read(alert))).rowcount)


def _as_read(alert: Alert) -> list[ColumnElement[bool]]:
    """The conditions under which nothing has changed an alert since it was read."""
    return [alerts.c[name] == getattr(alert, name) for name in ("key", "topic", "since", "due_at")]
