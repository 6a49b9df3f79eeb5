"""Tables for a game with partners, a least number of seats, and no fixed number of rounds."""

from tests.server.seats import Seat, ok, play_match, play_round, refused


def dominoes(client, *others, **setup):
    return Seat.open(client, *others, game="dominoes", **{"options": {"target": 30}, **setup})


def colours(seat):
    return [chair["colour"] for chair in seat.look()["seats"]]


def test_the_computer_takes_the_seats_that_the_rules_need(client):
    host = dominoes(client, rulebook="parejas", friends=True)
    guest = host.invite()
    assert host.look()["sides"] == [[0, 2], [1, 3]]
    started = ok(host.post("ready", round=0))
    assert [chair["kind"] for chair in started["seats"]] == ["person", "person", "steady", "steady"]
    play_match(host, guest)
    assert host.view["winners"] in ([0, 2], [1, 3])


def test_a_host_alone_gets_one_opponent(client):
    assert ok(dominoes(client, friends=True).post("ready", round=0))["view"]["hand_sizes"][0] == 7


def test_a_table_that_is_not_for_friends_must_suit_its_rules(client):
    body = {"game": "dominoes", "rulebook": "parejas", "seats": ["person", "easy"]}
    assert refused(client.post("/api/tables", json=body))[1] == "too-few-seats"
    form = ok(client.post("/api/games/dominoes/form", json={"rulebook": "parejas", "seats": 2}))
    assert (form["seats"], form["options"]) == (4, {})


def test_a_fifth_person_finds_the_table_full(client):
    host = dominoes(client, "easy", "easy", friends=True)
    host.invite()
    assert refused(client.post(f"{host.path}/seats", json={"name": "Rosa"})) == (409, "table-full")


def test_partners_share_a_colour_which_either_may_choose(client):
    host = dominoes(client, "person", "person", "easy", rulebook="parejas")
    rival, partner = host.invite(), host.invite("Rosa")
    assert colours(host) == ["red", "blue", "red", "blue"]
    ok(partner.post("settings", colour="green"))
    assert colours(host) == ["green", "blue", "green", "blue"]
    assert refused(rival.post("settings", colour="green")) == (409, "colour-taken")


def test_a_deal_tried_again_is_one_round_and_is_led_as_it_was(client):
    seat = dominoes(client, "easy", "easy", "easy", rulebook="parejas", options={"target": 1000})
    play_round(seat)
    ok(seat.post("ready", round=1))
    play_round(seat)
    again = Seat(client, seat.post("practice", round=1))
    assert again.view["leader"] == seat.view["leader"]
    play_round(again)
    assert again.view["over"]
    assert again.record()["rounds"][0]["hands"] == seat.record()["rounds"][1]["hands"]
