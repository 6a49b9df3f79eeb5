"""What members of families are to be notified of, and when. Whichever process claims an alert sends it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import alerts

SECONDS_OF_GRACE = 20
"""How long a member may not look at a table that awaits her, so that a reload sends nothing."""
MOST_AT_ONCE = 200


class Alert(NamedTuple):
    key: str
    """The member's."""
    topic: str
    since: float
    """When it was made, which tells it from a later one with the same topic."""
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
        add(connection, Alert(key, topic, now, now + SECONDS_OF_GRACE, table))


def add(connection: Connection, alert: Alert) -> None:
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
        hers = alerts.c.key == alert.key, alerts.c.table_id.is_not(None), alerts.c.table_id == alert.table_id
        with self._database.writing() as connection:
            self._database.lock_job(connection, "alerts")
            if taken := connection.execute(
                update(alerts).where(*_as_read(alert)).values(due_at=None)
            ).rowcount:
                connection.execute(update(alerts).where(*hers).values(due_at=None))
            return bool(taken)

    def set_due(self, alert: Alert, due_at: float | None) -> None:
        """Change when an alert is due, unless it has changed since it was read."""
        with self._database.writing() as connection:
            connection.execute(update(alerts).where(*_as_read(alert)).values(due_at=due_at))

    def remove(self, alert: Alert) -> bool:
        """Delete an alert, and return True, unless it has changed since it was read."""
        with self._database.writing() as connection:
            return bool(connection.execute(delete(alerts).where(*_as_read(alert))).rowcount)

    def _where(self, wanted: ColumnElement[bool]) -> list[Alert]:
        query = select(alerts).where(wanted).order_by(alerts.c.due_at).limit(MOST_AT_ONCE)
        with self._database.reading() as connection:
            return [Alert(**row) for row in connection.execute(query).mappings()]


def _as_read(alert: Alert) -> list[ColumnElement[bool]]:
    return [alerts.c[name] == getattr(alert, name) for name in ("key", "topic", "since", "due_at")]
