"""Runs each table's next action when it is due. Due times are in the database, so a crash stalls no table."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from sobremesa.api import find_bot
from sobremesa.core.moves import Seat
from sobremesa.core.view import View
from sobremesa.search.bots import Bot
from sobremesa.search.game import AnyGame
from sobremesa.storage.database import Unavailable
from sobremesa.tables import calling, daily
from sobremesa.tables.chairs import STAND_IN
from sobremesa.tables.commands import play
from sobremesa.tables.errors import NotFound
from sobremesa.tables.next_action import next_action
from sobremesa.tables.runtime.search_process import SearchUnavailable
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.table import Table

log = logging.getLogger(__name__)

SECONDS_BETWEEN_POLLS = 1.0
SECONDS_ASLEEP = 3.0
"""A longer gap between two polls means that the computer has slept, or that the server was stopped."""
SECONDS_TO_STOP_A_CALLER = 10.0
"""The gap that pauses a caller. After a shorter one, which may be a busy moment, a card's time restarts."""
LONGEST_GRACE = 120
"""The most seconds that people get after a restart, before a clock or a catch goes against them."""
GRACE_AT_A_DEADLINE = 3600
"""The seconds after a restart before a rated match's deadline counts, as the server may have been off."""
MOST_THREADS = 64
"""The limit on actions in progress, most of which only wait for the search process."""
SECONDS_WITH_SEARCH, SECONDS_WITHOUT_SEARCH = 0.5, 0.02
"""The seconds that a bot takes over every move, choice or none, in a game where speed reveals a hand."""


