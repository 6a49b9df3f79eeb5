"""Tables for a game with a secret move that all make at once, and in which speed reveals a hand."""

from types import SimpleNamespace

import pytest

from sobremesa.api import GAMES
from sobremesa.tables.runtime import scheduler
from tests.conquian.tables import table
from tests.server.seats import Seat, move, ok, play_round, refused


def conquian(client, *others):
    return Seat.open(client, *others, game="conquian", options={"target": 1})


def test_a_card_that_is_given_reaches_no_other_seat_or_watcher(client):
    ana = conquian(client, "person", "person")
    luis, rosa = ana.invite(), ana.invite("Rosa")
    card = rosa.view["hand"][0]
    assert ok(rosa.post("moves", move=f"give:{card}"))["view"]["gave"] == card
    assert refused(rosa.post("moves", move=f"give:{card}")) == (409, "already-given")
    assert f'"{card}"' not in ana.ask("GET").text + ana.ask("GET", "/record").text
    for seat in (luis, ana):
        ok(move(seat))
    assert ana.view["received"] == card
    for answer in (luis.ask("GET"), luis.ask("GET", "/record"), client.get(ana.path)):
        assert f'"{card}"' not in answer.text
        assert "give:" not in answer.text
    play_round(ana, luis, rosa)
    assert ana.record()["rounds"][0]["moves"][0] == f"2:give:{card}"


@pytest.mark.parametrize(
    ("bot", "seconds"),
    [("master", scheduler.SECONDS_WITH_SEARCH), ("easy", scheduler.SECONDS_WITHOUT_SEARCH)],
)
def test_a_bot_takes_as_long_over_a_card_that_it_cannot_use(monkeypatch, bot, seconds):
    clock = SimpleNamespace(now=0.0, asked=0)

    def submit(work):
        clock.asked += 1
        clock.now += 0.1 * (len(work.args[1]["legal"]) - 1)
        return SimpleNamespace(result=lambda: "pass")

    def sleep(time):
        clock.now += time

    store = SimpleNamespace(search=SimpleNamespace(is_ready=lambda game: True, submit=submit))
    chooser, took = scheduler.Scheduler(store), []
    monkeypatch.setattr(scheduler, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    for card in ("3o", "6b"):
        began = clock.now
        chooser._choose(GAMES["conquian"], bot, table("1o 2o", turns=card).view(0))
        took.append(clock.now - began)
    assert took == pytest.approx([seconds, seconds])
    assert clock.asked == 2 * (bot == "master")
