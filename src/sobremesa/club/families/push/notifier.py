"""Sends each alert when it is due. It is claimed first, so a crash may lose one but never repeats it."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.push import messages, night, subscribing, weekly
from sobremesa.club.families.push.sender import Outcome, Sender
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.storage.alerts import SECONDS_OF_GRACE, Alert, Alerts
from sobremesa.storage.database import Unavailable
from sobremesa.tables.errors import Damaged, NotFound
from sobremesa.tables.keys import family_of, member_number
from sobremesa.tables.runtime.store import TableStore
from sobremesa.words import Voice

log = logging.getLogger(__name__)

SECONDS_BETWEEN_POLLS = 2.0
SECONDS_BETWEEN_TRIES = 300
"""How long an alert is put off at night, or after a passing failure."""
SECONDS_UNTIL_STALE = 2 * 24 * 3600

WhyNot = Literal["unreachable", "night", "told", "not-awaited"]


class Sending(NamedTuple):
    alert: Alert
    outcomes: dict[str, Future[Outcome]]
    """By the endpoint of each of her devices."""


class Notifier:
    def __init__(self, documents: DocumentStore, store: TableStore, origin: Callable[[], str | None]) -> None:
        """`origin` gives the server's public address, if it has one now."""
        self._documents, self._store, self._origin = documents, store, origin
        self.alerts, self.sender = Alerts(store.logs.database), Sender(store.logs.database)
        self.sending: list[Sending] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        stopping = threading.Event()
        thread = threading.Thread(target=self._run, args=[stopping], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            thread.join()
            self.sender.close()

    def note_looking(self, table: str, keys: Collection[str], now: float) -> None:
        """Hold back what is due for members who are looking at a table. They need no invitation to it."""
        with self._store.locked(table) as found:
            rematch = found.setup.rematch  # which its results offer
        for id in filter(None, (table, rematch)):
            for alert in self.alerts.at_table(id, keys):
                if alert.due_at and alert.topic == f"{table} invitation":
                    self.alerts.dismiss(alert)
                elif alert.due_at:
                    self.alerts.put_off(alert, now + SECONDS_OF_GRACE)

    def remind(self, table: str, key: str, by: str, now: float) -> WhyNot | None:
        """Send at once the one notification that a member's turn gets, even if she seems to be looking."""
        if not (alerts := self.alerts.at_table(table, [key])):
            return "not-awaited"
        return self._send(max(alerts, key=lambda each: each.due_at or 0), now, by)

    def send_due(self, now: float) -> None:
        # An invitation goes first, since it stands for a first turn too.
        for alert in sorted(self.alerts.due(now), key=lambda each: not each.topic.endswith("invitation")):
            try:
                if weekly.is_weekly(alert):
                    self._plan_next_week(family_of(alert.key), now)
                why_not = self._send(alert, now) if now < _stale_at(alert) else "not-awaited"
            except Unavailable:
                raise
            except Exception as error:  # it must not keep the rest waiting
                log.error("A notification cannot be sent: %s", type(error).__name__)
                why_not = "unreachable"
            if why_not == "night":
                self.alerts.put_off(alert, now + SECONDS_BETWEEN_TRIES)
            elif why_not and why_not != "told":
                self.alerts.dismiss(alert)

    def take_outcomes(self, now: float) -> None:
        """Drop dead subscriptions, and try again later what has reached none of a member's devices."""
        for each in [each for each in self.sending if all(map(Future.done, each.outcomes.values()))]:
            outcomes = {endpoint: future.result() for endpoint, future in each.outcomes.items()}
            if dead := [endpoint for endpoint, outcome in outcomes.items() if outcome == "gone"]:
                subscribing.drop(self._documents, family_of(each.alert.key), dead)
            if "later" in outcomes.values() and "done" not in outcomes.values():
                self.alerts.give_back(each.alert, now + SECONDS_BETWEEN_TRIES)
            self.sending.remove(each)

    def _run(self, stopping: threading.Event) -> None:
        started_at = time.time()
        while not stopping.wait(SECONDS_BETWEEN_POLLS):
            try:
                self.take_outcomes(now := time.time())
                # After a restart or a sleep, pages get the time to say that they are looking.
                if now > max(started_at, self._store.woke_at) + SECONDS_OF_GRACE:
                    self.send_due(now)
            except Exception as error:
                cause = error.cause if isinstance(error, Unavailable) else type(error).__name__
                log.error("Notifications cannot be sent: %s", cause)
                started_at = time.time()

    def _plan_next_week(self, id: str, now: float) -> None:
        with suppress(NotFound), self._documents.writing() as transaction:
            transaction.lock(id)
            Family.load(transaction, id).plan_reminders(transaction, id, now)

    def _send(self, alert: Alert, now: float, by: str | None = None) -> WhyNot | None:
        family, member = self._member(alert.key)
        if not (family and member and (to := _devices(member, alert))):
            return "unreachable"
        if alert.due_at is None:
            return "told"
        if not (devices := night.awake(to, now)):
            return "night"
        if not (message := self._message(family, alert, member, by)):
            return "not-awaited"
        if not self.alerts.claim(alert):
            return "told"
        origin, outcomes = self._origin(), {}
        for device, until in devices:
            words = Voice(member.settings.get("language") or device.language).say(message.words)
            # A newer one with the same tag takes its place on her screen.
            tag = f"{alert.table_id or alert.topic} {member.number}"
            shown = {"title": family.title, "body": words, "url": (origin or "") + message.path, "tag": tag}
            seconds = (until if by else min(until, _stale_at(alert))) - now
            outcomes[device.endpoint] = self.sender.send(device, shown, seconds, origin)
        self.sending.append(Sending(alert, outcomes))
        return None

    def _member(self, key: str) -> tuple[Family | None, FamilyMember | None]:
        with suppress(NotFound):
            family = self._documents.load(Family, family_of(key))
            return family, next((each for each in family.roster if each.number == member_number(key)), None)
        return None, None

    def _message(
        self, family: Family, alert: Alert, member: FamilyMember, by: str | None
    ) -> messages.Message | None:
        if not alert.table_id:
            return messages.about_family(family, alert, member)
        with suppress(NotFound, Damaged), self._store.locked(alert.table_id) as table:
            return messages.about_table(table, alert, member, by)
        return None


def _devices(member: FamilyMember, alert: Alert) -> list[Subscription]:
    return [Subscription(**each) for each in alert.body["to"]] if alert.body else member.subscriptions


def _stale_at(alert: Alert) -> float:
    return alert.since + (weekly.SECONDS_IT_IS_NEWS if weekly.is_weekly(alert) else SECONDS_UNTIL_STALE)
