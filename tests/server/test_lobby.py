"""Partners, changes that the rules refuse, and seats that leave a shared device."""

from random import Random

import pytest

from sobremesa.api import GAMES
from sobremesa.core.options import OneOf
from tests.server.seats import Seat, ok, play_round, refused

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)

PAIRS = {"game": "dominoes", "rulebook": "parejas", "options": {}, "friends": True, "pace": "slow"}


def seated(seat):
    return [chair["name"] if chair["kind"] == "person" else chair["kind"] for chair in seat.look()["seats"]]


@pytest.mark.parametrize("presser", ["host", "guest"])
def test_two_friends_become_partners_and_the_computer_sits_between_them(client, presser):
    ana = Seat.open(client, **PAIRS)
    luis = ana.invite()
    one, other = (ana, luis) if presser == "host" else (luis, ana)
    for _press in range(2):
        ok(one.post("partners", seat=other.look()["seat"]))
        assert (seated(ana), ana.look()["starting_size"]) == (["Ana", None, "Luis"], 4)
    ok(ana.post("ready", round=0))
    assert seated(ana) == ["Ana", "steady", "Luis", "steady"]


def test_partners_stay_partners_while_others_come_and_go(client):
    ana = Seat.open(client, **PAIRS)
    ana.invite()
    ok(ana.post("partners", seat=1))
    ok(ana.post("bots", bot="easy"))
    assert seated(ana) == ["Ana", "easy", "Luis"]
    ok(ana.post("removals", seat=1))
    rosa, _beto = ana.invite("Rosa"), ana.invite("Beto")
    assert seated(ana) == ["Ana", "Rosa", "Luis", "Beto"]
    assert rosa.ask("DELETE").status_code == 204
    assert seated(ana) == ["Ana", None, "Luis", "Beto"]
    ok(ana.post("settings", rulebook="block"))
    ok(ana.post("ready", round=0))
    assert seated(ana) == ["Ana", "Luis", "Beto"]


def pairs(seat):
    names = [*seated(seat), None]
    return [[names[each] for each in side] for side in seat.look()["sides"]]


def test_pairs_stay_together_when_a_table_grows_and_shrinks_and_in_its_rematch(client):
    ana = Seat.open(client, options={"teams": True, "hand": 1}, friends=True)
    guests = {name: ana.invite(name) for name in ("Luis", "Rosa", "Beto", "Eva")}
    assert pairs(ana) == [["Ana", "Rosa"], ["Luis", "Beto"], ["Eva", None]]
    guests |= {name: ana.invite(name) for name in ("Jo", "Sam")}
    assert pairs(ana) == [["Ana", "Rosa"], ["Luis", "Beto"], ["Eva", "Jo"], ["Sam", None]]
    guests["Luis"].ask("DELETE")
    assert pairs(ana) == [["Ana", "Rosa"], ["Eva", "Jo"], ["Sam", "Beto"]]
    guests["Eva"].ask("DELETE")
    ok(ana.post("ready", round=0))
    assert pairs(ana) == [["Ana", "Rosa"], ["steady", "Jo"], ["Sam", "Beto"]]

    guests["Beto"].ask("DELETE"), guests["Jo"].ask("DELETE")
    ok(ana.post("settings", last_round=True))
    for name in ("Rosa", "Sam"):
        guests[name].seat = guests[name].look()["seat"]
    play_round(ana, guests["Rosa"], guests["Sam"])
    again = Seat(client, ana.post("rematch"))
    assert pairs(again) == [["Ana", "Rosa"], ["steady", "Sam"]]


def test_partners_need_two_people_a_game_of_pairs_and_a_lobby(client):
    ana, single = Seat.open(client, **PAIRS), Seat.open(client, friends=True)
    ana.invite(), single.invite(), ok(ana.post("bots", bot="easy"))
    assert refused(single.post("partners", seat=1)) == refused(ana.post("partners", seat=0))
    assert refused(ana.post("partners", seat=0)) == (409, "no-partners")
    assert refused(ana.post("partners", seat=2)) == (409, "no-person")
    ok(ana.post("ready", round=0))
    assert refused(ana.post("partners", seat=1)) == (409, "started")


