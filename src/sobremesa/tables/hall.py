"""The hall holds the tables in use. Every change goes through it: checked, stored, and only then told."""

import logging
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from sobremesa.core.errors import Refusal
from sobremesa.storage.database import Raced, Unavailable
from sobremesa.storage.logs import Change, Logs
from sobremesa.tables.errands import next_errand
from sobremesa.tables.errors import Conflict, Damaged, NotFound
from sobremesa.tables.snapshot import summary
from sobremesa.tables.table import Table
from sobremesa.words import _

T = TypeVar("T")
log = logging.getLogger(__name__)

MOST_IN_MEMORY = 2000
TRIES = 5

Watcher = Callable[[Table | None], None]
"""Told of each change while the table is locked, so it must be quick. None: the table is gone."""


class Request(NamedTuple):
    """Hashes of a request's id and of all that it asked."""

    id: str
    digest: str


class Hall:
    def __init__(self, logs: Logs) -> None:
        self.logs = logs
        self.work_changed = threading.Event()
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._watchers: defaultdict[str, set[Watcher]] = defaultdict(set)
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
        named: Callable[[Table], Request | None] = lambda table: None,
        *,
        create: bool = False,
    ) -> T:
        """Run `command`, unless the request that `named` gives has had its effect already."""
        with self._lock(id):
            for _try in range(TRIES):
                table = self._fetch(id, create)
                request = named(table)
                try:
                    if not _is_retry(table, request):
                        self._run(table, command, request)
                    return answer(table)
                except Raced:
                    continue
        raise Conflict("busy", _("The table is busy. Please try again."))

    def delete(self, id: str) -> None:
        with self._lock(id):
            self.logs.delete(id)
            self._forget(id)
            self._tell(id, None)

    def watch(self, id: str, watcher: Watcher) -> None:
        with self.look(id) as table:
            watcher(table)
            with self._shelf:
                self._watchers[id].add(watcher)

    def unwatch(self, id: str, watcher: Watcher) -> None:
        with self._shelf:
            self._watchers[id].discard(watcher)
            if not self._watchers[id]:
                del self._watchers[id]

    def _run(self, table: Table, command: Callable[[Table], object], request: Request | None) -> None:
        seats = _held(table)
        try:
            command(table)
            if not table.unsaved:
                return
            if request:
                table.unsaved[0].update(request=request.id, digest=request.digest)
                table.requests[request.id] = request.digest
            errand = next_errand(table)
            after = table.version - len(table.unsaved)
            moved = None if _held(table) == seats else _held(table)
            due_at = errand.due_at if errand else None
            self.logs.append(
                Change(table.id, after, table.unsaved, table.changed_at, due_at, summary(table), moved)
            )
        except BaseException as error:
            if table.unsaved or not isinstance(error, Refusal):
                self._forget(table.id)  # it may be ahead of the log
            raise
        table.unsaved = []
        self._keep(table)
        self._tell(table.id, table)
        if errand:
            self.work_changed.set()

    def _fetch(self, id: str, create: bool = False) -> Table:
        version = self.logs.version(id)
        if version is None:
            self._forget(id)
            if create:
                return Table(id)
            raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
        table = self._tables.get(id) or Table(id)
        if table.version < version:
            self._forget(id)
            try:
                table.catch_up(self.logs.read(id, table.version))
                table.match  # noqa: B018 (a damaged log shows here, and not in the middle of a command)
            except Unavailable:
                raise
            except Exception as error:
                # Its message could name a hidden tile.
                log.error("Table %s cannot be read: %s", id, getattr(error, "code", type(error).__name__))
                raise Damaged("damaged-table", _("This table's saved game is damaged.")) from None
            self._tell(id, table)
        self._keep(table)
        return table

    def _tell(self, id: str, table: Table | None) -> None:
        with self._shelf:
            watchers = list(self._watchers.get(id, ()))
        for watcher in watchers:
            watcher(table)

    def _keep(self, table: Table) -> None:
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


def _held(table: Table) -> set[tuple[str, int]]:
    return {(key, seat) for seat, chair in enumerate(table.chairs) for key in chair.keys}


def _is_retry(table: Table, request: Request | None) -> bool:
    if request is None or request.id not in table.requests:
        return False
    if table.requests[request.id] != request.digest:
        raise Conflict("id-reused", _("That id was already used for a different request."))
    return True
