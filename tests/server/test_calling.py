"""Tables with a caller. The clock is moved by hand, and the scheduler run by hand."""

import json
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from sobremesa.api import GAMES
from sobremesa.core.seals import Lots
from sobremesa.core.verify import verify
from sobremesa.games.loteria.rules.printed_sets import PrintedSet
from sobremesa.tables import table
from sobremesa.tables.next_action import due_at
from sobremesa.tables.runtime import scheduler
from tests.server.apps import new_app
from tests.server.seats import BASE, Seat, ok, refused


class Room:
    """An app whose background threads are not running, with a clock that the test moves."""

    def __init__(self, database, monkeypatch):
        self.now = time.time()
        for module in (table, scheduler):
            monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: self.now))
        self.database = database
        self.restart()

    def restart(self):
        self.client = TestClient(app := new_app(self.database), base_url=BASE)
        self.store, self.scheduler = app.state.store, scheduler.Scheduler(app.state.store)
        self.now += 0.001

    def open(self, *others, options=None, **setup):
        self.host = Seat.open(self.client, *others, game="loteria", options=options or {}, **setup)
        return self.host

    def wait(self, seconds):
        for _tenth in range(round(seconds * 10)):
            self.now += 0.1
            for _action in range(10):
                with self.store.locked(self.host.table) as found:
                    if (due_at(found) or float("inf")) > self.now:
                        break
                self.scheduler.run_action(self.host.table)
        return len(self.host.view["called"])


@pytest.fixture
def room(database, monkeypatch):
    return Room(database, monkeypatch)


def call_until_complete(host, seat):
    while "claim" not in (legal := seat.view["legal"]):
        marks = [move for move in legal if move != "next"]
        ok(seat.post("moves", move=marks[0]) if marks else host.post("moves", move="next"))


def test_the_caller_keeps_the_hosts_pace_and_can_be_paused_and_repeated(room):
    host = room.open(call_every=3)
    assert [room.wait(5.5), room.wait(1), room.wait(3)] == [0, 1, 2]
    ok(host.post("settings", paused=True))
    assert room.wait(15) == 2
    ok(host.post("settings", paused=False, call_every=12))
    assert room.wait(11) == 2
    assert ok(host.post("settings", repeats=1))["repeats"] == 1
    assert [room.wait(11), room.wait(1.5)] == [2, 3]
    ok(host.post("settings", call_every=0))
    assert room.wait(15) == 3
    assert refused(host.post("settings", call_every=2))[0] in (400, 422)


def test_cards_may_be_a_minute_apart_but_the_first_comes_sooner(room):
    host = room.open(call_every=60)
    assert [room.wait(11.5), room.wait(1), room.wait(59), room.wait(1)] == [0, 1, 1, 2]
    assert refused(host.post("settings", call_every=61))[0] in (400, 422)
    ok(room.client.patch("/api/me/settings", json={"choices": {"loteria": {"call_every": 60}}}))


def test_a_take_back_restarts_the_clock_takes_the_bots_beans_and_is_no_practice(room):
    first = room.open("person", "master", options={"without": [*range(1, 31)], "pattern": "full"})
    host = first.invite()
    ok(first.post("host", seat=1))
    while not any(move.startswith("2:") for move in host.view["moves"]):
        ok(host.post("moves", move="next"))
        room.wait(3)
    ok(host.post("settings", call_every=8))
    count, card = room.wait(7), host.view["called"][-1]
    assert refused(first.post("moves", move=f"back:{card}"))[1] == "not-the-caller"
    assert not ok(host.post("moves", move=f"back:{card}"))["practice"]
    assert refused(host.post("moves", move=f"back:{card}"))[1] == "not-the-latest"
    assert [room.wait(7.5), room.wait(4), host.view["called"][-1]] == [count - 1, count, card]
    assert host.view["moves"][-4:] == [f"2:mark:{card}", f"0:back:{card}", "0:next", f"2:mark:{card}"]


def test_nobody_chooses_a_board_that_a_latecomer_will_be_dealt(room):
    host = room.open(friends=True)
    ok(host.post("ready", round=0))
    with room.store.locked(host.table) as found:
        two_seats = replace(found.match.standing(), seats=2)
        [later] = found.game.shuffle(two_seats, Lots(found.match.rounds[0].seal)).boards[1]
    move = "board:0:" + ",".join(map(str, sorted(later)))
    assert refused(host.post("moves", move=move))[1] == "board-taken"
    assert host.invite().view["boards"] == [later]


