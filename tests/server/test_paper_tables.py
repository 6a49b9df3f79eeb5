"""What the organiser alone can do on a night's pad, when copying a table's paper card to it."""

import pytest

from tests.server.nights import Night
from tests.server.seats import ok, refused

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def enter(client, night, do, **entry):
    return client.post(f"/api/pads/{night.pads[0]}/entries", json={"entry": {"do": do, **entry}})


def test_a_card_of_three_rounds_can_be_copied_after_the_last_round_is_called(client):
    phone = (night := Night(client)).phone()
    ok(night.do("last-round"))
    assert not ok(phone.get(f"/api/pads/{night.pads[0]}"))["where"]["organises"]
    assert refused(enter(phone, night, "stop", after=3)) == (403, "not-organiser")
    assert ok(enter(client, night, "stop", after=3))["where"]["organises"]
    for number in range(3):
        assert not night.table["over"]
        ok(enter(client, night, "close", round=number, winner=0, score=5))
    assert (night.table["totals"], night.table["over"]) == ([15, 0], True)


def test_the_last_round_call_opens_no_game_that_was_stopped(client):
    ok(enter(client, night := Night(client), "close", round=0, winner=0, score=5))
    ok(enter(client, night, "stop", after=1))
    ok(night.do("last-round"))
    assert night.table["over"]


def test_the_organiser_corrects_a_latecomers_start_and_it_stays_so(client):
    phone = (night := Night(client)).phone()
    ok(night.do("add", name="Chuy", table=1, after_round=1))
    assert refused(enter(phone, night, "start", player=2, start=7)) == (403, "not-organiser")
    ok(enter(client, night, "start", player=2, start=7))
    ok(enter(phone, night, "close", round=0, winner=0, score=5))
    assert night.table["totals"] == [5, 0, 7]
