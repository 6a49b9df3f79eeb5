"""Who is following each table through this process."""

import threading
from collections.abc import Iterable
from typing import Protocol

from sobremesa.core.errors import Refusal
from sobremesa.tables.errors import TooMany
from sobremesa.tables.table import Table
from sobremesa.words import _

MOST_SPECTATORS = 300
MOST_FOR_A_PERSON = 20


class Watcher(Protocol):
    """It is called while the table is locked, so it must be quick."""

    people: list[int]
    """Whom it shows to be here. Nobody, for a spectator."""

    def greet(self, table: Table) -> None: ...

    def tell(self, news: Table | Refusal) -> None: ...


class Watchers:
    def __init__(self) -> None:
        self._of: dict[str, list[Watcher]] = {}
        self._changed: set[str] = set()
        self._lock = threading.Lock()

    def of(self, id: str) -> list[Watcher]:
        return self._of.get(id, [])

    def tables(self) -> list[str]:
        return list(self._of)

    def add(self, id: str, watcher: Watcher) -> None:
        """People and spectators are counted apart, so that a crowd cannot keep a player out."""
        with self._lock:
            alike = sum(other.people == watcher.people for other in self.of(id))
            if alike >= (MOST_FOR_A_PERSON if watcher.people else MOST_SPECTATORS):
                raise TooMany(
                    "too-many-sockets", _("This table is open in too many places. Close one of them.")
                )
            self._of[id] = [*self.of(id), watcher]
            self._changed.update([id] if watcher.people else [])

    def remove(self, id: str, watcher: Watcher) -> None:
        with self._lock:
            self._of[id] = [other for other in self.of(id) if other is not watcher]
            if not self._of[id]:
                del self._of[id]
            self._changed.update([id] if watcher.people else [])

    def tell(self, id: str, news: Table | Refusal) -> None:
        for watcher in self.of(id):
            watcher.tell(news)

    def take_changes(self, most: int) -> dict[str, set[int]]:
        """The people now at each of the tables where somebody has come or gone."""
        with self._lock:
            ids = [self._changed.pop() for _each in range(min(most, len(self._changed)))]
            return {id: {person for watcher in self.of(id) for person in watcher.people} for id in ids}

    def mark_changed(self, ids: Iterable[str]) -> None:
        with self._lock:
            self._changed.update(ids)