def test_the_hosts_own_words_are_in_refusals_rules_replays_and_the_rematch(room):
    cards = [{"card": card, "name": "<b>{x}", "verse": ""} for card in range(1, 55)]
    wording = {"shout": "Buenas", "cards": cards}
    options = {"pattern": "own", "shape": [0, 1], "without": [7]}
    host = room.open(options=options, wording=wording, host_plays=False)
    answer = host.post("moves", move=f"mark:{host.view['boards'][0][0]}")
    assert answer.json()["detail"] == "We haven't heard <b>{x} yet."
    rules = room.client.get(f"/t/{host.table}/rules").text
    assert "¡Buenas!" in rules
    assert "These cards are left out: &lt;b&gt;{x}." in rules
    assert ok(host.ask("GET", "/house-rules"))["without"][1] == ["<b>{x}"]
    ok(host.post("moves", move="next"))
    called = ok(host.post("moves", move="next"))["view"]["called"]
    for move in (f"shop:1:{called[0]},{called[1]}", "next"):
        ok(host.post("moves", move=move))
    record = ok(host.ask("GET", "/record"))
    assert ok(room.client.post("/api/replays", json=record))["wording"] == wording
    assert refused(room.client.post("/api/replays", json={**record, "wording": [1]}))[1] == "bad-wording"
    assert ok(room.client.get(f"/api/tables/{ok(host.post('rematch'))['table']}"))["wording"] == wording


@pytest.mark.parametrize(
    "card", [{"card": 55}, {"name": ""}, {"name": "x" * 25}, {"name": "\u200b"}, {"verse": "x" * 101}]
)
def test_a_cards_own_words_have_limits(room, card):
    wording = {"cards": [{"card": 25, "name": "El Otro", **card}]}
    assert refused(room.open().post("settings", wording=wording))[0] == 422
    assert refused(room.client.patch("/api/me/settings", json={"wording": wording}))[0] == 422


def test_after_a_restart_the_caller_is_paused(room):
    host = room.open(call_every=3)
    assert room.wait(7) == 1
    room.restart()
    host.client = room.client
    assert (room.wait(15), host.look()["paused"]) == (1, True)
    ok(host.post("settings", paused=False))
    assert room.wait(3.5) == 2


def test_the_caller_pauses_when_everybody_has_left(room):
    host = room.open("easy", call_every=3)
    for people in ([1], []):
        room.store.presences.write({host.table: people}, room.now)
        room.store.refresh(host.table, chat_and_presence=True)
        assert room.wait(7) == 1
    assert host.look()["paused"]


def test_the_clock_leaves_time_to_join_a_claim(room):
    host = room.open()
    call_until_complete(host, host)
    ok(host.post("settings", call_every=3))
    ok(host.post("moves", move="claim"))
    room.wait(7.5)
    assert not host.view["over"]
    room.wait(1)
    assert host.view["winners"] == [0]


def test_the_clock_leaves_time_to_claim_on_the_last_card(room):
    host = room.open("easy", options={"without": [*range(1, 31)], "pattern": "full"}, call_every=3)
    for _card in range(24):
        ok(host.post("moves", move="next"))
    room.wait(7.5)
    assert (host.view["over"], [claim["seat"] for claim in host.view["claims"]]) == (False, [1])


def test_the_clocks_calls_do_not_pass_for_the_hosts_presence(room):
    first = room.open("person", call_every=3)
    host = first.invite()
    ok(first.post("host", seat=1))
    began = room.now
    room.wait(7)
    ok(host.post("moves", move="next"))
    with room.store.locked(host.table) as found:
        assert [chair.acted_at > began for chair in found.chairs] == [False, True]


def test_a_host_who_only_called_leaves_an_empty_seat_and_a_new_host_who_plays(room):
    host = room.open(friends=True)
    guest = host.invite()
    ok(host.post("settings", host_plays=False))
    ok(host.post("ready", round=0))
    assert host.ask("DELETE").status_code == 204
    assert (guest.look()["host_plays"], guest.look()["seats"][0]["empty"]) == (True, True)
    assert guest.invite("Rosa").seat == 0


def test_a_rematch_is_open_to_latecomers_even_if_only_paper_played(room):
    host = room.open(friends=True)
    ok(host.post("ready", round=0))
    call_until_complete(host, host)
    for move in ("claim", "next"):
        ok(host.post("moves", move=move))
    assert Seat(room.client, host.post("rematch")).invite().seat == 1


def test_computer_players_mark_and_claim_after_a_delay_however_busy_the_others_are(room):
    host = room.open("easy", "master", options={"without": [*range(1, 31)], "boards": 4})
    seen = {1: 0, 2: 0}
    while not host.view["claims"]:
        made = len(ok(host.post("moves", move="next"))["view"]["moves"])
        room.wait(1)
        assert len(host.view["moves"]) == made
        room.wait(2.4)
        early = host.view["moves"][made:]
        assert all(move.startswith("2:") for move in early)
        for move in [move for move in host.view["legal"] if "mark" in move]:
            ok(host.post("moves", move=move))
        room.wait(3.8)
        for seat in seen:
            seen[seat] += any(move.startswith(f"{seat}:mark") for move in host.view["moves"][made:])
        with room.store.locked(host.table) as found:
            assert found.match.legal(1) == found.match.legal(2) == []
    assert min(seen.values()) >= 1


