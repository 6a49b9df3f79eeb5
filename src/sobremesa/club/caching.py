"""A cache that many threads may use at once."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Keeps one value for each key, for as long as what it was worked out from stays the same.

    Nothing has to tell it of a change, so it is right when another process makes one. Its values are shared,
    and must not be changed. When their weights come to more than `size`, the least recently used go.
    """

    def __init__(self, size: int) -> None:
        self._lock = threading.Lock()
        self._entries: LRUCache[Hashable, tuple[object, Value, int]] = LRUCache(size, lambda each: each[2])

    def get(
        self,
        key: Hashable,
        source: object,
        compute: Callable[[], Value],
        weigh: Callable[[Value], int] = lambda value: 1,
    ) -> Value:
        """Return the key's value, which is computed again unless `source` equals what it was last time."""
        with self._lock:
            entry = self._entries.get(key)
        if entry and entry[0] == source:
            return entry[1]
        value = compute()  # outside the lock, so that no other key waits
        with self._lock, suppress(ValueError):  # a value that outweighs the whole cache is not kept
            self._entries[key] = source, value, weigh(value)
        return value
