"""A server whose computer sleeps gives people the time that a restart does."""

import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from sobremesa.tables import rated, silence, table
from sobremesa.tables.commands import play
from sobremesa.tables.runtime import scheduler
from tests.server.apps import new_app
from tests.server.seats import BASE, Seat, ok, pair

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


class Computer:
    """Runs the scheduler's own loop in the test's thread, on a wall clock that its waits move."""

    def __init__(self, database, monkeypatch):
        self.now = time.time()
        clock = SimpleNamespace(time=lambda: self.now, monotonic=lambda: 0, sleep=lambda seconds: None)
        for module in (table, scheduler):
            monkeypatch.setattr(module, "time", clock)
        pool = SimpleNamespace(submit=lambda work, id: work(id))
        monkeypatch.setattr(scheduler, "ThreadPoolExecutor", lambda *given: nullcontext(pool))
        self.client = TestClient(app := new_app(database), base_url=BASE)
        self.store, self.scheduler = app.state.store, scheduler.Scheduler(app.state.store)

    def run(self, seconds):
        until = self.now + seconds

        def wait(timeout):
            self.now += max(timeout, 0.001)
            self.scheduler._stopping = self.now >= until

        self.scheduler._stopping, self.scheduler._changed.wait = False, wait
        self.scheduler.run()

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def computer(database, monkeypatch):
    return Computer(database, monkeypatch)


@pytest.mark.parametrize(("clock", "grace"), [(30, 30), (300, scheduler.LONGEST_GRACE)])
def test_after_a_sleep_a_clock_waits_for_its_person(computer, clock, grace):
    seat, other = pair(computer.client)
    ok(min(seat, other, key=lambda each: each.seat).post("settings", clock=clock))
    computer.run(5)
    computer.sleep(3600)
    computer.run(grace - 2)
    assert seat.view["moves"] == []
    computer.run(4)
    assert seat.view["moves"]


def test_a_server_that_stays_awake_keeps_to_the_clock(computer):
    seat, other = pair(computer.client)
    computer.run(100)
    ok(min(seat, other, key=lambda each: each.seat).post("settings", clock=30))
    computer.run(28)
    assert seat.view["moves"] == []
    computer.run(4)
    assert seat.view["moves"]


def test_after_a_sleep_a_person_can_still_call_before_a_bot_catches(computer):
    def down_to_one(found):
        while found.match.in_play and "catch:0" not in found.match.legal(1):
            mover = found.match.waiting[0]
            play.move(found, mover, str(found.match.legal(mover)[0]))

    seat = None
    while not (seat and "call" in seat.view["legal"]):
        seat = Seat.open(computer.client, "steady", options={"set": 9, "hand": 3, "last_tile": 2})
        computer.store.change(seat.table, down_to_one)
    computer.run(2)
    computer.sleep(3600)
    computer.run(4)
    assert "1:catch:0" not in seat.view["moves"]
    computer.run(4)
    assert "1:catch:0" in seat.view["moves"]


def test_nobody_is_silent_or_gone_for_the_time_that_the_server_slept(computer):
    seat = Seat.open(computer.client, "person")
    computer.client.cookies.clear()
    seat.invite()
    computer.store.presences.write({seat.table: [1, 2]}, computer.now)

    def asked_and_silent():
        with computer.store.locked(seat.table) as found:
            return silence.silence_at(found, computer.store.presence(found), computer.now)[:2]

    computer.run(2)
    assert asked_and_silent() == ([], [])
    computer.sleep(3600)
    computer.run(2)
    assert asked_and_silent() == ([], [])
    computer.run(silence.SECONDS_BEFORE_ASKING)
    assert asked_and_silent() == (seat.view["waiting"], [])


def test_after_a_sleep_the_caller_pauses(computer):
    host = Seat.open(computer.client, game="loteria", options={})
    ok(host.post("settings", call_every=5))
    computer.run(8)
    computer.sleep(60)
    computer.run(20)
    assert (len(host.view["called"]), host.look()["paused"]) == (1, True)


def test_after_a_busy_moment_the_caller_gives_the_card_its_time_and_goes_on(computer):
    host = Seat.open(computer.client, game="loteria", options={})
    ok(host.post("settings", call_every=5))
    computer.run(7)
    computer.sleep(5)
    computer.run(4)
    assert len(host.view["called"]) == 1
    computer.run(3)
    assert (len(host.view["called"]), host.look()["paused"]) == (2, False)


def test_a_week_that_runs_out_in_a_sleep_leaves_an_hour_to_come_back(computer, monkeypatch):
    monkeypatch.setattr(scheduler, "GRACE_AT_A_DEADLINE", 20)
    seat = Seat.open(computer.client, "steady", rated=True)
    computer.run(30)
    computer.sleep(rated.SECONDS_TO_COME_BACK)
    computer.run(18)
    assert not seat.look()["seats"][0]["stand_in"]
    computer.run(4)
    assert seat.look()["seats"][0]["stand_in"]
