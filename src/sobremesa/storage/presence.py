"""Who is connected to each table, through which process. It does not change a table's version."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, insert, select, update

from sobremesa.storage import notifications
from sobremesa.storage.database import Database
from sobremesa.storage.schema import presence, processes, tables

SECONDS_TO_BE_DEAD = 15
"""A process that has sent no heartbeat for this long is taken for dead."""
SECONDS_KEPT = 31 * 24 * 60 * 60
"""How long a visit is remembered. A lobby that its host still opens is not cleared."""

_ANSWERED = "answered"
"""The process of a row that holds when somebody last said that they are still there."""

_READ = "SELECT person, left_at FROM presence WHERE table_id = :table"


class Presences:
    def __init__(self, database: Database) -> None:
        self.database = database

    def read(self, table: str) -> list[tuple[int, float | None]]:
        """Return each person once for each process that they came by, with when they left it if they have."""
        return [(person, left_at) for person, left_at in self.database.query_raw(_READ, {"table": table})]

    def write(self, changes: Mapping[str, Collection[int]], now: float) -> None:
        """Store, for each table in `changes`, the people who are now connected to this process."""
        process = self.database.process
        with self.database.writing() as connection:
            # The lock keeps a table from being deleted meanwhile.
            query = (
                select(tables.c.id).where(tables.c.id.in_(changes)).with_for_update(read=True, key_share=True)
            )
            ids = connection.scalars(query).all()
            mine = presence.c.table_id.in_(ids), presence.c.process == process, presence.c.left_at.is_(None)
            connection.execute(update(presence).where(*mine).values(left_at=now))
            rows = [
                {"table_id": id, "person": person, "process": process} for id in ids for person in changes[id]
            ]
            if rows:
                upsert = self.database.insert(presence)
                key = list(presence.primary_key)
                connection.execute(
                    upsert.on_conflict_do_update(index_elements=key, set_={"left_at": None}), rows
                )
            for id in ids:
                notifications.send(self.database, connection, id, chat_and_presence=True)

    def note_answer(self, table: str, people: Collection[int], now: float) -> None:
        """Store that these people have just said that they are still there."""
        rows = [{"table_id": table, "person": each, "process": _ANSWERED, "left_at": now} for each in people]
        upsert, key = self.database.insert(presence), list(presence.primary_key)
        with self.database.writing() as connection:
            connection.execute(upsert.on_conflict_do_update(index_elements=key, set_={"left_at": now}), rows)
            notifications.send(self.database, connection, table, chat_and_presence=True)

    def heartbeat(self, now: float) -> tuple[bool, set[str]]:
        """Record that this process is running, and mark as gone whoever was connected to a dead one.

        Returns whether this process was known already, and the tables that have changed.
        """
        process = self.database.process
        with self.database.writing() as connection:
            known = connection.execute(
                update(processes).where(processes.c.id == process).values(seen_at=now)
            ).rowcount
            if not known:
                connection.execute(insert(processes), {"id": process, "seen_at": now})
            dead = connection.scalars(
                select(processes.c.id).where(processes.c.seen_at < now - SECONDS_TO_BE_DEAD)
            ).all()
            if not dead:
                return bool(known), set()
            theirs = presence.c.process.in_(dead), presence.c.left_at.is_(None)
            changed = set(connection.scalars(select(presence.c.table_id).where(*theirs)))
            connection.execute(update(presence).where(*theirs).values(left_at=now))
            connection.execute(delete(presence).where(presence.c.left_at < now - SECONDS_KEPT))
            connection.execute(delete(processes).where(processes.c.id.in_(dead)))
            for id in changed:
                notifications.send(self.database, connection, id, chat_and_presence=True)
        return bool(known), changed
