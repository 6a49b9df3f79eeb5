"""Sends each push when it is due. It is claimed first, so a crash may lose one but never repeats it."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from typing import Literal, NamedTuple

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families import notices
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.push import messages, quiet_hours, subscribing, weekly
from sobremesa.club.families.push.sender import Outcome, Sender
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.storage.database import Unavailable
from sobremesa.storage.pushes import SECONDS_OF_GRACE, PendingPush, PendingPushes
from sobremesa.tables.errors import Damaged, NotFound
from sobremesa.tables.keys import member_family, member_number
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.runtime.threads import in_thread
from sobremesa.words import Voice

log = logging.getLogger(__name__)

SECONDS_BETWEEN_POLLS = 2.0
SECONDS_BETWEEN_TRIES = 300
"""How long a push is put off at night, or after a passing failure."""
SECONDS_UNTIL_STALE = 2 * 24 * 3600

WhyNot = Literal["unreachable", "quiet-hours", "told", "not-awaited"]


class Sending(NamedTuple):
    push: PendingPush
    outcomes: dict[str, Future[Outcome]]
    """By the endpoint of each of her devices."""


class Notifier:
    def __init__(self, documents: DocumentStore, store: TableStore, origin: Callable[[], str | None]) -> None:
        """`origin` gives the server's public address, if it has one now."""
        self._documents, self._store, self._origin = documents, store, origin
        self.pushes, self.sender = PendingPushes(store.logs.database), Sender(store.logs.database)
        self.sending: list[Sending] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        with closing(self.sender), in_thread(self._run):
            yield

    def note_looking(self, table: str, keys: Collection[str], now: float) -> None:
        """Hold back what is due for members who are looking at a table. They need no invitation to it."""
        with self._store.locked(table) as found:
            rematch = found.setup.rematch  # which its results offer
        for id in filter(None, (table, rematch)):
            for push in self.pushes.at_table(id, keys):
                if push.due_at and push.topic == f"{table} invitation":
                    self.pushes.dismiss(push)
                elif push.due_at:
                    self.pushes.put_off(push, now + SECONDS_OF_GRACE)

    def remind(self, table: str, key: str, by: str, now: float) -> WhyNot | None:
        """Send at once the one notification that a member's turn gets, even if she seems to be looking."""
        if not (pushes := self.pushes.at_table(table, [key])):
            return "not-awaited"
        return self._send(max(pushes, key=lambda each: each.due_at or 0), now, by)

    def send_due(self, now: float) -> None:
        # An invitation goes first, since it stands for a first turn too.
        for push in sorted(self.pushes.due(now), key=lambda each: not each.topic.endswith("invitation")):
            try:
                if weekly.is_weekly(push):
                    self._plan_next_week(member_family(push.key), now)
                why_not = self._send(push, now) if now < _stale_at(push) else "not-awaited"
            except Unavailable:
                raise
            except Exception as error:  # it must not keep the rest waiting
                log.error("A notification cannot be sent: %s", type(error).__name__)
                why_not = "unreachable"
            if why_not == "quiet-hours":
                self.pushes.put_off(push, now + SECONDS_BETWEEN_TRIES)
            elif why_not and why_not != "told":
                self.pushes.dismiss(push)

    def take_outcomes(self, now: float) -> None:
        """Drop dead subscriptions, and try again later what has reached none of a member's devices."""
        for each in [each for each in self.sending if all(map(Future.done, each.outcomes.values()))]:
            outcomes = {endpoint: future.result() for endpoint, future in each.outcomes.items()}
            if dead := [endpoint for endpoint, outcome in outcomes.items() if outcome == "gone"]:
                subscribing.drop(self._documents, member_family(each.push.key), dead)
            if "later" in outcomes.values() and "done" not in outcomes.values():
                self.pushes.give_back(each.push, now + SECONDS_BETWEEN_TRIES)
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

    def _send(self, push: PendingPush, now: float, by: str | None = None) -> WhyNot | None:
        family, member = self._member(push.key)
        if not (family and member and (to := _devices(member, push))):
            return "unreachable"
        if push.due_at is None:
            return "told"
        if not (devices := quiet_hours.awake(to, now)):
            return "quiet-hours"
        if not (message := self._message(family, push, member, by)):
            return "not-awaited"
        if not self.pushes.claim(push):
            return "told"
        origin, outcomes = self._origin(), {}
        for device, until in devices:
            words = Voice(member.settings.get("language") or device.language).say(message.words)
            # A newer one with the same tag takes its place on her screen.
            tag = f"{push.table_id or push.topic} {member.number}"
            shown = {"title": family.title, "body": words, "url": (origin or "") + message.path, "tag": tag}
            seconds = (until if by else min(until, _stale_at(push))) - now
            outcomes[device.endpoint] = self.sender.send(device, shown, seconds, origin)
        self.sending.append(Sending(push, outcomes))
        return None

    def _member(self, key: str) -> tuple[Family | None, FamilyMember | None]:
        with suppress(NotFound):
            family = self._documents.load(Family, member_family(key))
            return family, next((each for each in family.roster if each.number == member_number(key)), None)
        return None, None

    def _message(
        self, family: Family, push: PendingPush, member: FamilyMember, by: str | None
    ) -> messages.Message | None:
        if not push.table_id:
            return messages.about_family(family, push, member)
        with suppress(NotFound, Damaged), self._store.locked(push.table_id) as table:
            return messages.about_table(table, push, member, by)
        return None


def _devices(member: FamilyMember, push: PendingPush) -> list[Subscription]:
    notice = notices.find(member, push)
    return notices.recipients(member, notice) if notice else member.subscriptions


def _stale_at(push: PendingPush) -> float:
    return push.since + (
        weekly.SECONDS_STILL_WORTH_SENDING if weekly.is_weekly(push) else SECONDS_UNTIL_STALE
    )
