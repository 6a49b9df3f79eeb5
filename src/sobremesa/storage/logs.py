"""Each table's append-only log of events, the rows that index it, and the order of each hand."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Text, bindparam, cast, delete, false, func, insert, or_, select, update

from sobremesa.core.validation import Json
from sobremesa.storage import notifications, pushes, results
from sobremesa.storage.database import Database, WriteConflict
from sobremesa.storage.schema import events, milestones, racks, seats, tables

_VERSION = "SELECT version FROM tables WHERE id = :table"
_ADVANCE = """
    UPDATE tables SET version = :version, changed_at = :changed_at, due_at = :due_at, summary = :summary
    WHERE id = :table AND version = :after"""
_APPEND = "INSERT INTO events (table_id, version, body) VALUES (:table, :version, :body)"
# The events come as one text, since each row that is fetched hands the interpreter to other threads.
_READ = select(
    *(func.aggregate_strings(cast(column, Text), ",") for column in events.c["version", "body"])
).where(events.c.table_id == bindparam("table"), events.c.version > bindparam("after"))


@dataclass(frozen=True)
class Change:
    """The events of one command, with the state of their table afterwards."""

    table: str
    after: int
    """The version that the events follow."""
    events: Sequence[Json]
    at: float
    due_at: float | None
    summary: Json
    code: str | None
    seats: Collection[tuple[str, int]] | None
    """Every key with the seat that it holds, if these have changed or the match is over."""
    over: bool = False
    outcome: results.Outcome | None = None
    """The result, once the match is over. See `results.store` for one that is given again."""
    also: Sequence[Callable[[Connection], None]] = ()
    """Whatever else must be written in the same transaction."""
    waits: Collection[tuple[str, str]] | None = None
    """The key and the topic of each push that the table should have, if these have changed."""


class Listing(NamedTuple):
    """A table in somebody's list of games, with the seats that they hold at it."""

    table: str
    changed_at: float
    summary: Json
    seats: list[int]


