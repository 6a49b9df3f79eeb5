"""The connections that follow each table through this process."""

import threading
from collections.abc import Iterable
from typing import Protocol

from sobremesa.core.errors import Refusal
from sobremesa.tables.errors import TooMany
from sobremesa.tables.table import Table
from sobremesa.words import _

MOST_SPECTATORS = 300
MOST_FOR_A_PERSON = 20


class Subscriber(Protocol):
    """A connection that follows a table. Its methods run while the table is locked, so they must be quick."""

    people: list[int]
    """The people who count as present while it is subscribed. A spectator has none."""

    def attach(self, table: Table) -> None:
        """Work out `people`, or raise a `Refusal` if this connection may not follow the table."""

    def update(self, table: Table | Refusal) -> None:
        """Take the table as it is now, or the reason why it can no longer be followed."""


class Subscribers:
    def __init__(self) -> None:
        self._of: dict[str, list[Subscriber]] = {}
        self._changed: set[str] = set()
        """The tables whose presence has yet to be stored."""
        self._lock = threading.Lock()

    def of(self, id: str) -> list[Subscriber]:
        return self._of.get(id, [])

    def tables(self) -> list[str]:
        return list(self._of)

    def add(self, id: str, subscriber: Subscriber) -> None:
        with self._lock:
            # People and spectators are counted apart, so that spectators cannot keep a player out.
            alike = sum(other.people == subscriber.people for other in self.of(id))
            if alike >= (MOST_FOR_A_PERSON if subscriber.people else MOST_SPECTATORS):
                raise TooMany(
                    "too-many-sockets", _("This table is open in too many places. Close one of them.")
                )
            self._of[id] = [*self.of(id), subscriber]
            self._changed.update([id] if subscriber.people else [])

    def remove(self, id: str, subscriber: Subscriber) -> None:
        with self._lock:
            self._of[id] = [other for other in self.of(id) if other is not subscriber]
            if not self._of[id]:
                del self._of[id]
            self._changed.update([id] if subscriber.people else [])

    def publish(self, id: str, table: Table | Refusal) -> None:
        for subscriber in self.of(id):
            subscriber.update(table)

    def take_changes(self, most: int) -> dict[str, set[int]]:
        """Return the people now at each table where somebody has come or gone, for at most `most` tables."""
        with self._lock:
            ids = [self._changed.pop() for _each in range(min(most, len(self._changed)))]
            return {id: {person for each in self.of(id) for person in each.people} for id in ids}

    def mark_changed(self, ids: Iterable[str]) -> None:
        with self._lock:
            self._changed.update(ids)
