"""Rated tables, and what they leave on a player's page."""

import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete, func, select, update

from sobremesa.club.ratings.players import PlayerStore
from sobremesa.storage import results, schema
from sobremesa.storage.database import Database, Unavailable
from sobremesa.storage.logs import Logs
from sobremesa.tables import rated
from sobremesa.tables.commands import play
from sobremesa.tables.runtime.scheduler import GRACE_AT_A_DEADLINE, Scheduler
from sobremesa.tables.runtime.store import TableStore
from sobremesa.web.address import Address
from tests.server.apps import new_app
from tests.server.seats import BASE, Seat, ok, refused

ONE_ROUND = {"set": 9, "hand": 4, "rounds": 1}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """An app whose background work is never started, so that bots move only when a test says."""
    database = Database.in_folder(tmp_path_factory.mktemp("rated"))
    yield new_app(database)
    database.close()


def browser(app):
    return TestClient(app, base_url=BASE)


def alone(client, *bots, **setup):
    return Seat.open(client, *bots or ["easy"], **{"options": ONE_ROUND, "rated": True, **setup})


def join(host, name="Luis", **more):
    client = browser(host.client.app)
    return Seat(client, client.post(f"{host.path}/seats", json={"name": name, **more}))


def two(app, **setup):
    host = alone(browser(app), "person", **setup)
    return host, join(host)


def play_out(seat):
    """Make everybody's moves to the end of the round, without a request for each."""

    def step(table):
        while table.match.in_play:
            mover = table.match.waiting[0]
            play.move(table, mover, str(table.match.legal(mover)[0]))

    seat.client.app.state.store.change(seat.table, step)


def own(seat):
    return ok(seat.client.get("/api/me/player"))


