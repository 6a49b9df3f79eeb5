import uuid

import pytest
from starlette.websockets import WebSocketDisconnect

from sobremesa.tables.commands import hosting
from tests.server.seats import Seat, move, ok, pair, play_match, play_round, refused
from tests.support.server import eventually


def lobby(client, *names, **setup):
    host = Seat.open(client, friends=True, **setup)
    return [host, *map(host.invite, names)]


def names(seat):
    return [chair["name"] if chair["kind"] == "person" else chair["kind"] for chair in seat.look()["seats"]]


def until(socket, condition):
    while not (found := condition(socket.receive_json())):
        pass
    return found


def notices(seat):
    with seat.socket() as socket:
        socket.send_json({"company": True})
        return [(each["notice"], each["name"]) for each in socket.receive_json()["notices"]]


def test_the_host_arranges_the_table_and_starts_with_whoever_came(client):
    ana, luis, pest = lobby(client, "Luis", "Pest")
    ok(ana.post("bots", bot="easy"))
    ok(ana.post("removals", seat=2))
    ok(ana.post("order", order=[1, 2, 0]))
    ok(ana.post("settings", rulebook="boxed", options={"rounds": 1}))
    assert refused(pest.ask("GET")) == (403, "not-your-seat")
    assert (names(ana), ana.look()["seat"], luis.look()["seat"]) == (["Luis", "easy", "Ana"], 2, 0)
    view = ok(ana.post("ready", round=0))["view"]
    assert (view["options"]["last_tile"], view["hand_sizes"], view["seat"]) == (2, [15, 15, 15], 2)
    assert (
        refused(ana.post("settings", rulebook="club"))
        == refused(ana.post("bots", bot="easy"))
        == (409, "started")
    )


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("bots", {"bot": "easy"}),
        ("order", {"order": [1, 0]}),
        ("removals", {"seat": 0}),
        ("settings", {"locked": True}),
        ("stand-in", {"seat": 0}),
        ("links", {"seat": 0}),
        ("host", {"seat": 0}),
    ],
)
def test_a_guest_has_none_of_the_hosts_powers(client, route, body):
    _ana, luis = lobby(client, "Luis")
    assert refused(luis.post(route, **body)) == (403, "not-host")


def test_a_refused_change_leaves_the_lobby_as_it_was(client):
    ana, _luis = lobby(client, "Luis")
    before = ana.look()
    assert refused(ana.post("settings", options={"set": 7}, locked=True)) == (422, "bad-option")
    assert refused(ana.post("order", order=[0, 0])) == (422, "bad-order")
    assert refused(ana.post("removals", seat=-1)) == (422, "no-such-seat")
    assert ana.look() == before


def test_the_set_grows_to_seat_all_who_came(client):
    ana, *_others = lobby(client, *map(str, range(17)))
    assert refused(client.post(f"{ana.path}/seats", json={"name": "19th"})) == (409, "table-full")
    assert ok(ana.post("ready", round=0))["view"]["options"]["set"] == 18


def test_a_code_finds_the_table_until_it_is_locked(client):
    [ana] = lobby(client)
    code = ana.look()["code"]
    assert ok(client.post("/api/codes", json={"code": f" {code[:3]} {code[3:6]}-{code[6:]}"})) == {
        "table": ana.table
    }
    assert refused(client.post("/api/codes", json={"code": "123"})) == (422, "bad-code")
    ok(ana.post("settings", locked=True))
    assert refused(client.post("/api/codes", json={"code": code})) == (404, "no-such-code")
    assert refused(client.post(f"{ana.path}/seats", json={"name": "Late"})) == (403, "table-locked")


def test_a_latecomer_takes_a_bots_seat_with_its_hand(client):
    ana = Seat.open(client, "easy", pace="slow")
    assert refused(client.post(f"{ana.path}/seats", json={"name": "Late", "seat": 0})) == (409, "seat-taken")
    late = ana.invite("Late", seat=1)
    assert (names(ana), notices(ana)) == (["Ana", "Late"], [("sat", "Late")])
    play_match(ana, late)


def test_a_bot_finishes_for_a_guest_who_is_removed(client):
    ana, luis = lobby(client, "Luis", pace="instant")
    ok(ana.post("ready", round=0))
    with luis.socket() as socket:
        socket.send_json({"token": luis.token})
        socket.receive_json()
        ok(ana.post("removals", seat=1))
        assert socket.receive_json()["code"] == "not-your-seat"
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    play_match(ana)


def test_a_bot_sits_in_and_the_person_takes_the_seat_back(client):
    ana, luis = lobby(client, "Luis")
    ok(ana.post("ready", round=0))
    ok(ana.post("stand-in", seat=1))
    play_round(ana)
    assert ok(luis.post("ready", round=1))["seats"][1]["stand_in"] is False
    assert notices(ana) == [("stood-in", "Luis"), ("back", "Luis")]
    assert luis.view["round"] == 0


def test_a_table_waits_unless_the_host_sets_a_clock(client):
    ana = Seat.open(client, "person")
    ana.invite()
    assert client.app.state.store.logs.due(float("1e18")) == {}
    ok(ana.post("settings", clock=1))
    eventually(lambda: ana.view["moves"])
    assert notices(ana)[0][0] == "clock"