def test_a_latecomer_gets_a_board_at_once_and_every_seal_still_holds(room):
    host = room.open(friends=True, options={"rounds": 2, "boards": 2})
    ok(host.post("ready", round=0))
    call_until_complete(host, host)
    for move in ("claim", "next"):
        ok(host.post("moves", move=move))
    ok(host.post("ready", round=1))
    boards = ok(host.post("moves", move="next"))["view"]["boards"]
    late = host.invite()
    assert (len(late.view["boards"]), late.view["totals"], host.view["boards"]) == (2, [1, 0], boards)
    view = late.view
    room.restart()
    host.client = late.client = room.client
    assert late.view == view
    call_until_complete(host, late)
    ok(late.post("moves", move="claim"))
    assert ok(host.post("moves", move="next"))["view"]["winners"] == [0, 1]
    assert ok(late.ask("GET", "/review?round=0"))["lapses"] == []
    assert [verdict.problem for verdict in verify(host.record(), GAMES)] == [None, None]
    assert refused(room.client.post(f"{host.path}/seats", json={"name": "Rosa"})) == (409, "table-full")


def test_the_host_calls_from_any_seat_and_changes_the_pattern_between_rounds(room):
    first = room.open(friends=True, options={"rounds": 3})
    host, guest = first.invite(), first.invite("Rosa")
    ok(first.post("host", seat=1))
    ok(host.post("ready", round=0))
    for other in (first, guest):
        assert refused(other.post("moves", move=" Next")) == (409, "not-the-caller")
    ok(host.post("settings", round_options={"pattern": "full", "without": [14, 2]}))
    assert refused(host.post("settings", round_options={"rounds": 5})) == (409, "started")
    assert refused(host.post("settings", round_options={"pattern": "star"}))[1] == "bad-option"
    call_until_complete(host, guest)
    assert guest.view["options"]["pattern"] == "any"
    ok(guest.post("moves", move="claim"))
    ok(host.post("moves", move="next"))
    assert refused(guest.post("ready", round=1, now=True)) == (403, "not-host")
    view = ok(host.post("ready", round=1, now=True))["view"]
    assert (view["options"]["pattern"], view["options"]["without"], view["deck_size"]) == (
        "full",
        [2, 14],
        52,
    )


def test_a_lean_socket_hears_nothing_of_other_peoples_readiness_or_marks(client):
    host = Seat.open(client, game="loteria", friends=True, options={"without": [*range(1, 31)], "boards": 4})
    guest = host.invite()
    with host.socket() as socket:
        socket.send_json({"token": host.token, "lean": True})
        assert socket.receive_json()["view"] is None
        ok(guest.post("ready", round=0))
        ok(host.post("ready", round=0))
        assert "moves" not in socket.receive_json()["view"]
        while not guest.view["legal"]:
            ok(host.post("moves", move="next"))
            assert set(socket.receive_json()["view"]) <= {"called", "deck_size", "legal"}
        ok(guest.post("moves", move=guest.view["legal"][0]))
        ok(host.post("settings", paused=True))
        assert set(socket.receive_json()) == {"version", "played_at", "paused"}


def test_the_host_can_turn_talk_off(room):
    host = room.open("person")
    guest = host.invite()
    assert refused(guest.post("settings", talk_off=True)) == (403, "not-host")
    ok(host.post("settings", talk_off=True))
    assert refused(guest.post("talk", phrase="hello")) == (403, "talk-off")


def test_a_printed_set_comes_back_by_its_code_and_plays_beside_phones(room):
    client, host = room.client, room.open()
    printed = ok(client.post("/api/loteria/sets", json={"count": 25, "without": [14]}))
    assert ok(client.get(f"/api/loteria/sets/{printed['code'].lower()}")) == printed
    assert printed["boards"] == list(map(list, PrintedSet.read(printed["code"]).boards()))
    while not (answer := host.post("moves", move=f"paper:{printed['code']}:25")).is_success:
        assert refused(answer) == (409, "not-complete")
        ok(host.post("moves", move="next"))
    assert ok(host.post("moves", move="next"))["view"]["claims"][0]["board"] == printed["boards"][24]
    assert host.view["over"]
    for body in ({"count": 201}, {"count": 1, "without": [*range(1, 32)]}, {"count": 1, "without": [99]}):
        assert refused(client.post("/api/loteria/sets", json=body))[0] in (400, 422)


def test_a_replay_has_a_step_for_each_card(room):
    host = room.open()
    call_until_complete(host, host)
    for move in ("claim", "next"):
        ok(host.post("moves", move=move))
    views = ok(room.client.post("/api/replays", content=json.dumps(host.record())))["views"]
    cards = len(host.view["called"])
    assert [len(view["called"]) for view in views] == [*range(cards + 1), cards]
    assert views[-2]["everybody"] == [{key: host.view[key] for key in ("boards", "marks", "chosen")}]
