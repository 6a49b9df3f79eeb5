"""Keeping the computer from going to sleep by itself. Its screen may still turn off."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from sobremesa.tables.runtime.threads import in_thread

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 15
SECONDS_TO_LINGER = 10 * 60
"""A tablet that locks drops its connection, and its player could not wake a computer that had then slept."""
SECONDS_AFTER_FAILURE = 5 * 60


def staying_awake(is_needed: Callable[[], bool]) -> AbstractContextManager[None]:
    """Stay awake while `is_needed`, which a thread calls, and for a while after."""
    return in_thread(partial(_watch, is_needed))


def _watch(is_needed: Callable[[], bool], stopping: threading.Event) -> None:
    has_warned = False
    while not stopping.wait(SECONDS_BETWEEN_CHECKS):
        try:
            if is_needed():
                _stay_awake(is_needed, stopping)
        except Exception as error:  # with no desktop, as on a server, there is nothing to ask
            if not has_warned:
                log.warning("This computer can't be kept awake, so set it not to sleep during a game.")
            log.debug("Staying awake failed: %r", error)
            has_warned = True
            stopping.wait(SECONDS_AFTER_FAILURE)


def _stay_awake(is_needed: Callable[[], bool], stopping: threading.Event) -> None:
    from wakepy import keep

    with keep.running(on_fail="error"):
        needed_at = time.monotonic()
        while not stopping.wait(SECONDS_BETWEEN_CHECKS):
            if is_needed():
                needed_at = time.monotonic()
            elif time.monotonic() >= needed_at + SECONDS_TO_LINGER:
                return
