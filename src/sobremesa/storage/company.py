"""What goes on at a table beside the game: talk, and who is connected. Neither changes its version."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import presence, processes, tables, talk

MESSAGES_KEPT = 200
SECONDS_TO_BE_DEAD = 15
BESIDE = "+"
"""After a table's id in news, it says that only its company has changed."""

_TALK = "SELECT CAST(body AS TEXT) FROM talk WHERE table_id = :table ORDER BY number"
_PRESENCE = "SELECT person, left_at FROM presence WHERE table_id = :table"


@dataclass(frozen=True)
class Company:
    talk: list[Json]
    here: set[int]
    left_at: dict[int, float]


class Companies:
    def __init__(self, database: Database) -> None:
        self.database = database

    def read(self, table: str) -> Company:
        said, rows = (self.database.glance(query, {"table": table}) for query in (_TALK, _PRESENCE))
        left = sorted((left_at, person) for person, left_at in rows if left_at)
        here = {person for person, left_at in rows if not left_at}
        return Company([json.loads(body) for (body,) in said], here, {person: at for at, person in left})

    def say(self, table: str, message: Json) -> None:
        """Raises `Raced` if its number is taken."""
        number = message["number"]
        with self.database.writing() as connection:
            connection.execute(insert(talk), {"table_id": table, "number": number, "body": message})
            connection.execute(
                delete(talk).where(talk.c.table_id == table, talk.c.number <= number - MESSAGES_KEPT)
            )
            self.database.announce(connection, table + BESIDE)

    def attend(self, changes: Mapping[str, Collection[int]], now: float) -> None:
        """For each table named, these are the people who are connected to this process."""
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
                self.database.announce(connection, id + BESIDE)

    def heartbeat(self, now: float) -> tuple[bool, set[str]]:
        """Say that this process lives, and mark as gone whoever was connected to one that does not.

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
            connection.execute(delete(presence).where(presence.c.left_at < now - 3600))
            connection.execute(delete(processes).where(processes.c.id.in_(dead)))
            for id in changed:
                self.database.announce(connection, id + BESIDE)
        return bool(known), changed
