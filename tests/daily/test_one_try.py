"""One try a day for each person, whatever her devices and families."""

import time
from datetime import date, timedelta

import pytest
from sqlalchemy import func, insert, select

from sobremesa.storage.schema import tries
from sobremesa.tables.keys import hashed
from sobremesa.tables.runtime.clearing import clear_dailies
from tests.daily.players import TODAY, Player
from tests.families.devices import change
from tests.families.families import Garcias, on_sqlite
from tests.server.seats import Seat, ok, refused

A_DAY = 24 * 60 * 60


def stored_tries(database):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(tries))


@on_sqlite
def test_a_date_must_be_current_somewhere_on_earth(client, calendar):
    def accepted():
        days = [f"2027-03-{day:02}" for day in range(8, 13)]
        return [day[-2:] for day in days if client.get(f"/api/daily/{day}").is_success]

    for hour, minute, days in [(9, 59, "09 10"), (10, 0, "09 10 11"), (11, 59, "09 10 11"), (12, 0, "10 11")]:
        calendar.now = calendar.now.replace(hour=hour, minute=minute)
        assert accepted() == days.split()
    for day in ("2027-03-09", "0001-01-01", "9999-12-31"):
        assert refused(client.post(f"/api/daily/{day}", json={})) == (422, "bad-day")
    assert refused(client.get("/api/daily/2027-02-30")) == (422, "bad-request")


def test_her_familys_scores_show_only_after_her_own_try(client):
    family = Garcias(client)
    ana, beto = Player(client).joins(family, 0), Player(client).joins(family, 1)
    his = beto.play(like="random")
    ana.open()
    assert (ana.scores(), beto.scores()) == ([[("Beto", None)]], [[("Beto", his)]])
    hers = ana.play()
    assert hers < his
    assert ana.scores() == beto.scores() == [[("Ana", hers), ("Beto", his)]]
    stranger = Player(client).ask("GET", f"/api/daily/{TODAY}", family=family.id)
    assert refused(stranger) == (403, "not-a-member")


@on_sqlite
def test_a_members_token_and_her_other_devices_get_the_same_table(client):
    family = Garcias(client)
    table = ok(family.post(f"/api/daily/{TODAY}", 1))["table"]
    assert ok(family.get(f"/api/tables/{table}", 1))["seats"][0]["name"] == "Beto"
    assert Player(client).joins(family, 1).open() == table


def test_somebody_in_two_families_has_one_try_that_shows_in_both(client):
    garcias, in_laws = Garcias(client), Garcias(client, ["Luz", "Abuela"])
    phone = Player(client).joins(garcias, 0).joins(in_laws, 1)
    tablet, laptop = Player(client).joins(garcias, 0), Player(client).joins(in_laws, 1)
    table = tablet.open()
    assert laptop.open() == table
    assert laptop.snapshot(table)["seat"] == phone.snapshot(table)["seat"] == 0
    score = tablet.play()
    assert Player(client).joins(in_laws, 0).scores() == [[("Abuela", None)]]
    assert phone.scores() == [[("Ana", score)], [("Abuela", score)]]
    assert tablet.scores() == [[("Ana", score)]]
    assert tablet.ask("DELETE", garcias.path).is_success
    assert laptop.scores() == [[("Abuela", score)]]
    assert laptop.snapshot(laptop.open())["view"]["over"]


@on_sqlite
def test_a_shared_tablet_asks_who_is_playing_and_each_has_a_try(client):
    family = Garcias(client)
    tablet = Player(client).joins(family, 0).joins(family, 1)
    ana, beto = (Player(client, tablet.key, family=family.id, member=number) for number in (0, 1))
    ana.play()
    seen = tablet.look()
    assert ([each["name"] for each in seen["people"]], seen["me"]) == (["Ana", "Beto"], None)
    assert (seen["score"], seen["families"]) == (None, [])
    assert refused(tablet.ask("POST", f"/api/daily/{TODAY}", {})) == (409, "who-is-playing")
    assert (beto.look()["started"], beto.scores()) == (False, [[("Ana", None)]])
    assert beto.open() != ana.open()


@on_sqlite
def test_a_couple_who_each_bring_a_family_to_one_tablet_stay_two_people(client):
    hers, his = Garcias(client), Garcias(client, ["Beto", "Luz"])
    tablet = Player(client).joins(hers, 0).joins(his, 0)
    Player(client).joins(hers, 0).play()
    assert tablet.look()["me"] is None
    assert not Player(client).joins(his, 0).look()["started"]


