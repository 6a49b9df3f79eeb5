"""A cache and a throttle, each of which many threads may use at once."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Keeps the `size` most recently used values."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._values: OrderedDict[Hashable, Value] = OrderedDict()

    def get(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """Return the key's value. A missing one is computed outside the lock, so no other key waits."""
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        value = compute()
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return value


class Throttle:
    """Runs an action at most once a second for each key. It keeps only the current second's keys."""

    def __init__(self) -> None:
        self._second, self._lock = 0, threading.Lock()
        self._started: set[Hashable] = set()

    def run(self, key: Hashable, action: Callable[[], object]) -> None:
        """Run `action`, unless one for `key` was started in this second and has not failed."""
        with self._lock:
            if (second := int(time.time())) != self._second:
                self._second, self._started = second, set()
            if key in (started := self._started):
                return
            started.add(key)
        try:
            action()
        except Exception:
            started.remove(key)
            raise
