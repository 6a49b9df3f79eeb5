"""What members of families are to be notified of, and when. Whichever process claims a push sends it."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, tuple_, update

from sobremesa.storage.database import Database, WriteConflict
from sobremesa.storage.schema import pushes, tables

SECONDS_OF_GRACE = 20
"""How long a member may not look at a table that awaits her, so that a reload sends nothing."""
MOST_AT_ONCE = 200


class PendingPush(NamedTuple):
    key: str
    """The member's."""
    topic: str
    since: float
    """When its matter arose, which tells it from a later one with the same topic."""
    due_at: float | None
    """None once it has been claimed, or is not needed."""
    table_id: str | None = None
    paper_id: str | None = None


def follow_table(connection: Connection, table: str, waits: Collection[tuple[str, str]], now: float) -> None:
    """Keep one push for each key and topic that a table awaits. One that is there already stays as it is."""
    here, wait = pushes.c.table_id == table, tuple_(pushes.c.key, pushes.c.topic)
    connection.execute(delete(pushes).where(here, wait.not_in(waits)))
    had = {tuple(row) for row in connection.execute(select(pushes.c.key, pushes.c.topic).where(here))}
    for key, topic in set(waits) - had:
        _add(connection, PendingPush(key, topic, now, now + SECONDS_OF_GRACE, table))


def _add(connection: Connection, push: PendingPush) -> None:
    connection.execute(insert(pushes), push._asdict())


class PendingPushes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def due(self, by: float) -> list[PendingPush]:
        return self._where(pushes.c.due_at <= by)

    def at_table(self, table: str, keys: Collection[str]) -> list[PendingPush]:
        return self._where((pushes.c.table_id == table) & pushes.c.key.in_(keys))

    def claim(self, push: PendingPush) -> bool:
        """Take a push to send, and return True, unless it has changed since it was read.

        Whatever else its table awaits of the same member is taken with it, as one notification says enough.
        """
        with self._database.writing() as connection:
            # A move locks its table before that table's pushes. In the same order, nothing can deadlock.
            connection.execute(select(tables.c.id).where(tables.c.id == push.table_id).with_for_update())
            if (taken := _settle(connection, push)) and push.table_id:
                hers = pushes.c.key == push.key, pushes.c.table_id == push.table_id
                connection.execute(update(pushes).where(*hers).values(due_at=None))
            return taken

    def give_back(self, push: PendingPush, due_at: float) -> None:
        """Make a claimed push due again, if what it is about is still there."""
        if push.table_id:
            self.put_off(push._replace(due_at=None), due_at)
            return
        with suppress(WriteConflict), self._database.writing() as connection:
            _add(connection, push._replace(due_at=due_at))

    def put_off(self, push: PendingPush, due_at: float) -> None:
        with self._database.writing() as connection:
            connection.execute(update(pushes).where(*_as_read(push)).values(due_at=due_at))

    def dismiss(self, push: PendingPush) -> None:
        with self._database.writing() as connection:
            _settle(connection, push)

    def _where(self, wanted: ColumnElement[bool]) -> list[PendingPush]:
        query = select(pushes).where(wanted).order_by(pushes.c.due_at).limit(MOST_AT_ONCE)
        with self._database.reading() as connection:
            return [PendingPush(**row) for row in connection.execute(query).mappings()]


def _settle(connection: Connection, push: PendingPush) -> bool:
    """A table's push stays for as long as the table waits, so that it is not made again. Any other goes."""
    statement = update(pushes).values(due_at=None) if push.table_id else delete(pushes)
    return bool(connection.execute(statement.where(*_as_read(push))).rowcount)


def _as_read(push: PendingPush) -> list[ColumnElement[bool]]:
    """The conditions under which nothing has changed a push since it was read."""
    return [pushes.c[name] == getattr(push, name) for name in ("key", "topic", "since", "due_at")]
