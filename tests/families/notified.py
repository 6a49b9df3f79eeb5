"""A family whose notifications go to the stand-in, by a clock that the test sets."""

import random
import time
from concurrent.futures import wait
from datetime import UTC, datetime

import pytest

from sobremesa.club.families.push import notifier
from sobremesa.tables.commands import opening, play
from tests.families.families import Garcias, bearer
from tests.families.push_service import PushService, session_to
from tests.server.seats import ok

MINUTE, HOUR = 60, 3600


def zone_where_it_is(hour):
    """A time zone in which that hour has struck, less than an hour ago."""
    ahead = (hour - datetime.now(UTC).hour + 11) % 24 - 11
    return f"Etc/GMT{-ahead:+}"


class Notified(Garcias):
    def __init__(self, client, service):
        super().__init__(client)
        self.service, self.notifier = service, client.app.state.notifier
        self.notifier.sender.new_session = lambda: session_to(service.port)

    def subscribe(self, by, phone, hour=12, language="en", **more):
        body = {**phone.subscription, "zone": zone_where_it_is(hour), **more}
        headers = {**bearer(self.tokens[by]), "accept-language": language}
        return self.client.put(f"{self.path}/notifications", json=body, headers=headers)

    def phone(self, by, host="fcm.googleapis.com", **more):
        answer = self.subscribe(by, phone := self.service.new_phone(host), **more)
        assert answer.status_code == 204, answer.text
        return phone

    def after(self, seconds=MINUTE):
        """Do what is due that much later than now, and wait for the services' answers."""
        self.notifier.send_due(now := time.time() + seconds)
        assert not wait(
            [each for sent in self.notifier.sending for each in sent.outcomes.values()], 20
        ).not_done
        self.notifier.take_outcomes(now)

    def move(self, table, by):
        ok(self.post(f"{table}/moves", by, move=ok(self.get(table, by))["view"]["legal"][0]))

    def awaited(self, table):
        """Whose turn it is, at a table where each seat has its member's number."""
        return ok(self.get(table))["view"]["waiting"][0]

    def betos_turn(self):
        """A table of Ana and Beto, at which he has been, and whose turn is now his."""
        table = self.table(1)
        self.post(f"{table}/looking", 1)
        while self.awaited(table) != 1:
            self.move(table, 0)
        return table

    def remind(self, table, seat=1, by=0):
        return ok(self.post(f"{table}/reminders", by, seat=seat))["why"]

    def reachable(self):
        return [member["number"] for member in self.look()["members"] if member["reachable"]]


@pytest.fixture
def by_hand(monkeypatch):
    """Deals are seeded, and the server's own notifier sleeps."""
    monkeypatch.setattr(notifier, "SECONDS_BETWEEN_POLLS", HOUR)
    deals = random.Random(0)
    for module in (opening, play):
        monkeypatch.setattr(module, "fresh_secret", lambda: deals.randbytes(32).hex())


@pytest.fixture
def notified(by_hand, client):
    with PushService() as service:
        yield Notified(client, service)
