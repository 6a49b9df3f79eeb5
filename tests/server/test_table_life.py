import threading

import pytest

from sobremesa.games.mexican_train.bots import SECONDS_BEFORE_CATCHING, Player
from sobremesa.tables.commands import opening, play, seating
from sobremesa.tables.next_action import SECONDS_A_MOVE, Action, next_action
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from tests.server.seats import Seat, in_turn, move, ok, pair, play_match, play_round, refused


def test_taking_back_undoes_my_last_turn_and_makes_the_match_practice(client):
    seat = Seat.open(client, guided=True)
    assert refused(seat.post("take-back")) == (409, "nothing-to-take-back")
    ok(move(seat))
    before = in_turn(seat).look()
    for text in ("4-4>0", "4-2>0"):
        ok(seat.post("moves", move=text))
    later = in_turn(seat).look()["version"]
    after = ok(seat.post("take-back"))
    assert (after["view"], after["version"] > later) == (before["view"], True)
    assert ok(seat.post("take-back"))["view"]["moves"] == []


def test_a_match_with_a_move_taken_back_says_so_in_its_record(client):
    seat = Seat.open(client, options={"hand": 9})
    assert "practice" not in seat.record()
    ok(move(seat))
    assert ok(seat.post("take-back"))["practice"] is seat.record()["practice"] is True


def test_nothing_is_taken_back_against_another_person(client):
    seat, _other = pair(client)
    ok(move(seat))
    assert refused(seat.post("take-back")) == (403, "not-alone")


def test_the_host_may_finish_after_this_round(client):
    ana = Seat.open(client, "person")
    luis = ana.invite()
    assert refused(luis.post("settings", last_round=True)) == (403, "not-host")
    assert not ok(ana.post("settings", last_round=True))["view"]["over"]
    play_round(ana, luis)
    assert (ana.view["over"], ana.record()["ended"], len(ana.view["winners"]) > 0) == (True, True, True)


def test_a_colour_can_be_taken_from_a_bot_but_not_from_a_person(client):
    ana = Seat.open(client, "person", "easy", colour="pink")
    luis = ana.invite(colour="pink")
    assert refused(luis.post("settings", colour="pink")) == (409, "colour-taken")
    assert [chair["colour"] for chair in ok(luis.post("settings", colour="green"))["seats"]] == [
        "pink",
        "green",
        "blue",
    ]


def test_face_up_shows_the_hands_to_people_but_not_to_bots(client, monkeypatch):
    seen, choose = [], Player.choose
    monkeypatch.setattr(Player, "choose", lambda bot, view: seen.append(view) or choose(bot, view))
    seat = Seat.open(client, "steady", face_up=True, options={"rounds": 1})
    assert len(in_turn(seat).view["hands"][1]) > 0
    play_round(seat)
    assert {view["hands"] for view in seen if view["seat"] == 1} == {None}


def test_bots_never_think_on_the_event_loop(client, monkeypatch):
    threads, choose = set(), Player.choose

    def noting(bot, view):
        if view["seat"] == 1:
            threads.add(threading.current_thread().name.split("_")[0])
        return choose(bot, view)

    monkeypatch.setattr(Player, "choose", noting)
    play_match(Seat.open(client, "steady"))
    assert threads == {"bot"}


@pytest.fixture
def one_tile_left():
    """A person has just laid down to one tile, and it is a bot's turn."""
    table = Table("t")
    options = {"set": 9, "hand": 2, "last_tile": 1}
    opening.open_table(
        table, Setup("mexican-train", options=options, start="host", pace="normal"), ["person", "steady"]
    )
    seating.sit(table, seating.Guest("Ana", "key"))
    rest = [
        f"{a}-{b}"
        for a in range(10)
        for b in range(a + 1)
        if b < 9 and (a, b) not in [(9, 1), (2, 1), (9, 2), (3, 3)]
    ]
    deal = {"first": 0, "hands": [["9-1", "2-1"], ["9-2", "3-3"]], "boneyard": rest}
    table.catch_up([{"kind": "dealt", "at": 0, "round": deal, "secret": "00"}])
    play.move(table, 0, "9-1>0")
    return table


def test_play_stops_for_a_fair_pause_before_a_bot_catches_a_person(one_tile_left):
    table = one_tile_left
    assert next_action(table) == Action(SECONDS_BEFORE_CATCHING, 1, "catch:0")
    play.move(table, 0, "call")
    assert next_action(table) == Action(SECONDS_A_MOVE["normal"], 1, None)


def test_the_order_of_a_hand_is_kept_without_changing_the_version(client):
    seat, other = pair(client)
    version, rack = seat.look()["version"], {"round": 0, "plan": ["1-9"], "spares": ["3-3"]}
    assert seat.ask("PUT", "/rack", rack).status_code == 204
    assert (ok(seat.ask("GET", "/rack")), ok(other.ask("GET", "/rack"))["plan"]) == (rack, [])
    assert seat.look()["version"] == version


def test_a_table_is_deleted_only_when_the_last_person_lets_it_go(client):
    ana = Seat.open(client, "person")
    client.cookies.clear()
    luis = ana.invite()
    assert luis.ask("DELETE").status_code == 204
    assert (refused(luis.ask("GET"))[0], ana.ask("GET").status_code) == (403, 200)
    assert refused(luis.ask("DELETE"))[0] == 403
    assert ana.ask("DELETE").status_code == 204
    assert refused(ana.ask("GET")) == (404, "no-such-table")