class Logs:
    def __init__(self, database: Database) -> None:
        self.database = database

    def version(self, table: str) -> int | None:
        rows = self.database.query_raw(_VERSION, {"table": table})
        return int(rows[0][0]) if rows else None

    def read(self, table: str, after: int = 0) -> list[Json]:
        with self.database.reading() as connection:
            row = connection.execute(_READ, {"table": table, "after": after}).one()
        versions, bodies = (from_json(f"[{column or ''}]") for column in row)
        return [bodies[index] for index in sorted(range(len(versions)), key=versions.__getitem__)]

    def append(self, change: Change) -> None:
        """Store a change in one transaction, or raise `WriteConflict` if the log is past its version."""
        table, execute = change.table, self.database.execute_raw
        state = {
            "table": table,
            "after": change.after,
            "version": change.after + len(change.events),
            "changed_at": change.at,
            "due_at": change.due_at,
            "summary": to_json(change.summary).decode(),
        }
        with self.database.writing() as connection:
            if change.after == 0:
                new: Json = {"id": table, "code": change.code, "version": 0, "changed_at": 0, "summary": {}}
                connection.execute(insert(tables), new)
            if not execute(connection, _ADVANCE, state).rowcount:
                raise WriteConflict
            for version, event in enumerate(change.events, change.after + 1):
                execute(connection, _APPEND, {"table": table, "version": version, "body": json.dumps(event)})
            if change.outcome:
                results.store(self.database, connection, change.outcome)
            for write in change.also:
                write(connection)
            if change.waits is not None:
                pushes.follow_table(connection, table, change.waits, change.at)
            notifications.send(self.database, connection, table)
            if change.seats is not None:
                connection.execute(delete(seats).where(seats.c.table_id == table))
            if change.seats:
                rows = [{"table_id": table, "key": key, "seat": seat} for key, seat in change.seats]
                connection.execute(insert(seats).values(over=change.over), rows)

    def delete(self, table: str, at_version: int | None = None) -> None:
        """Delete a table. With `at_version`, only if no other process has changed it since."""
        unchanged = [] if at_version is None else [tables.c.version == at_version]
        with self.database.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table, *unchanged))
            notifications.send(self.database, connection, table)

    def lobbies_unchanged(self, since: float) -> list[str]:
        """The tables that are not dealt, and have not changed since then. An upgrade counts as a change."""
        upgraded_at = select(milestones.c.at).where(milestones.c.name == "lobbies-expire").scalar_subquery()
        summary = cast(tables.c.summary, Text)  # a damaged one is not JSON, and may not be UTF-8
        is_lobby = summary.contains('"round":0,') | summary.contains('"round": 0,')
        query = select(tables.c.id).where(tables.c.changed_at < since, upgraded_at < since, is_lobby)
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def of_family(self, family: str) -> list[str]:
        """The ids of all a family's tables. It reads every summary, so it is only for what is rare."""
        query = select(tables.c.id).where(cast(tables.c.summary, Text).contains(f'"{family}"'))
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def daily_unchanged(self, since: float) -> list[str]:
        """The tables of deals of the day that have not changed since then."""
        is_daily = cast(tables.c.summary, Text).contains('"daily":true')
        with self.database.reading() as connection:
            return list(connection.scalars(select(tables.c.id).where(tables.c.changed_at < since, is_daily)))

    def mentioning(self, table: str, keys: Collection[str]) -> list[str]:
        """The unparsed text of each of a table's events that has one of `keys` in it."""
        text = cast(events.c.body, Text)
        query = select(text).where(events.c.table_id == table, or_(False, *map(text.contains, keys)))
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def erase_names(self, table: str, is_erased: Callable[[str], bool]) -> None:
        """Blank some names in a table's events. Nothing else in a log is ever rewritten."""
        for version, event in enumerate(self.read(table), 1):
            named = [each for each in (event, *event.get("chairs", ())) if each.get("name")]
            if erased := [each for each in named if is_erased(each["name"])]:
                for each in erased:
                    each["name"] = None
                its = events.c.table_id == table, events.c.version == version
                with self.database.writing() as connection:
                    connection.execute(update(events).where(*its).values(body=event))

    def holders(self, table: str) -> set[str]:
        """The keys that have a table in their lists."""
        with self.database.reading() as connection:
            return set(connection.scalars(select(seats.c.key).where(seats.c.table_id == table)))

    def unseat(self, table: str, keys: Collection[str]) -> None:
        """Take a table whose log cannot be read off these keys' lists."""
        with self.database.writing() as connection:
            connection.execute(delete(seats).where(seats.c.table_id == table, seats.c.key.in_(keys)))

    def summarise(self, table: str, version: int, summary: Json) -> None:
        with self.database.writing() as connection:
            current = tables.c.id == table, tables.c.version == version
            connection.execute(update(tables).where(*current).values(summary=summary))

    def count(self) -> int:
        with self.database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(tables)) or 0

    def due(self, by: float) -> dict[str, float]:
        with self.database.reading() as connection:
            rows = connection.execute(select(tables.c.id, tables.c.due_at).where(tables.c.due_at <= by))
            return {row.id: row.due_at for row in rows}

    def with_code(self, code: str, since: float) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code, tables.c.changed_at > since)
        with self.database.reading() as connection:
            table: str | None = connection.scalar(query.order_by(tables.c.changed_at.desc()))
        return table

    def holds_any(self, keys: Collection[str]) -> bool:
        query = select(seats.c.seat).where(seats.c.key.in_(list(keys))).limit(1)
        with self.database.reading() as connection:
            return connection.scalar(query) is not None

    def held_by(self, keys: Collection[str], in_play: bool = False) -> list[Listing]:
        """The tables at which these keys hold seats, the latest first. A damaged summary is left out.

        With `in_play`, those that are over are not even read.
        """
        text = cast(tables.c.summary, Text)
        query = select(tables.c.id, tables.c.changed_at, text, seats.c.seat).join(seats)
        query = query.where(seats.c.key.in_(list(keys))).order_by(tables.c.changed_at.desc())
        query = query.where(seats.c.over == false()) if in_play else query
        found: dict[str, Listing] = {}
        with self.database.reading() as connection:
            rows = connection.execute(query)
            for table, changed_at, summary, seat in rows:
                with suppress(ValueError):
                    listing = Listing(table, changed_at, from_json(summary), [])
                    found.setdefault(table, listing).seats.append(seat)
        return list(found.values())

    def rack(self, table: str, person: int) -> Json | None:
        query = select(racks.c.body).where(racks.c.table_id == table, racks.c.person == person)
        with self.database.reading() as connection:
            rack: Json | None = connection.scalar(query)
        return rack

    def save_rack(self, table: str, person: int, body: Json) -> None:
        upsert = self.database.insert(racks).values(table_id=table, person=person, body=body)
        with self.database.writing() as connection:
            connection.execute(
                upsert.on_conflict_do_update(index_elements=list(racks.primary_key), set_={"body": body})
            )