class Scheduler:
    def __init__(self, store: TableStore) -> None:
        self.store = store
        self.started_at = time.time()
        """Since when people have been able to move. Waking from sleep counts as a restart."""
        self._interrupted_at = self.started_at
        """When the server last started, or came back from a gap long enough to pause a caller."""
        self._awake_at: float | None = None
        self._due: dict[str, float] = {}
        self._not_before: dict[str, float] = {}
        """When a table may be run again: never while its action is in progress, and later if that failed."""
        self._changed = threading.Condition()
        self._stopping = False
        self._cpu_slots = threading.Semaphore(2)
        """A limit on busy threads, since more would leave the event loop too little of the interpreter."""
        store.on_due = self._schedule

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def run(self) -> None:
        poll_at = 0.0
        with ThreadPoolExecutor(MOST_THREADS, "bot") as pool:
            while not self._stopping:
                if time.time() >= poll_at:
                    poll_at = time.time() + SECONDS_BETWEEN_POLLS
                    self._poll(poll_at)
                with self._changed:
                    self._awake_at = now = self._now()
                    free = {id: due for id, due in self._due.items() if self._not_before.get(id, 0) <= now}
                    for id in [id for id, due in free.items() if due <= now]:
                        del self._due[id], free[id]
                        self._not_before[id] = float("inf")
                        pool.submit(self._run_or_back_off, id)
                    if not self._stopping:
                        self._changed.wait(min([poll_at, *free.values()]) - now)

    def _now(self) -> float:
        """Read the wall clock, and notice a sleep by it. The monotonic one stops in sleep on most systems."""
        now = time.time()
        gap = now - (self._awake_at or now)
        if gap > SECONDS_ASLEEP:
            self.started_at = self.store.woke_at = now
        if gap > SECONDS_TO_STOP_A_CALLER:
            self._interrupted_at = now
        return now

    def _poll(self, by: float) -> None:
        """Read from the database which tables are due by the time `by`."""
        try:
            due = self.store.logs.due(by)
        except Unavailable as error:
            log.error("The database cannot be read: %s", error.cause)
            self.started_at = self._interrupted_at = time.time()  # nobody could move meanwhile
            return
        with self._changed:
            self._due = {**due, **self._due}

    def _schedule(self, id: str, due_at: float) -> None:
        if due_at < time.time() + SECONDS_BETWEEN_POLLS:  # a poll finds the rest in time
            with self._changed:
                self._due[id] = due_at
                self._changed.notify()

    def _run_or_back_off(self, id: str) -> None:
        back_off = 0
        try:
            self.run_action(id)
        except NotFound:
            pass
        except Exception as error:
            log.error(
                "A bot could not move at table %s: %s", id, getattr(error, "code", type(error).__name__)
            )
            back_off = 2 if isinstance(error, Unavailable) else 60
        with self._changed:
            del self._not_before[id]
            if back_off:
                self._not_before[id] = time.time() + back_off
            if id in self._due:
                self._changed.notify()

    def run_action(self, id: str) -> None:
        """Carry out a table's next action, if it is due."""

        def change_unless_stale(command: Callable[[Table], None]) -> None:
            self.store.change(id, lambda table: command(table) if table.version == version else None)

        with self._cpu_slots, self.store.locked(id) as table:
            action, version, now = next_action(table), table.version, self._now()
            if action is None or table.played_at + action.wait > now:
                return None
            if action.is_call:
                watched = bool(self.store.subscribers.of(id))
                if calling.must_pause(table, self._interrupted_at, self.store.presence(table), watched):
                    return change_unless_stale(play.pause_calling)
                in_grace = now < self.started_at + min(table.setup.call_every, calling.LATEST_FIRST_CARD)
                return None if in_grace else change_unless_stale(play.call_next_card)
            if action.is_deadline:
                in_grace = now <= self.started_at + GRACE_AT_A_DEADLINE
                return None if in_grace else change_unless_stale(play.stop_waiting)
            chair = None if action.seat is None else table.chairs[action.seat]
            by_clock = chair is None or chair.bot is None
            if (by_clock or action.move) and self.started_at + min(action.wait, LONGEST_GRACE) > now:
                return None
            view = None if action.seat is None else table.match.view(action.seat)

        # The table is unlocked now, so that nobody waits while the bot chooses.
        game, rated, bot = table.game, table.setup.rated, (chair and chair.bot) or STAND_IN
        seed = daily.bot_seed(table.rounds[0]["seal"]["secret"], view) if view and table.setup.daily else None
        try:
            move = view and (action.move or self._choose(game, bot, view, rated, seed))
        except SearchUnavailable:  # the action stays due, so the next poll tries it again
            return self._show_preparing(id, version, action.seat)

        def move_or_deal(table: Table) -> None:
            if action.seat is None or not move:
                return play.deal(table)
            if by_clock:
                table.add("noted", seat=action.seat, notice="clock")
            return play.move(table, action.seat, move)

        with self._cpu_slots:
            return change_unless_stale(move_or_deal)

    def _show_preparing(self, id: str, version: int, seat: Seat | None) -> None:
        """Tell a table's followers that it waits for a bot's search to be ready."""
        with self.store.locked(id) as table:
            if table.version == version and table.preparing != seat:
                table.preparing, table.snapshots = seat, None
                self.store.subscribers.publish(id, table)

    def _choose(
        self, game: AnyGame, name: str, view: View, rated: bool = False, seed: str | None = None
    ) -> str:
        """Return a bot's move, after a fixed time in a game where speed reveals a hand.

        With a `seed` the move must repeat, so a search is as whole as in a rated game.
        """
        bot = find_bot(game, name, seed)
        done_at = time.monotonic() + game.speed_reveals_hand * (
            SECONDS_WITH_SEARCH if bot.searches else SECONDS_WITHOUT_SEARCH
        )
        move = self._search(game, bot, view, rated or bool(seed)) if bot.searches else None
        if not move:
            with self._cpu_slots:
                move = (find_bot(game, STAND_IN) if bot.searches else bot).choose(view)
        time.sleep(max(0, done_at - time.monotonic()))
        return move

    def _search(self, game: AnyGame, bot: Bot[View], view: View, rated: bool) -> str | None:
        """Return a move from the search process, or None if `steady` will do.

        A rated game gets the whole search or `SearchUnavailable`, since its result counts as against `bot`.
        """
        search = self.store.search
        if not search.is_ready(game):
            if rated:  # even for a forced move, or the wait would show who has a choice
                raise SearchUnavailable
            return None
        # Where speed reveals a hand, even a forced move waits in the queue.
        if not (game.speed_reveals_hand or (game.coach and game.coach.has_a_choice(view))):
            return None
        if rated:
            return search.submit_in_full(partial(bot.choose, view)).result()
        with suppress(SearchUnavailable):
            return search.submit(partial(_choose_in_time, bot, view)).result()
        return None


def _choose_in_time(bot: Bot[View], view: View, effort: float) -> str:
    bot.effort, bot.bounds_its_work = effort, True
    return bot.choose(view)
