"""The deal of each day, and the tries at it. A player is a browser's key or a member's."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, delete, select, update

from sobremesa.storage.database import Database
from sobremesa.storage.schema import daily_deals, tries


@dataclass(frozen=True)
class Try:
    """A try under one player's key. Somebody in two families has two, with one `table_id`."""

    player: str
    day: date
    family: str | None
    table_id: str
    streak: int
    """The number of days in her streak, counting this one."""
    score: int | None = None


class DailyRows:
    """Reads and writes within one database transaction."""

    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection

    def lock(self) -> None:
        """Keep other processes from changing any try until the transaction ends."""
        self._database.lock_job(self._connection, "daily")

    def add_deal(self, day: date, secret: str) -> None:
        """Store a day's secret, unless it has one."""
        new = self._database.insert(daily_deals).values(day=day, secret=secret)
        self._connection.execute(new.on_conflict_do_nothing())

    def deal(self, day: date) -> tuple[str, int | None]:
        """A day's secret, and the master's score if that is known."""
        query = select(*daily_deals.c["secret", "master"]).where(daily_deals.c.day == day)
        secret, master = self._connection.execute(query).one()
        return secret, master

    def set_master(self, day: date, score: int) -> None:
        unknown = daily_deals.c.day == day, daily_deals.c.master.is_(None)
        self._connection.execute(update(daily_deals).where(*unknown).values(master=score))

    def of(self, players: Collection[str], since: date) -> list[Try]:
        return self._where(tries.c.player.in_(players), tries.c.day >= since)

    def in_families(self, families: Collection[str], day: date) -> list[Try]:
        return self._where(tries.c.family.in_(families), tries.c.day == day)

    def at(self, table: str) -> list[Try]:
        return self._where(tries.c.table_id == table)

    def add(self, new: Iterable[Try]) -> None:
        for each in new:
            self._connection.execute(self._database.insert(tries).values(vars(each)).on_conflict_do_nothing())

    def remove(self, old: Iterable[Try]) -> None:
        for each in old:
            self._connection.execute(delete(tries).filter_by(player=each.player, day=each.day))

    def set_score(self, table: str, score: int) -> None:
        self._connection.execute(update(tries).where(tries.c.table_id == table).values(score=score))

    def delete_players(self, players: Collection[str]) -> None:
        self._connection.execute(delete(tries).where(tries.c.player.in_(players)))

    def _where(self, *wanted: ColumnElement[bool]) -> list[Try]:
        rows = self._connection.execute(select(tries).where(*wanted).order_by(tries.c.day))
        return [Try(**row) for row in rows.mappings()]
