"""The coach and `master` at a live table."""

import sys
import threading
from concurrent.futures import wait

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.tables.runtime import search_process
from sobremesa.tables.runtime.search_process import SearchProcess, SearchUnavailable
from tests.server.seats import Seat, in_turn, move, ok, pair, play_round, refused

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)

GAME = GAMES["mexican-train"]
LONG = {"set": 9, "hand": 10, "rounds": 2}


@pytest.fixture(scope="module")
def search():
    """A search process that is ready. These tests share it, since it takes seconds to start."""
    search = SearchProcess()
    search.load(GAME).result(180)
    yield search
    search.close()


@pytest.fixture
def coached(client, search, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(client.app.state.store, "search", search)
        yield client


def hint(seat, **query):
    return seat.ask("GET", "/hint?" + "&".join(f"{key}={value}" for key, value in query.items()))


def test_a_hint_changes_nothing_and_is_in_the_readers_language(coached):
    seat = in_turn(Seat.open(coached, guided=True))
    before, english = seat.look(), ok(hint(seat))
    coached.headers["Accept-Language"] = "es"
    spanish = ok(hint(seat))
    assert english["move"] == spanish["move"] in before["view"]["legal"]
    assert (english["why"][:12], spanish["why"][:11]) == ("Put the 9-4 ", "Pon la 9-4 ")
    assert refused(hint(seat, piece="3-1")) == (409, "cannot-play")
    assert refused(hint(seat, piece="nonsense")) == (422, "not-a-tile")
    assert refused(hint(seat, piece="9-4", move="draw")) == (409, "stale")
    assert seat.look() == before


def test_among_several_people_the_host_decides_about_hints_in_sight_of_all(client):
    seat, other = pair(client)
    host, guest = sorted([seat, other], key=lambda each: each.seat)
    assert refused(hint(seat)) == (403, "hints-off")
    assert refused(guest.post("settings", hints=True)) == (403, "not-host")
    assert not ok(client.get(seat.path))["hints"]
    ok(host.post("settings", hints=True))
    assert ok(client.get(seat.path))["hints"]
    assert ok(hint(seat))["move"] in seat.view["legal"]
    assert refused(hint(other)) == (409, "not-your-turn")
    assert refused(client.get(f"{seat.path}/hint")) == (401, "no-token")


def test_steady_answers_for_master_until_the_kernel_is_ready(client, monkeypatch):
    monkeypatch.setattr(SearchProcess, "submit", lambda search, work: pytest.fail("it waited"))
    seat = Seat.open(client, "master", options=LONG)
    play_round(seat)
    assert len(seat.view["scores"]) == 1


def test_master_searches_once_the_kernel_is_ready(coached, search, monkeypatch):
    futures, submit = [], search.submit
    monkeypatch.setattr(search, "submit", lambda work: futures.append(submit(work)) or futures[-1])
    while not futures:
        play_round(seat := Seat.open(coached, "master", options=LONG))
    assert {f"1:{each.result()}" for each in futures} <= set(seat.view["moves"])


def test_the_effort_shrinks_when_many_ask_at_once(search, address):
    held = threading.Event()
    search._queues["shared"].submit(held.wait)
    crowd = [search.submit(float) for _each in range(10)]
    held.set()
    wait(crowd)
    assert [each.result() for each in crowd] == [1 / waiting for waiting in range(10, 0, -1)]


def test_a_search_process_that_dies_is_started_again(search, address, monkeypatch):
    monkeypatch.setattr(search_process, "SECONDS_BETWEEN_STARTS", 0)
    search._child.process.kill()
    with pytest.raises(SearchUnavailable):
        search.submit(float).result()
    search.load(GAME).result(180)
    assert search.submit(float).result() == 1


def review(seat, number=0):
    return seat.ask("GET", f"/review?round={number}")


def test_a_review_shows_only_what_the_seat_could_know_when_it_chose(coached):
    lapses = []
    while not lapses:
        seat = Seat.open(coached, "easy", options=LONG)
        assert refused(review(seat)) == (409, "no-such-round") or not seat.view["waiting"]
        while in_turn(seat):
            ok(seat.post("moves", move=seat.view["legal"][0]))
        ok(seat.post("ready", round=1))
        lapses = (found := ok(review(seat)))["lapses"]
    assert len(lapses) <= min(3, found["choices"])
    assert len(found["luck"]) == 2
    record = seat.record()
    played = {key: value for key, value in record["rounds"][0].items() if key != "scores"}
    for lapse in lapses:
        made = len(lapse["view"]["moves"])
        then = Match.from_record({**record, "rounds": [{**played, "moves": played["moves"][:made]}]})
        assert lapse["view"] == then.view(0)
        assert played["moves"][made] == f"0:{lapse['made']}"
        assert lapse["made"] != lapse["move"] in then.legal(0)
    assert [refused(review(seat, number)) for number in (1, -1)] == [(409, "no-such-round")] * 2


def test_moves_that_a_bot_made_in_somebodys_place_are_not_theirs_to_review(coached):
    host = Seat.open(coached, "person", options=LONG)
    guest = host.invite()
    ok(host.post("stand-in", seat=1))
    play_round(host)
    assert ok(review(guest))["choices"] == 0


def test_a_finished_deal_can_be_tried_again_as_practice(client):
    host = Seat.open(client, "person", "easy")
    guest = host.invite()
    play_round(host, guest)
    for seat in (host, guest):
        ok(seat.post("ready", round=1))
    assert refused(guest.post("practice", round=1)) == (409, "no-such-round")  # that would show the hands
    play_round(host, guest)
    before, body = guest.look(), {"round": 1, "id": "a-long-and-random-request-id"}
    again = Seat(client, guest.post("practice", **body))
    assert Seat(client, guest.post("practice", **body)).token == again.token
    table = again.look()
    assert [chair["kind"] for chair in table["seats"]] == ["steady", "person", "easy"]
    assert (again.seat, table["practice"], table["practice_of"], table["view"]["engine"]) == (
        1,
        True,
        host.table,
        8,
    )
    while in_turn(again):
        ok(move(again))
    [replayed], original = again.record()["rounds"], guest.record()["rounds"][1]
    assert all(replayed[key] == original[key] for key in ("first", "hands", "boneyard"))
    assert again.view["over"]
    assert guest.look() == before
    rematch = Seat(client, again.post("rematch"))
    assert not rematch.look()["practice"]


def kernels_imported():
    return [name for name in sys.modules if name.endswith(".kernel")]


def test_only_the_game_that_is_wanted_is_loaded(search, address):
    assert search.submit_in_full(kernels_imported).result() == ["sobremesa.games.mexican_train.bots.kernel"]
