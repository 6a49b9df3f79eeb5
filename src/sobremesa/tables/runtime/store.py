"""The store holds the tables in use. Every change goes through it: checked, stored, and then published."""

import logging
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar, overload

from sobremesa.core.errors import Refusal
from sobremesa.core.validation import Json
from sobremesa.storage.chat import Chats
from sobremesa.storage.database import Database, Unavailable, WriteConflict
from sobremesa.storage.logs import Change, Logs
from sobremesa.storage.presence import Presences
from sobremesa.tables.awaited import awaited
from sobremesa.tables.errors import Damaged, TooMany, busy, id_reused, no_such_table
from sobremesa.tables.keys import RequestDigest
from sobremesa.tables.next_action import due_at
from sobremesa.tables.presence import Presence
from sobremesa.tables.runtime.outcome import outcome_of
from sobremesa.tables.runtime.scorekeeper import ResultKeeper, Scorekeeper, ends_a_round
from sobremesa.tables.runtime.search_process import SearchProcess
from sobremesa.tables.runtime.subscribers import Subscriber, Subscribers
from sobremesa.tables.snapshot import summary
from sobremesa.tables.table import Table
from sobremesa.words import _

T = TypeVar("T")
Command = Callable[[Table], object]
RequestOf = Callable[[Table], RequestDigest | None]
log = logging.getLogger(__name__)

MOST_IN_MEMORY = 5000
SECONDS_IN_MEMORY = 600
MOST_TABLES = 100_000
MOST_EVENTS = 200_000
TRIES = 5


