"""The hall holds the tables in use. Every change goes through it: checked, stored, and only then told."""

import logging
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from sobremesa.core.errors import Refusal
from sobremesa.storage.company import BESIDE, Companies, Company
from sobremesa.storage.database import Database, Unavailable, WriteConflict
from sobremesa.storage.logs import Change, Logs
from sobremesa.tables.errors import Damaged, TooMany, busy, id_reused, no_such_table
from sobremesa.tables.keys import RequestDigest
from sobremesa.tables.next_action import due_at
from sobremesa.tables.outcome import is_over, outcome_of
from sobremesa.tables.search_process import SearchProcess
from sobremesa.tables.snapshot import summary
from sobremesa.tables.table import Table
from sobremesa.tables.watchers import Watcher, Watchers
from sobremesa.words import _

T = TypeVar("T")
log = logging.getLogger(__name__)

MOST_IN_MEMORY = 5000
SECONDS_IN_MEMORY = 600
MOST_TABLES = 100_000
MOST_EVENTS = 200_000
TRIES = 5


class TableStore:
    def __init__(self, database: Database) -> None:
        self.logs = Logs(database)
        self.companies = Companies(database)
        self.watchers = Watchers()
        self.search = SearchProcess()
        self.on_due: Callable[[str, float], None] = lambda id, due_at: None
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._locks = [threading.RLock() for _lock in range(1024)]
        self._shelf = threading.Lock()

    @contextmanager
    def look(self, id: str) -> Iterator[Table]:
        with self._lock(id):
            yield self._fetch(id)

    def change(
        self,
        id: str,
        command: Callable[[Table], object],
        answer: Callable[[Table], T],
        named: Callable[[Table], RequestDigest | None] = lambda table: None,
        *,
        create: bool = False,
    ) -> T:
        """Run `command`, unless the request that `named` gives has had its effect already."""
        with self._lock(id):
            # The write itself shows whether the table in memory was current, which saves reading its version.
            # Any other outcome may come of its being out of date, and is tried again.
            if table := self._tables.get(id):
                try:
                    if self._run(table, command, named(table)):
                        return answer(table)
                except Unavailable:
                    raise
                except (Refusal, WriteConflict):
                    pass
            for _try in range(TRIES):
                table = self._fetch(id, create)
                with suppress(WriteConflict):
                    self._run(table, command, named(table))
                    return answer(table)
        raise busy()

    def company(self, table: Table) -> Company:
        """For a table that is being looked at."""
        table.company = table.company or self.companies.read(table.id)
        return table.company

    def delete(self, id: str) -> None:
        with self._lock(id):
            self.logs.delete(id)
            self._forget(id)
            self.watchers.tell(id, no_such_table())

    def watch(self, id: str, watcher: Watcher) -> None:
        with self.look(id) as table:
            watcher.greet(table)
            self.watchers.add(id, watcher)
            watcher.tell(table)

    def hear(self, news: str | None) -> None:
        """A table has changed in the database. None: any may have."""
        if news is None:
            for id in {*self.watchers.tables(), *list(self._tables)}:
                self.hear(id + BESIDE)
            return
        id = news.removesuffix(BESIDE)
        with self._lock(id):
            if news != id and (cached := self._tables.get(id)):
                cached.company = None
            if self.watchers.of(id):
                try:
                    self.watchers.tell(id, self._fetch(id))
                except Refusal as error:
                    self.watchers.tell(id, error)

    def tidy(self, now: float) -> None:
        """Let idle tables out of memory. The database has all of them."""
        with self._shelf:
            while self._tables and next(iter(self._tables.values())).used_at < now - SECONDS_IN_MEMORY:
                self._tables.popitem(last=False)

    def _run(self, table: Table, command: Callable[[Table], object], request: RequestDigest | None) -> bool:
        """True if anything was stored."""
        if _is_retry(table, request):
            return False
        after, seats = table.version, _held(table)
        if after >= MOST_EVENTS:
            raise TooMany("table-worn-out", _("Too much has happened at this table. Please open a new one."))
        try:
            command(table)
            if not table.unsaved:
                return False
            if request:
                table.unsaved[0].update(request=request.id, digest=request.digest)
                table.requests[request.id] = request.digest
            due, held = due_at(table), _held(table)
            state = (
                table.changed_at,
                due,
                summary(table),
                table.setup["code"],
                None if held == seats else held,
                outcome_of(table) if is_over(table) else None,
            )
            self.logs.append(Change(table.id, after, table.unsaved, *state))
        except BaseException as error:
            if table.unsaved or not isinstance(error, Refusal):
                self._forget(table.id)  # it may be ahead of the log
            if isinstance(error, Unavailable):
                self.watchers.tell(table.id, error)  # they connect again, and so learn whether it took effect
            raise
        table.unsaved = []
        self._keep(table)
        self.watchers.tell(table.id, table)
        if due is not None:
            self.on_due(table.id, due)
        return True

    def _fetch(self, id: str, create: bool = False) -> Table:
        version = self.logs.version(id) if re.fullmatch("[a-z2-7]{16}", id) else None
        if version is None:
            self._forget(id)
            if not create:
                raise no_such_table()
            if self.logs.count() >= MOST_TABLES:
                raise TooMany("too-many-tables", _("This server has all the tables that it can hold."))
            return Table(id)
        table = self._tables.get(id)
        if table is None or table.version > version:
            table = Table(id)
        if table.version < version:
            self._forget(id)
            self._catch_up(table, version)
            self.watchers.tell(id, table)
        self._keep(table)
        return table

    def _catch_up(self, table: Table, version: int) -> None:
        try:
            table.catch_up(self.logs.read(table.id, table.version))
            if table.version < version:
                raise ValueError("an event is missing")
            table.match  # noqa: B018 (a damaged log shows here, and not in the middle of a command)
        except Unavailable:
            raise
        except Exception as error:
            # Its message could name a hidden tile.
            log.error("Table %s cannot be read: %s", table.id, getattr(error, "code", type(error).__name__))
            raise Damaged("damaged-table", _("This table's saved game is damaged.")) from None

    def _keep(self, table: Table) -> None:
        table.used_at = time.time()
        with self._shelf:
            self._tables[table.id] = table
            self._tables.move_to_end(table.id)
            if len(self._tables) > MOST_IN_MEMORY:
                self._tables.popitem(last=False)

    def _forget(self, id: str) -> None:
        with self._shelf:
            self._tables.pop(id, None)

    def _lock(self, id: str) -> threading.RLock:
        return self._locks[hash(id) % len(self._locks)]


def _held(table: Table) -> list[tuple[str, int]]:
    return [(chair.browser, seat) for seat, chair in enumerate(table.chairs) if chair.browser]


def _is_retry(table: Table, request: RequestDigest | None) -> bool:
    if request is None or request.id not in table.requests:
        return False
    if table.requests[request.id] != request.digest:
        raise id_reused()
    return True
