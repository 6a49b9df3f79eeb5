"""Somebody who holds a table up with the page open is asked, and only silence counts as away."""

import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from sobremesa.tables import silence, table
from sobremesa.tables.commands import hosting
from sobremesa.tables.runtime import operations
from sobremesa.web.routes import live
from tests.server.seats import Seat, move, ok, pair, play_round, refused
from tests.support.server import eventually

MINUTE = 60


@pytest.fixture
def clock(monkeypatch):
    """The time as tables see it, which stands still until a test moves `now`."""
    clock = SimpleNamespace(now=time.time(), monotonic=time.monotonic)
    clock.time = lambda: clock.now
    for module in (table, hosting, operations, live):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def with_pages_open(client):
    """A function that marks people as connected, with no socket to wait for."""

    def connect(*seats):
        people = [seats[0].look()["seats"][each.look()["seat"]]["person"] for each in seats]
        client.app.state.store.presences.write({seats[0].table: people}, 0)
        client.app.state.store.refresh(seats[0].table, chat_and_presence=True)

    return connect


@pytest.fixture
def asked_and_silent(client, clock):
    def after(minutes, seat):
        clock.now += minutes * MINUTE
        store = client.app.state.store
        with store.locked(seat.table) as found:
            return silence.silence_at(found, store.presence(found), clock.now)[:2]

    return after


def lobby(client, **setup):
    host = Seat.open(client, friends=True, **setup)
    host.cookie = client.cookies["sobremesa"]
    client.cookies.clear()
    guest = host.invite()
    guest.cookie = client.cookies["sobremesa"]
    return host, guest


def in_play(client, waiting_for, **setup):
    """Ana and Luis at their own devices, in a round that waits for this seat."""
    seats = lobby(client, options={"rounds": 2}, **setup)
    ok(seats[0].post("ready", round=0))
    while (waiting := seats[0].view["waiting"]) != [waiting_for]:
        ok(move(seats[waiting[0]]))
    return seats


def test_a_silent_host_can_be_replaced_and_then_played_for(client, with_pages_open, asked_and_silent):
    ana, luis = in_play(client, waiting_for=0)
    with_pages_open(ana, luis)
    assert asked_and_silent(4.9, ana) == ([], [])
    assert asked_and_silent(0.2, ana) == ([0], [])
    assert refused(luis.post("host", seat=1)) == (409, "host-is-here")
    assert asked_and_silent(1, ana) == ([0], [0])
    ok(luis.post("host", seat=1))
    assert asked_and_silent(0, ana) == ([0], [0])
    ok(luis.post("stand-in", seat=0))
    assert asked_and_silent(0, ana) == ([], [])


def test_a_slow_thinker_who_answers_loses_nothing(client, with_pages_open, asked_and_silent):
    ana, luis = in_play(client, waiting_for=0)
    with_pages_open(ana, luis)
    before = ana.look()
    for minutes in (5.5, 5.5, 30):
        assert asked_and_silent(minutes, ana)[0] == [0]
        assert ana.post("here").status_code == 204
        assert asked_and_silent(0, ana) == ([], [])
        assert refused(luis.post("host", seat=1)) == (409, "host-is-here")
    assert ana.look() == before


@pytest.mark.parametrize(("guest_is_connected", "minutes"), [(True, 11), (False, 5)])
def test_a_host_who_does_nothing_about_a_guest_who_is_away_is_asked_too(
    client, with_pages_open, asked_and_silent, guest_is_connected, minutes
):
    ana, luis = in_play(client, waiting_for=1)
    with_pages_open(ana, *[luis] * guest_is_connected)
    assert 0 not in asked_and_silent(minutes - 0.1, ana)[0]
    assert asked_and_silent(0.2, ana) == ([0, 1], [1] * guest_is_connected)


def test_a_lobby_waits_for_its_host_from_the_last_arrival_and_afresh_for_a_new_one(client, asked_and_silent):
    ana = Seat.open(client, friends=True)
    assert asked_and_silent(60, ana) == ([], [])
    client.cookies.clear()
    luis = ana.invite()
    assert asked_and_silent(4.9, ana) == ([], [])
    assert asked_and_silent(1.2, ana) == ([0], [0])
    ok(luis.post("host", seat=1))
    assert asked_and_silent(4.9, ana) == ([], [])
    assert asked_and_silent(0.2, ana) == ([1], [])


def test_between_rounds_only_somebody_who_is_waited_for_is_asked(client, asked_and_silent):
    ana, luis = lobby(client)
    ok(ana.post("ready", round=0))
    play_round(ana, luis)
    assert asked_and_silent(60, ana) == ([], [])
    ok(luis.post("ready", round=1))
    assert asked_and_silent(5.1, ana) == ([0], [])


def test_a_caller_who_calls_by_hand_is_asked_and_no_player_is(client, asked_and_silent):
    ana, _luis = lobby(client, game="loteria", options={})
    ok(ana.post("ready", round=0))
    assert asked_and_silent(60, ana) == ([0], [0])


def test_nobody_is_asked_on_one_device_or_under_a_clock(client, asked_and_silent):
    shared, _other = pair(client)
    timed, _luis = in_play(client, waiting_for=0)
    ok(timed.post("settings", clock=86400))
    assert asked_and_silent(60, shared) == asked_and_silent(0, timed) == ([], [])


def test_the_pages_are_told_with_nothing_else_happening(client, clock, with_pages_open, monkeypatch):
    monkeypatch.setattr(silence, "SECONDS_TO_ANSWER", 0.01)
    ana, luis = lobby(client)
    with_pages_open(ana, luis)

    def until(socket, **fields):
        while not fields.items() <= socket.receive_json().items():
            pass

    with ExitStack() as stack:
        hers, his = (
            stack.enter_context(each.socket(headers={"Cookie": f"sobremesa={each.cookie}"}))
            for each in (ana, luis)
        )
        for socket, seat in ((hers, ana), (his, luis)):
            socket.send_json({"seat": seat.seat, "company": True})
            until(socket, asked=False, away=[])
        clock.now += 6 * MINUTE
        until(hers, asked=True)
        until(his, asked=False, away=[0])
        ana.post("here")
        until(hers, asked=False)
        until(his, away=[])
        assert refused(luis.post("host", seat=1)) == (409, "host-is-here")


@pytest.mark.parametrize("company", [False, True])
def test_a_program_that_follows_its_table_is_never_silent(
    client, with_pages_open, asked_and_silent, monkeypatch, company
):
    monkeypatch.setattr(silence, "SECONDS_TO_ANSWER", 0.01)
    program, luis = in_play(client, waiting_for=0)
    with program.socket() as socket:
        socket.send_json({"token": program.token, "company": company})
        socket.receive_json()
        with_pages_open(program, luis)
        asked_and_silent(60, program)
        eventually(lambda: asked_and_silent(0, program) == ([], []))
        assert refused(luis.post("host", seat=1)) == (409, "host-is-here")


def test_a_quiet_page_is_sent_keepalives_and_a_plain_socket_is_not(client, monkeypatch):
    monkeypatch.setattr(live, "SECONDS_BETWEEN_KEEPALIVES", 0.01)
    host = Seat.open(client, friends=True)
    with host.socket() as plain, host.socket() as page:
        plain.send_json({"token": host.token})
        assert not plain.receive_json()["locked"]
        page.send_json({"token": host.token, "company": True})
        for _keepalive in range(3):
            while page.receive_json() != {}:
                pass
        ok(host.post("settings", locked=True))
        assert plain.receive_json()["locked"]