def test_the_clock_also_deals_when_somebody_is_not_ready(client):
    ana = Seat.open(client, "person")
    play_round(ana, ana.invite())
    ok(ana.post("settings", clock=1))
    ok(ana.post("ready", round=1))
    eventually(lambda: ana.view["round"] == 1)


def test_a_private_link_moves_a_seat_once_and_a_hosts_is_announced(client):
    ana, luis = lobby(client, "Luis")
    first = ok(luis.post("links", seat=1))["link"]
    assert notices(ana) == []
    second = ok(ana.post("links", seat=1))["link"]
    assert refused(client.post(f"{ana.path}/seats", json={"link": first})) == (403, "no-such-link")
    moved = ana.invite(None, link=second)
    assert (moved.look()["seat"], refused(luis.ask("GET"))[0]) == (1, 403)
    assert refused(client.post(f"{ana.path}/seats", json={"link": second})) == (403, "no-such-link")
    assert notices(ana) == [("linked", "Luis"), ("moved", "Luis")]


def test_everybody_sees_who_is_away_and_can_take_over_from_a_host_who_is_gone(client, monkeypatch):
    ana, luis = lobby(client, "Luis")
    assert refused(luis.post("host", seat=1)) == (409, "host-is-here")  # she has only just opened it
    monkeypatch.setattr(hosting, "SECONDS_TO_BE_GONE", 0)
    version = ana.look()["version"]
    with luis.socket() as his:
        his.send_json({"token": luis.token, "company": True})
        assert his.receive_json()["away"] == [0]
        with ana.socket() as hers:
            hers.send_json({"token": ana.token})
            until(his, lambda message: message.get("away") == [])
            assert refused(luis.post("host", seat=1)) == (409, "host-is-here")
        until(his, lambda message: message.get("away") == [0] and message["version"] == version)
    assert [chair["host"] for chair in ok(luis.post("host", seat=1))["seats"]] == [False, True]
    assert [chair["host"] for chair in ok(luis.post("host", seat=0))["seats"]] == [True, False]


def test_a_socket_follows_its_person_to_another_seat(client):
    ana, luis = lobby(client, "Luis")
    with luis.socket() as socket:
        socket.send_json({"token": luis.token})
        assert socket.receive_json()["seat"] == 1
        ok(ana.post("order", order=[1, 0]))
        assert socket.receive_json()["seat"] == 0


def test_talk_reaches_everybody_once_and_leaves_the_version_alone(client):
    ana, luis = lobby(client, "Luis")
    version = ana.look()["version"]
    with ana.socket() as spectator:
        spectator.send_json({"company": True})
        spectator.receive_json()
        for _try in range(2):
            assert luis.post("talk", text=" ¡Hola,\n abuela! ", to=0, id="1").status_code == 204
        [said] = until(spectator, lambda message: message.get("talk"))
        assert (said["name"], said["text"], said["to"]["name"]) == ("Luis", "¡Hola, abuela!", "Ana")
        ana.post("talk", phrase="thanks")
        assert [each["phrase"] for each in until(spectator, lambda message: message.get("talk"))] == [
            "thanks"
        ]
    assert (len(ok(client.get(f"{ana.path}/talk"))["talk"]), ana.look()["version"]) == (2, version)
    assert refused(luis.post("talk", text="other", id="1")) == (409, "id-reused")


def test_talk_has_limits(client):
    ana, luis = lobby(client, "Luis")
    assert (
        refused(luis.post("talk", text="x" * 301))
        == refused(luis.post("talk", phrase="?"))
        == (422, "bad-message")
    )
    assert refused(client.post(f"{ana.path}/talk", json={"text": "boo"})) == (401, "no-token")
    ok(ana.post("settings", phrases_only=True))
    assert refused(luis.post("talk", text="hello")) == (403, "phrases-only")
    answers = [ana.post("talk", phrase="hello").status_code for _each in range(31)]
    assert answers == [204] * 30 + [429]


def test_a_rematch_keeps_the_seats_and_each_gets_a_new_token(client):
    ana = Seat.open(client, "easy", "person", options={"hand": 2, "rounds": 1})
    luis = ana.invite()
    assert refused(luis.post("rematch")) == (409, "not-over")
    play_match(ana, luis)
    again = str(uuid.uuid4())
    luis_again, retried, ana_again = (
        Seat(client, each.post("rematch", id=again)) for each in (luis, luis, ana)
    )
    assert (luis_again.seat, luis_again.token, ana.look()["rematch"]) == (2, retried.token, ana_again.table)
    assert names(ana_again) == ["Ana", "easy", "Luis"]
    luis.path = luis_again.path
    assert refused(luis.ask("GET")) == (403, "not-your-seat")
    assert ok(ana_again.post("ready", round=0))["view"]["options"] == ana.view["options"]


def test_the_secret_comes_out_only_when_the_round_ends(client):
    seat, other = pair(client, options={"hand": 9, "rounds": 1})
    assert ok(move(seat))["unsealed"] is None
    play_round(seat, other)
    assert seat.look()["unsealed"]["secret"] == seat.record()["rounds"][0]["seal"]["secret"]