def test_a_lobby_lists_the_rules_that_really_differ_at_its_size(client):
    options = {"set": 9, "double_blank": 0, "markers": "manual", "rounds": 3}
    ana = Seat.open(client, options=options, friends=True)
    listed = ok(ana.ask("GET", "/house-rules"))
    assert (list(listed), listed["rounds"]) == (["set", "rounds", "markers"], ["How many rounds?", ["3"]])
    for _bot in range(4):
        ok(ana.post("bots", bot="easy"))
    assert list(ok(ana.ask("GET", "/house-rules"))) == ["rounds", "markers"]


def test_a_change_that_the_rules_refuse_says_why_and_changes_nothing(client):
    four = Seat.open(client, "easy", "easy", "easy", start="host")
    five = Seat.open(client, *["easy"] * 4, start="host", options={})
    pairs = Seat.open(client, "easy", "easy", "easy", start="host", **{**PAIRS, "friends": False})
    before = [each.look() for each in (four, five, pairs)]
    for answer in (four.post("bots", bot="easy"), five.post("settings", options={"set": 9})):
        assert refused(answer) == (422, "too-many-seats")
        assert "Double-9 is for up to 4 players, not 5" in answer.json()["detail"]
    assert refused(pairs.post("removals", seat=1)) == (422, "too-few-seats")
    assert refused(four.post("settings", rulebook="chess")) == (422, "unknown-rulebook")
    assert [each.look() for each in (four, five, pairs)] == before


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("friends", [False, True])
def test_no_run_of_changes_breaks_a_lobby(client, game, friends):
    random, rules = Random(game), GAMES[game].house_rules
    host = Seat.open(client, "easy", game=game, options={}, start="host", friends=friends, pace="slow")

    def value(option):
        choices = option.choices if isinstance(option, OneOf) else []
        return random.choice([each.value for each in choices] or [1, 2, 7, 13, 25, 50, 100])

    for _change in range(40):
        seat = random.randrange(len(host.look()["seats"]))
        route, body = random.choice(
            [
                ("bots", {"bot": "easy"}),
                ("seats", {"name": "Luis"}),
                ("removals", {"seat": seat}),
                ("partners", {"seat": seat}),
                ("settings", {"rulebook": random.choice(rules.rulebooks).name}),
                (
                    "settings",
                    {"options": {each.name: value(each) for each in random.sample(rules.options, 2)}},
                ),
            ]
        )
        assert host.post(route, **body).status_code < 500
    assert ok(host.post("ready", round=0))["view"]


@pytest.mark.parametrize("moved", [0, 1])
def test_moving_one_seat_off_a_shared_device_leaves_the_others_playing(client, moved):
    ana = Seat.open(client, "person", "person", companions=[{"name": "Luis"}, {"name": "Rosa"}])
    link = ok(ana.post("links", seat=moved))["link"]
    with ana.socket() as tablet:
        tablet.send_json({"seat": 0, "company": True})
        assert tablet.receive_json()["mine"] == [0, 1, 2]
        client.cookies.clear()
        ana.invite(None, link=link)
        while (now := tablet.receive_json())["mine"] == [0, 1, 2] or now["away"] != [moved]:
            pass
        [subscriber] = client.app.state.store.subscribers.of(ana.table)
        assert subscriber.people == [now["seats"][seat]["person"] for seat in now["mine"]]
    assert (now["mine"], now["seat"], now["view"]["seat"]) == ([1 - moved, 2], 1 - moved, 1 - moved)


def test_a_cookie_reaches_its_own_person_in_any_seat_and_nobody_else(client):
    host = Seat.open(client, friends=True)
    client.cookies.clear()
    host.invite()
    ok(host.post("order", order=[1, 0]))
    assert ok(client.get(f"{host.path}?seat=1&person=2"))["seat"] == 0
    assert refused(client.get(f"{host.path}?seat=0&person=1")) == (403, "not-your-seat")


def test_the_list_of_games_names_nobody_for_an_empty_seat(client):
    Seat.open(client, "person", "person", friends=True).invite()
    assert ">: Ana, Luis</span>" in client.get("/matches").text
