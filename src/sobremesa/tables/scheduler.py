"""Runs the errands that are due. They are also found in the database, so a crash stalls no table."""

import logging
import threading
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from sobremesa.api import find_bot
from sobremesa.core.view import View
from sobremesa.search.bots import Bot
from sobremesa.search.game import AnyGame
from sobremesa.storage.database import Unavailable
from sobremesa.tables import calling, play
from sobremesa.tables.chairs import STAND_IN
from sobremesa.tables.errors import NotFound
from sobremesa.tables.next_action import Action, next_action
from sobremesa.tables.search_process import SearchUnavailable
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table

log = logging.getLogger(__name__)

SECONDS_A_SWEEP = 1.0
LONGEST_GRACE = 120
GRACE_AT_A_DEADLINE = 3600
"""A computer at home may have been off all week."""
MOST_AT_ONCE = 64
"""Most of them are only waiting for the study."""
SECONDS_TO_SEARCH, SECONDS_TO_LOOK = 0.5, 0.02
"""Where haste tells, a bot takes this long over every move, whether or not it had a choice."""


class Scheduler:
    def __init__(self, store: TableStore) -> None:
        self.store = store
        self.started_at = time.time()
        self._due: dict[str, float] = {}
        self._not_before: dict[str, float] = {}
        """The tables being seen to, and those that have just failed."""
        self._changed = threading.Condition()
        self._stopping = False
        self._turns = threading.Semaphore(2)
        """More threads at work would leave the event loop too little of the interpreter."""
        store.on_due = self._plan

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def run(self) -> None:
        sweep_at = 0.0
        with ThreadPoolExecutor(MOST_AT_ONCE, "bot") as thinkers:
            while not self._stopping:
                if time.time() >= sweep_at:
                    sweep_at = time.time() + SECONDS_A_SWEEP
                    self._sweep(sweep_at)
                with self._changed:
                    now = time.time()
                    free = {id: due for id, due in self._due.items() if self._not_before.get(id, 0) <= now}
                    for id in [id for id, due in free.items() if due <= now]:
                        del self._due[id], free[id]
                        self._not_before[id] = float("inf")
                        thinkers.submit(self._attend, id)
                    self._changed.wait(min([sweep_at, *free.values()]) - now)

    def _sweep(self, by: float) -> None:
        try:
            due = self.store.logs.due(by)
        except Unavailable as error:
            log.error("The database cannot be read: %s", error.cause)
            self.started_at = time.time()  # nobody could move meanwhile
            return
        with self._changed:
            self._due = {**due, **self._due}

    def _plan(self, id: str, due_at: float) -> None:
        if due_at < time.time() + SECONDS_A_SWEEP:  # a sweep finds the rest in time
            with self._changed:
                self._due[id] = due_at
                self._changed.notify()

    def _attend(self, id: str) -> None:
        rest = 0
        try:
            self.run_action(id)
        except NotFound:
            pass
        except Exception as error:
            log.error(
                "A bot could not move at table %s: %s", id, getattr(error, "code", type(error).__name__)
            )
            rest = 2 if isinstance(error, Unavailable) else 60
        with self._changed:
            del self._not_before[id]
            if rest:
                self._not_before[id] = time.time() + rest
            if id in self._due:
                self._changed.notify()

    def run_action(self, id: str) -> None:
        with self._turns, self.store.look(id) as table:
            action, version = next_action(table), table.version
            if action is None or table.played_at + action.wait > time.time():
                return
            if action.is_call:
                self._call(table, action)
                return
            if action.is_deadline:
                self._stop_waiting(table)
                return
            chair = None if action.seat is None else table.chairs[action.seat]
            by_clock = chair is None or chair.bot is None
            # After a restart, people get time to come back before a clock or a catch goes against them.
            if (by_clock or action.move) and self.started_at + min(action.wait, LONGEST_GRACE) > time.time():
                return
            view = None if action.seat is None else table.match.view(action.seat)

        # The table is unlocked now, so that nobody waits for the thinking.
        move = chair and view and (action.move or self._choose(table.game, chair.bot or STAND_IN, view))

        def make(table: Table) -> None:
            if table.version != version:
                return None
            if action.seat is None or not move:
                return play.deal(table)
            if by_clock:
                table.add("noted", seat=action.seat, notice="clock")
            return play.move(table, action.seat, move)

        with self._turns:
            self.store.change(id, make, lambda table: None)

    def _stop_waiting(self, table: Table) -> None:
        version = table.version

        def make(table: Table) -> None:
            if table.version == version:
                play.stop_waiting(table)

        if self.started_at + GRACE_AT_A_DEADLINE < time.time():
            self.store.change(table.id, make, lambda table: None)

    def _call(self, table: Table, action: Action) -> None:
        store, version = self.store, table.version
        pausing = calling.must_pause(
            table, self.started_at, store.company(table), bool(store.watchers.of(table.id))
        )

        def make(table: Table) -> None:
            if table.version == version and pausing:
                table.add("set", setup={"paused": True})
            elif table.version == version and action.move:
                play.move(table, 0, action.move)

        store.change(table.id, make, lambda table: None)

    def _choose(self, game: AnyGame, name: str, view: View) -> str:
        bot = find_bot(game, name)
        done_at = time.monotonic() + game.speed_reveals_hand * (
            SECONDS_TO_SEARCH if bot.searches else SECONDS_TO_LOOK
        )
        move = self._think(game, bot, view)
        time.sleep(max(0, done_at - time.monotonic()))
        return move

    def _think(self, game: AnyGame, bot: Bot[View], view: View) -> str:
        search = self.store.search
        # Where speed reveals a hand, even a forced move waits in the queue.
        if bot.searches and game.coach and (game.speed_reveals_hand or game.coach.has_a_choice(view)):
            search.open()
            with suppress(SearchUnavailable, CancelledError):
                if search.ready:
                    return search.think(partial(_search, bot, view)).result()
            bot = find_bot(game, STAND_IN)
        with self._turns:
            return bot.choose(view)


def _search(bot: Bot[View], view: View, effort: float) -> str:
    bot.effort = effort
    return bot.choose(view)