def test_a_browser_that_joins_a_family_brings_its_score_and_streak_to_that_member_alone(client, calendar):
    family, browser = Garcias(client), Player(client)
    browser.open()
    score = browser.play(day := calendar.move_on())
    browser.joins(family, 1).joins(family, 0)
    ana, beto = (Player(client, browser.key, family=family.id, member=number) for number in (0, 1))
    assert (ana.look(day)["started"], beto.look(day)["score"]) == (False, score)
    elsewhere = Player(client).joins(family, 1)
    assert (elsewhere.look(day)["streak"], elsewhere.scores(day)) == (2, [[("Beto", score)]])
    assert elsewhere.snapshot(elsewhere.open(day))["view"]["over"]


@on_sqlite
def test_a_round_that_is_finished_days_later_counts_for_its_own_day(client, calendar):
    ana = Player(client)
    ana.open()
    later = calendar.move_on(3)
    assert ana.look(later)["unfinished"] == [TODAY]
    score = ana.play(TODAY)
    assert (ana.look(TODAY)["score"], ana.look(later)["started"]) == (score, False)
    assert f'"day":"{TODAY}"' in ana.ask("GET", "/daily", table=ana.open()).text
    assert f'"day":"{TODAY}"' not in Player(client).ask("GET", "/daily", table=ana.open()).text


@on_sqlite
def test_a_kill_between_the_try_and_its_table_loses_nothing(client, monkeypatch):
    ana = Player(client)
    with monkeypatch.context() as patch:
        patch.setattr(client.app.state.store, "change", lambda *args, **more: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            ana.open()
    assert ana.play() == ana.look()["score"]


@on_sqlite
def test_a_streak_outlasts_one_missed_day_and_starts_again_after_two(client, calendar):
    ana, streaks = Player(client), []
    for gap in (0, 1, 2, 1, 3):
        day = calendar.move_on(gap)
        before = ana.look(day)["streak"]
        ana.open(day)
        streaks.append((before, ana.look(day)["streak"]))
    assert streaks == [(0, 1), (1, 2), (2, 3), (3, 4), (0, 1)]


@on_sqlite
def test_ten_years_of_streak_carry_on_from_the_last_few_days(client, database):
    ana, today = Player(client), date.fromisoformat(TODAY)
    rows = [
        {"player": hashed(ana.key), "day": today - timedelta(ago), "table_id": str(ago), "streak": 3651 - ago}
        for ago in range(1, 3651)
    ]
    with database.writing() as connection:
        connection.execute(insert(tries).values(score=0), rows)
    ana.open()
    assert ana.look()["streak"] == 3651


def test_old_tables_are_cleared_and_their_scores_kept(client):
    ana, store = Player(client), client.app.state.store
    score, ordinary = ana.play(), Seat.open(client, "person", name='"daily":true')
    clear_dailies(store, time.time() + 9 * A_DAY)
    assert store.logs.count() == 2
    clear_dailies(store, time.time() + 11 * A_DAY)
    assert (store.logs.count(), ordinary.look()["seat"], ana.look()["score"]) == (1, 0, score)
    assert refused(ana.ask("POST", f"/api/daily/{TODAY}", {})) == (404, "no-such-table")


def test_deleting_her_data_deletes_her_tries_and_their_tables(client, database):
    family = Garcias(client)
    ana, beto, alone = Player(client).joins(family, 0), Player(client).joins(family, 1), Player(client)
    for each in (ana, beto, alone):
        each.open()
    for each in (beto, alone):
        assert each.ask("DELETE", "/api/me/player").status_code == 204
    assert (stored_tries(database), client.app.state.store.logs.count()) == (1, 1)
    Player(client).joins(family, 2).play()
    ok(change(family, do="remove", member=2))
    assert ana.ask("DELETE", family.path).status_code == 204
    assert (stored_tries(database), client.app.state.store.logs.count()) == (0, 0)


@on_sqlite
def test_a_device_that_is_shut_out_loses_her_try_and_her_new_link_has_it(client):
    family = Garcias(client)
    Player(client).joins(family, 0).play()
    beto, chelo = (Player(client).joins(family, number) for number in (1, 2))
    score, tables = beto.play(), {each: each.open() for each in (beto, chelo)}
    ok(family.post("/replacements", whose=1))
    ok(change(family, do="remove", member=2))
    for each, table in tables.items():
        assert each.ask("GET", f"/api/tables/{table}", seat=0).status_code == 403
        assert (each.look()["started"], each.scores()) == (False, [])
    assert Player(client).joins(family, 1).look()["score"] == score
