"""A win at Lotería stays with whoever made it: on a phone, on paper, or after leaving."""

import pytest

from sobremesa.games.loteria.rules.printed_sets import PrintedSet
from sobremesa.storage.results import ResultStore
from tests.server.seats import Seat, ok, refused

FEW_CARDS = list(range(25, 55))
CODE = PrintedSet(2026, 30, frozenset(FEW_CARDS)).code


def open_table(client, rounds):
    options = {"without": FEW_CARDS, "rounds": rounds}
    return Seat.open(client, game="loteria", options=options, friends=True, start="host")


def call_and_claim(host, seat):
    for _card in FEW_CARDS[:24]:
        ok(host.post("moves", move="next"))
    for card in seat.view["boards"][0][:4]:
        ok(seat.post("moves", move=f"mark:{card}"))
    ok(seat.post("moves", move="claim"))


@pytest.mark.parametrize("round_has_ended", [False, True])
def test_a_newcomer_gets_a_chair_with_no_wins(client, round_has_ended):
    host = open_table(client, 2)
    winner, other = host.invite("Rosa"), host.invite("Luis")
    ok(host.post("ready", round=0))
    call_and_claim(host, winner)
    if round_has_ended:
        ok(host.post("moves", move="next"))
    for guest in (winner, other):
        ok(host.post("removals", seat=guest.seat))
    wanted = client.post(f"{host.path}/seats", json={"name": "Eva", "seat": winner.seat})
    assert refused(wanted) == (409, "seat-taken")
    assert [host.invite(name).seat for name in ("Eva", "Paz")] == [other.seat, 3]
    if not round_has_ended:
        ok(host.post("moves", move="next"))
    look = host.look()
    assert [each["name"] for each in look["seats"]] == ["Ana", "Rosa", "Eva", "Paz"]
    assert look["view"]["totals"] == [0, 1, 0, 0]


def test_a_late_claim_for_paper_shows_in_the_list_of_games_and_in_the_results(client, database):
    host = open_table(client, 2)
    ok(host.post("ready", round=0))
    call_and_claim(host, host)
    for move in ("next", f"paper:{CODE}:17:<Lupe>"):
        ok(host.post("moves", move=move))
    ok(host.post("ready", round=1))
    for _card in range(25):
        ok(host.post("moves", move="next"))

    def result():
        [outcome] = ResultStore(database).of(client.app.state.store.logs.holders(host.table))
        return outcome.finishes[0].place, outcome.finishes[0].won

    assert result() == (1, True)
    ok(host.post("moves", move=f"paper:{CODE}:17"))
    client.app.state.store.evict_idle(float("inf"))
    assert (host.view["winners"], host.view["with_paper"]["winners"]) == ([0], [1])
    assert result() == (2, False)
    assert "Won by &lt;Lupe&gt;" in client.get("/matches").text
    assert host.record()["rounds"][1]["moves"][-2:] == ["0:next", f"0:paper:{CODE}:17"]


def test_a_set_keeps_its_boards_when_their_number_changes(client):
    first = ok(client.post("/api/loteria/sets", json={"count": 30, "without": [14]}))
    more = ok(client.post("/api/loteria/sets", json={"count": 31, "like": first["code"]}))
    assert (len(more["boards"]), more["boards"][:30], more["without"]) == (31, first["boards"], [14])
    assert ok(client.get(f"/api/loteria/sets/{first['code']}")) == first
    assert refused(client.post("/api/loteria/sets", json={"count": 31, "like": "ABCD"})) == (422, "bad-set")
