"""Each person's one try at a day's deal: opening it, finding it again, scoring it and deleting it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Connection

from sobremesa.club.daily import days, deal
from sobremesa.club.daily.master import Master
from sobremesa.club.daily.people import Person
from sobremesa.core.errors import BadInput
from sobremesa.core.seals import fresh_secret
from sobremesa.storage.daily import DailyRows, Try
from sobremesa.storage.database import Database, WriteConflict
from sobremesa.tables.commands.seating import Guest
from sobremesa.tables.errors import busy
from sobremesa.tables.keys import new_key, table_id
from sobremesa.tables.runtime.scorekeeper import Scorekeeper
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Pace
from sobremesa.tables.table import Table
from sobremesa.words import _


class Tries:
    def __init__(self, store: TableStore) -> None:
        self._store, self._database, self._master = store, store.logs.database, Master(store)

    @contextmanager
    def reading(self) -> Iterator[DailyRows]:
        with self._database.reading() as connection:
            yield DailyRows(self._database, connection)

    @contextmanager
    def _writing(self) -> Iterator[DailyRows]:
        try:
            with self._database.writing() as connection:
                (rows := DailyRows(self._database, connection)).lock()
                yield rows
        except WriteConflict:  # a family of hers has just been deleted
            raise busy() from None

    def of(self, person: Person) -> dict[date, Try]:
        """Return a person's recent tries, once each is stored under every family of hers."""
        with self.reading() as rows:
            found = rows.of(person.keys, days.oldest_kept())
        if not any(_to_move(person, found)):
            return _by_day(person, found)
        with self._writing() as rows:
            return _share_with_families(rows, person)

    def open(self, person: Person, day: date, guest: Guest, pace: Pace) -> str:
        """Return the id of a person's table for a day, which this device can then play at.

        The try is stored before its table, and a second call finishes what a first one left undone.
        """
        with self._writing() as rows:
            if day not in (hers := _share_with_families(rows, person)):
                check_current(day)
                id, streak = table_id(new_key()), days.streak_on(day, hers.values()) + 1
                rows.add_deal(day, fresh_secret())
                rows.add(Try(key, day, family, id, streak) for key, family in person.families.items())
            else:
                id = hers[day].table_id
            secret, _master = rows.deal(day)

        def sit(table: Table) -> None:
            if not table.version:
                deal.open_and_deal(table, secret, guest, pace)
            elif table.chairs[0].browser not in {person.key, *(each.key for each in person.memberships)}:
                table.add("keyed", seat=0, browser=person.key, token=None)

        self._store.change(id, sit, create=day not in hers or hers[day].score is None)
        self.masters_score(day)
        return id

    def masters_score(self, day: date) -> int | None:
        """Return the master's score on a day that somebody has tried, or None while it is worked out."""
        with self.reading() as rows:
            secret, score = rows.deal(day)
        if score is None:
            self._master.play_soon(day, secret)
        return score

    def forget(self, players: Collection[str]) -> None:
        """Delete these players' tries, and their tables unless she has them in another family."""
        with self.reading() as rows:
            tables = {each.table_id for each in rows.of(players, date.min)}
        for id in tables and tables.intersection(self._store.logs.daily_unchanged(float("inf"))):
            with self.reading() as rows:
                is_shared = any(each.player not in players for each in rows.at(id))
            if not is_shared:
                self._store.delete(id)
        with self._writing() as rows:
            rows.delete_players(players)


def check_current(day: date) -> None:
    if not days.is_current(day):
        why = _("It isn't {day} anywhere in the world. Check the date on this device.", day=day.isoformat())
        raise BadInput("bad-day", why)


def _by_day(person: Person, found: list[Try]) -> dict[date, Try]:
    """Choose one try a day. She can have two if she played before her devices had anything in common."""
    return {each.day: each for each in sorted(found, key=lambda each: -person.keys.index(each.player))}


def _to_move(person: Person, found: list[Try]) -> tuple[list[Try], list[Try]]:
    """Return the copies that her families lack, and the tries that her browser hands over to them."""
    stored = {(each.player, each.day) for each in found}
    lacking = [
        replace(each, player=key, family=family)
        for each in _by_day(person, found).values()
        for key, family in person.families.items()
        if (key, each.day) not in stored
    ]
    return lacking, [each for each in found if person.memberships and not each.family]


def _share_with_families(rows: DailyRows, person: Person) -> dict[date, Try]:
    found = rows.of(person.keys, days.oldest_kept())
    lacking, handed_over = _to_move(person, found)
    rows.add(lacking)
    rows.remove(handed_over)
    return _by_day(person, found)


@dataclass(frozen=True)
class DailyScorekeeper:
    """Writes a try's score in the transaction of the move that ends it, and passes other tables on."""

    database: Database
    others: Scorekeeper

    def round_ended(self, table: Table) -> Callable[[Connection], None] | None:
        def write(connection: Connection) -> None:
            (rows := DailyRows(self.database, connection)).lock()
            rows.set_score(table.id, table.match.totals[0])

        return write if table.setup.daily else self.others.round_ended(table)

    def let_go(self, id: str) -> None:
        self.others.let_go(id)