def count(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_rated_table_refuses_help_and_ways_out(app):
    seat = alone(browser(app))
    for answer in (
        seat.ask("GET", "/hint"),
        seat.ask("GET", "/arrangement"),
        seat.post("take-back"),
        seat.post("settings", last_round=True),
        browser(app).post(f"{seat.path}/seats", json={"seat": 1}),
    ):
        assert refused(answer) == (403, "rated")
    for change in {"hints": True}, {"phrases_only": False}:
        assert refused(seat.post("settings", **change)) == (409, "cannot-be-rated")
    assert refused(seat.post("settings", rated=False)) == (409, "started")
    assert refused(seat.post("talk", text="I have the nine")) == (403, "phrases-only")
    assert seat.post("talk", phrase="hello").is_success


def test_a_host_cannot_remove_a_rival_or_take_their_seat(app):
    host, guest = two(app)
    assert refused(host.post("removals", seat=1)) == refused(host.post("links", seat=1)) == (403, "rated")
    assert ok(guest.post("links", seat=1))["link"]


@pytest.mark.parametrize(
    "setup",
    [
        {"face_up": True},
        {"guided": True},
        {"seats": ["person", "random"]},
        {"seats": ["person"]},
        {"seats": ["person", "person"], "companions": [{"name": "Luis"}]},
        {"game": "loteria"},
    ],
)
def test_what_cannot_be_rated_is_refused(app, setup):
    answer = browser(app).post("/api/tables", json={"game": "mexican-train", "rated": True, **setup})
    assert refused(answer) == (409, "cannot-be-rated")


def test_the_same_entropy_counts_once_for_each_seat_that_sends_it(app):
    host = Seat.open(browser(app), friends=True, options=ONE_ROUND)
    for seat in (join(host, entropy="suerte"), host):
        ok(seat.post("ready", round=0, entropy="suerte"))
    play_out(host)
    assert host.look()["unsealed"]["entropy"] == ["suerte", "suerte"]


def test_everybody_agrees_before_the_deal_and_again_at_a_rematch(app):
    host = Seat.open(browser(app), friends=True, options=ONE_ROUND)
    guest = join(host)
    ok(guest.post("ready", round=0, entropy="luis"))
    assert refused(guest.post("settings", rated=True)) == (403, "not-host")
    ok(host.post("settings", hints=True))
    assert not ok(host.post("settings", rated=True))["hints"]
    assert refused(host.post("ready", round=0)) == (409, "not-agreed")
    assert refused(host.client.post(f"{host.path}/seats", json={})) == (409, "cannot-be-rated")
    assert ok(guest.post("ready", round=0, entropy="luis"))["rated"]
    assert ok(host.post("ready", round=0, entropy="ana"))["view"]
    play_out(host)
    assert host.look()["unsealed"]["entropy"] == ["luis", "ana"]
    again = Seat(host.client, host.post("rematch"))
    assert refused(again.post("ready", round=0)) == (409, "not-agreed")
    assert not Seat(host.client, host.post("practice", round=0)).look()["rated"]


def test_a_match_counts_once_whatever_fails(database, monkeypatch):
    host, guest = two(new_app(database))

    def full_disk(*arguments):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(results, "store", full_disk)
        with pytest.raises(Unavailable):
            play_out(host)
    assert not host.view["over"]
    assert ok(host.ask("GET", "/rating")) is None
    play_out(host)
    winners = host.view["winners"]
    ok(host.post("settings", pace="slow"))
    with ThreadPoolExecutor() as processes:
        list(processes.map(lambda _each: PlayerStore(TableStore(database)).leaders(), range(4)))
    after = ok(host.ask("GET", "/rating"))
    assert host.ask("DELETE").is_success
    assert guest.ask("DELETE").is_success
    assert count(database, schema.tables) == 0
    for seat in host, guest:
        [standing] = own(seat)["ladders"]
        assert (standing["matches"], standing["wins"]) == (1, seat.seat in winners)
        assert [each["matches"] for each in standing["ratings"]] == [1]
    assert own(host)["matches"][0]["rating"] == after

    kept = own(guest)
    assert host.client.delete("/api/me/player").status_code == 204
    assert own(host)["matches"] == []
    kept["matches"][0]["others"][0]["name"] = None
    assert own(guest) == kept
    assert guest.client.delete("/api/me/player").status_code == 204
    assert [count(database, each) for each in (schema.matches, schema.finishes, schema.ratings)] == [0, 0, 0]


def test_deleting_a_rated_table_is_a_loss_even_if_its_id_comes_back(app):
    client = browser(app)
    for _time in range(2):
        seat = alone(client, "easy", "master", id="the-same-request-again")
        assert seat.ask("DELETE").status_code == 204
    first, second = own(seat)["matches"]
    assert (first["gave_up"], first["won"], first["place"]) == (True, False, 3)
    assert second["rating"]["number"] < first["rating"]["number"] < 1500
    assert own(seat)["ladders"][0]["average"] is None


def test_whoever_leaves_loses_and_their_partner_plays_on(app):
    host = alone(browser(app), "person", "person", "person", game="dominoes", rulebook="parejas", options={})
    seats = [host, *(join(host) for _seat in range(3))]
    for leaver in seats[:2]:
        assert leaver.ask("DELETE").is_success
    play_out(host)
    app.state.store.change(host.table, lambda table: table.add("ended"))
    played = [own(seat)["matches"][0] for seat in seats]
    assert [(each["won"], each["rating"]["change"] < 0) for each in played[:2]] == [(False, True)] * 2
    assert [each["won"] for each in played[2:]] == [seat in seats[2].view["winners"] for seat in (2, 3)]


def test_partners_at_a_train_of_six_win_or_lose_together(app):
    options = {"teams": True, "hand": 2, "rounds": 1, "out_bonus": 10}
    host = alone(browser(app), "easy", "easy", "person", "easy", "easy", options=options)
    partner = join(host)
    play_out(host)
    mine, hers = (own(seat)["matches"][0] for seat in (host, partner))
    assert mine["won"] == hers["won"] == (0 in host.view["winners"])
    assert mine["rating"]["change"] == hers["rating"]["change"]
    assert "Partner: Luis" in host.client.get("/player").text


def test_somebody_deleted_in_mid_match_does_not_come_back_with_its_result(app):
    host, guest = two(app)
    assert guest.client.delete("/api/me/player").status_code == 204
    play_out(host)
    [played] = own(host)["matches"]
    assert (played["won"], played["others"][0]["name"], own(guest)["matches"]) == (True, None, [])


def test_after_a_week_away_a_bot_plays_the_match_out(app, monkeypatch):
    seat, scheduler = alone(browser(app), options={**ONE_ROUND, "rounds": 2}), Scheduler(app.state.store)
    while seat.view["waiting"] == [1]:
        scheduler.run_action(seat.table)
    version, now = seat.look()["version"], time.time
    monkeypatch.setattr(time, "time", lambda: now() + rated.SECONDS_TO_COME_BACK)
    scheduler.started_at = time.time()
    scheduler.run_action(seat.table)
    assert seat.look()["version"] == version, "the server has only just been turned on"
    scheduler.started_at -= GRACE_AT_A_DEADLINE
    while seat.table in scheduler.store.logs.due(time.time() + 60):
        scheduler.run_action(seat.table)
    [played] = own(seat)["matches"]
    assert (played["rounds"], played["gave_up"], played["rating"]["matches"]) == (2, False, 1)


def test_a_match_from_an_earlier_release_is_counted_unrated(app):
    seat, database = alone(browser(app), rated=False), app.state.store.logs.database
    play_out(seat)
    logs = Logs(database)
    opened, tables, events = logs.read(seat.table)[0], schema.tables, schema.events
    del opened["setup"]["rated"]
    with database.writing() as connection:
        summary = connection.scalar(select(tables.c.summary).where(tables.c.id == seat.table))
        del summary["rated"]
        connection.execute(update(tables).where(tables.c.id == seat.table).values(summary=summary))
        first = events.c.table_id == seat.table, events.c.version == 1
        connection.execute(update(events).where(*first).values(body=opened))
        connection.execute(delete(schema.matches))
    app.state.store.evict_idle(time.time() + 10**6)
    assert seat.client.get("/matches").is_success
    [played] = own(seat)["matches"]
    assert (played["score"], played["rating"]) == (seat.view["totals"][0], None)


def test_rounds_count_as_soon_as_they_end_and_once_only(app):
    client = browser(app)
    seat = alone(client, options={**ONE_ROUND, "rounds": 2}, rated=False)
    assert own(seat)["rounds"] == []
    for played in (1, 2):
        play_out(seat)
        score, mine = seat.view["totals"][0], own(seat)
        assert [(each["played"], each["score"]) for each in mine["rounds"]] == [(played, score)]
        assert len(mine["matches"]) == played - 1
        page = client.get("/player").text
        assert f"Rounds played</dt><dd>{played}<" in page
        assert f"Points per round</dt><dd>{score / played:g}<" in page
        assert ("Games played" in page) == (played == 2)
        if played == 1:
            ok(seat.post("ready", round=1))
            assert own(seat)["rounds"] == mine["rounds"], "the round in play does not count"

    play_out(race := alone(client, options={**ONE_ROUND, "rounds": 3, "objective": "go-out"}, rated=False))
    assert [each["played"] for each in own(seat)["rounds"]] == [2, 1]
    assert f"Rounds won</dt><dd>{race.view['totals'][0]}<" in client.get("/player").text


def test_the_export_keeps_names_as_text_and_a_private_link_brings_the_history(app):
    host = alone(browser(app), "person")
    join(host, "=1+1")
    play_out(host)
    phone = browser(app)
    phone.post("/api/me/restore", json=ok(host.client.post("/api/me/link")))
    [row] = csv.DictReader(io.StringIO(phone.get("/api/me/player.csv").content.decode("utf-8-sig")))
    assert (row["Played with"], int(row["Rating"])) == ("'=1+1", ok(host.ask("GET", "/rating"))["number"])


def test_the_leaderboard_is_off_unless_asked_for_and_shows_only_the_settled_and_willing(app, monkeypatch):
    client = browser(app)
    assert refused(client.get("/leaderboard")) == (404, "not-found")
    assert "/leaderboard" not in client.get("/player").text
    monkeypatch.setattr(app.state, "fixed_address", Address(leaderboard=True))
    ok(client.patch("/api/me/settings", json={"name": "<i>Rosa"}))
    shown, provisional = [], True
    while provisional:
        play_out(seat := alone(client, "easy", "easy", "easy"))
        shown.append("&lt;i&gt;Rosa" in client.get("/leaderboard").text)
        provisional = ok(seat.ask("GET", "/rating"))["provisional"]
    assert shown == [False] * (len(shown) - 1) + [True]
    ok(client.patch("/api/me/settings", json={"listed": False}))
    assert "Rosa" not in client.get("/leaderboard").text.partition("<main")[2]
