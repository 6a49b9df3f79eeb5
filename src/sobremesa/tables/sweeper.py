"""Runs the errands that are due. They are found in the database, so a crash stalls no table."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from sobremesa.api import find_bot
from sobremesa.core.errors import Refusal
from sobremesa.tables import play
from sobremesa.tables.errands import next_errand
from sobremesa.tables.hall import Hall
from sobremesa.tables.table import Table

log = logging.getLogger(__name__)

LONGEST_SLEEP = 1.0
SECONDS_AFTER_A_FAILURE = 3.0


class Sweeper:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._thinkers = ThreadPoolExecutor(2, "bot")
        self._not_before: dict[str, float] = {}
        """The tables being seen to, and those that have just failed."""
        self._stopping = False
        self._thread = threading.Thread(target=self._sweep, name="sweeper", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self.hall.work_changed.set()
        self._thread.join()
        self._thinkers.shutdown(cancel_futures=True)

    def _sweep(self) -> None:
        while not self._stopping:
            self.hall.work_changed.clear()
            now = time.time()
            try:
                due, soonest = self.hall.logs.due(now)
            except Refusal as error:
                log.error("The database cannot be read: %s", error.__cause__)
                due, soonest = [], None
            for id in due:
                if self._not_before.get(id, 0) <= now:
                    self._not_before[id] = float("inf")
                    self._thinkers.submit(self._attend, id)
            self.hall.work_changed.wait(min(LONGEST_SLEEP, soonest - now) if soonest else LONGEST_SLEEP)

    def _attend(self, id: str) -> None:
        try:
            run_errand(self.hall, id)
        except Exception as error:
            log.error(
                "A bot could not move at table %s: %s", id, getattr(error, "code", type(error).__name__)
            )
            self._not_before[id] = time.time() + SECONDS_AFTER_A_FAILURE
        else:
            del self._not_before[id]
            self.hall.work_changed.set()


def run_errand(hall: Hall, id: str) -> None:
    with hall.look(id) as table:
        errand, version = next_errand(table), table.version
        if errand is None or errand.due_at > time.time():
            hall.logs.postpone(id, version, errand.due_at if errand else None)
            return
        bot, view = find_bot(table.game, table.chairs[errand.seat].kind), table.match.view(errand.seat)

    move = errand.move or bot.choose(view)  # with the table unlocked, so that nobody waits for the thinking

    def make(table: Table) -> None:
        if table.version == version:
            play.move(table, errand.seat, move)

    hall.change(id, make, lambda table: None)