class TableStore:
    def __init__(
        self,
        database: Database,
        scorekeeper: Scorekeeper | None = None,
        keep_result: ResultKeeper | None = None,
    ) -> None:
        self._scorekeeper, self._keep_result = scorekeeper, keep_result
        self.logs, self.chats, self.presences = Logs(database), Chats(database), Presences(database)
        self.subscribers = Subscribers()
        self.search = SearchProcess()
        self.woke_at = 0.0
        """When the computer last woke from sleep, which the scheduler notices."""
        self.on_due: Callable[[str, float], None] = lambda id, due_at: None
        """Called after a change with the table's id, and the time at which it next acts by itself."""
        self._cache: OrderedDict[str, Table] = OrderedDict()
        """The tables in memory, the least recently used first."""
        self._cache_lock = threading.Lock()
        self._table_locks = [threading.RLock() for _lock in range(1024)]

    @contextmanager
    def locked(self, id: str) -> Iterator[Table]:
        """Give the table as it is stored now, and keep this process from changing it meanwhile."""
        with self._lock(id):
            yield self._load(id)

    @overload
    def change(self, id: str, command: Command, *, request: RequestOf = ..., create: bool = ...) -> None: ...

    @overload
    def change(
        self,
        id: str,
        command: Command,
        answer: Callable[[Table], T],
        *,
        request: RequestOf = ...,
        create: bool = ...,
    ) -> T: ...

    def change(
        self,
        id: str,
        command: Command,
        answer: Callable[[Table], object] = lambda table: None,
        *,
        request: RequestOf = lambda table: None,
        create: bool = False,
    ) -> object:
        """Run `command`, store its events, and return what `answer` makes of the table, all under its lock.

        The command runs again if another process wrote first, and not at all if `request` is a retry.
        """
        with self._lock(id):
            # The write itself shows whether the table in memory was current, which saves reading its version.
            # Any other outcome may come of its being out of date, and is tried again.
            if table := self._cache.get(id):
                try:
                    if self._commit(table, command, request(table)):
                        return answer(table)
                except Unavailable:
                    raise
                except (Refusal, WriteConflict):
                    pass
            for _try in range(TRIES):
                table = self._load(id, create)
                with suppress(WriteConflict):
                    self._commit(table, command, request(table))
                    return answer(table)
        raise busy()

    def presence(self, table: Table) -> Presence:
        """Return who is connected to a locked table."""
        if table.presence is None or table.presence.woke_at != self.woke_at:
            table.presence = Presence(self.presences.read(table.id), self.woke_at)
        return table.presence

    def chat(self, table: Table) -> list[Json]:
        """Return a locked table's messages, the oldest first."""
        if table.chat is None:
            table.chat = self.chats.read(table.id)
        return table.chat

    def delete(self, id: str) -> None:
        with self._lock(id):
            if self._scorekeeper:
                self._scorekeeper.let_go(id)
            self.logs.delete(id)
            self._evict(id)
            self.subscribers.publish(id, no_such_table())

    def subscribe(self, id: str, subscriber: Subscriber) -> None:
        """Give a subscriber the table now, and again after each change."""
        with self.locked(id) as table:
            subscriber.attach(table)
            self.subscribers.add(id, subscriber)
            subscriber.update(table)

    def refresh(self, id: str, chat_and_presence: bool) -> None:
        """Bring a table's subscribers up to date with the database."""
        with self._lock(id):
            if chat_and_presence and (cached := self._cache.get(id)):
                cached.chat = cached.presence = None
            if self.subscribers.of(id):
                try:
                    self.subscribers.publish(id, self._load(id))
                except Refusal as error:
                    self.subscribers.publish(id, error)

    def refresh_all(self) -> None:
        for id in {*self.subscribers.tables(), *list(self._cache)}:
            self.refresh(id, chat_and_presence=True)

    def evict_idle(self, now: float) -> None:
        """Drop from memory the tables that have not been used lately. The database has all of them."""
        with self._cache_lock:
            while self._cache and next(iter(self._cache.values())).used_at < now - SECONDS_IN_MEMORY:
                self._cache.popitem(last=False)

    def _commit(self, table: Table, command: Command, request: RequestDigest | None) -> bool:
        """Run a command, store its events and publish the table. Return whether there were any events."""
        if _is_retry(table, request):
            return False
        after, seats_before, waits_before = table.version, _browser_seats(table), awaited(table)
        if after >= MOST_EVENTS:
            raise TooMany("table-worn-out", _("This table has reached its limit. Please open a new one."))
        try:
            command(table)
            if not table.unsaved:
                return False
            keeper = self._scorekeeper
            keep_scores = keeper.round_ended(table) if keeper and ends_a_round(table.unsaved) else None
            outcome, also = outcome_of(table) if table.over else None, [keep_scores] if keep_scores else []
            if outcome and (keep_result := self._keep_result):
                also.append(lambda connection: keep_result(connection, table, outcome))
            if request:
                table.unsaved[0].update(request=request.id, digest=request.digest)
                table.requests[request.id] = request.digest
            seats, waits = _browser_seats(table), awaited(table)
            change = Change(
                table=table.id,
                after=after,
                events=table.unsaved,
                at=table.changed_at,
                due_at=due_at(table),
                summary=summary(table),
                code=table.setup.code,
                seats=None if seats == seats_before and not table.over else seats,
                over=table.over,
                outcome=outcome,
                also=also,
                waits=None if waits == waits_before else [(each.key, each.topic) for each in waits],
            )
            self.logs.append(change)
        except BaseException as error:
            if table.unsaved or not isinstance(error, Refusal):
                self._evict(table.id)  # it may be ahead of the log
            if isinstance(error, Unavailable):  # subscribers connect again, and so learn if it took effect
                self.subscribers.publish(table.id, error)
            raise
        table.unsaved = []
        self._remember(table)
        self.subscribers.publish(table.id, table)
        if change.due_at is not None:
            self.on_due(table.id, change.due_at)
        return True

    def _load(self, id: str, create: bool = False) -> Table:
        version = self.logs.version(id) if re.fullmatch("[a-z2-7]{16}", id) else None
        if version is None:
            self._evict(id)
            if not create:
                raise no_such_table()
            if self.logs.count() >= MOST_TABLES:
                raise TooMany("too-many-tables", _("Sobremesa has no room for more tables."))
            return Table(id)
        table = self._cache.get(id)
        if table is None or table.version > version:
            table = Table(id)
        if table.version < version:
            self._evict(id)
            self._catch_up(table, version)
            self.subscribers.publish(id, table)
        self._remember(table)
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

    def _remember(self, table: Table) -> None:
        table.used_at = time.time()
        with self._cache_lock:
            self._cache[table.id] = table
            self._cache.move_to_end(table.id)
            if len(self._cache) > MOST_IN_MEMORY:
                self._cache.popitem(last=False)

    def _evict(self, id: str) -> None:
        with self._cache_lock:
            self._cache.pop(id, None)

    def _lock(self, id: str) -> threading.RLock:
        return self._table_locks[hash(id) % len(self._table_locks)]


def _browser_seats(table: Table) -> list[tuple[str, int]]:
    if table.version and table.setup.daily:
        return []  # it is in nobody's list of games
    return [(chair.browser, seat) for seat, chair in enumerate(table.chairs) if chair.browser]


def _is_retry(table: Table, request: RequestDigest | None) -> bool:
    if request is None or request.id not in table.requests:
        return False
    if table.requests[request.id] != request.digest:
        raise id_reused()
    return True
