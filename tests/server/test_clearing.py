"""Lobbies that nobody joined, and tables that cannot be read."""

import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import Text, cast, delete, insert, literal, select, update

from sobremesa.storage.database import Database
from sobremesa.storage.schema import events, milestones, tables
from sobremesa.tables.runtime.clearing import clear_lobbies
from tests.server.seats import BASE, Seat, ok, refused

DAY = 24 * 60 * 60


def upgraded_at(database, when):
    with database.writing() as connection:
        connection.execute(delete(milestones))
        connection.execute(insert(milestones), {"name": "lobbies-expire", "at": when})


def lobby(client):
    return Seat.open(client, friends=True, start="host")


def left_after(client, days, seats):
    clear_lobbies(client.app.state.store, time.time() + days * DAY)
    return [name for name, seat in seats.items() if seat.ask("GET").is_success]


def test_only_a_lobby_that_nobody_joined_or_opened_is_cleared(client, database):
    upgraded_at(database, 0)
    seats = {name: lobby(client) for name in ("unused", "joined", "opened")} | {"dealt": Seat.open(client)}
    seats["joined"].invite()
    presences = client.app.state.store.presences
    presences.write({seats["opened"].table: [1]}, time.time())
    presences.write({seats["opened"].table: []}, time.time() + 10 * DAY)
    assert left_after(client, 29.9, seats) == list(seats)
    assert left_after(client, 30.1, seats) == ["joined", "opened", "dealt"]
    assert left_after(client, 40.1, seats) == ["joined", "dealt"]


def test_the_days_are_counted_from_the_upgrade(client, database):
    seats = {"old": lobby(client)}
    upgraded_at(database, time.time() + 100 * DAY)
    assert [left_after(client, days, seats) for days in (129.9, 130.1)] == [["old"], []]


def test_waking_from_sleep_is_no_visit_to_a_lobby(client, database):
    upgraded_at(database, 0)
    seats, store = {"opened once": lobby(client)}, client.app.state.store
    for people in ([1], []):
        store.presences.write({seats["opened once"].table: people}, time.time())
    store.woke_at = time.time() + 30 * DAY
    assert left_after(client, 30.1, seats) == []


def test_a_lobby_that_another_process_has_just_changed_is_kept(client):
    host, logs = lobby(client), client.app.state.store.logs
    seen = logs.version(host.table)
    host.invite()
    logs.delete(host.table, at_version=seen)
    assert len(host.look()["seats"]) == 2


def test_the_migration_notes_when_it_ran(tmp_path):
    before = time.time()
    with closing(Database.in_folder(tmp_path)) as database, database.reading() as connection:
        assert before <= connection.scalar(select(milestones.c.at)) <= time.time()


def damage(client, table):
    store = client.app.state.store
    last = events.c.table_id == table, events.c.version == store.logs.version(table)
    with store.logs.database.writing() as connection:
        # SQLite can hold bytes that are not even text.
        junk = cast(literal(b"{\xff"), Text) if store.logs.database.is_local else "junk"
        connection.execute(update(events).where(*last).values(body=junk))
    store.evict_idle(float("inf"))


def test_a_damaged_table_is_deleted_once_all_its_players_have_deleted_it(client):
    host, theirs = Seat.open(client, "person"), TestClient(client.app, base_url=BASE)
    guest = Seat(theirs, theirs.post(f"{host.path}/seats", json={"name": "Luis"}))
    ok(host.post("settings", pace="slow"))
    damage(client, host.table)
    assert (
        f'data-delete="{host.table}"' in client.get(f"/t/{host.table}", headers={"Accept": "text/html"}).text
    )
    assert refused(TestClient(client.app, base_url=BASE).delete(host.path))[0] == 403

    assert client.delete(host.path).status_code == 204
    assert [host.table in each.get("/matches").text for each in (client, theirs)] == [False, True]
    theirs.cookies.clear()
    assert guest.ask("DELETE").status_code == 204
    assert refused(host.ask("GET"))[0] == 404


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
@pytest.mark.parametrize("damage", [b"{junk", b"{\xff"])
def test_a_damaged_summary_stops_neither_the_home_page_nor_the_clearing(client, database, damage):
    damaged, whole = Seat.open(client, "steady"), Seat.open(client, "steady")
    with database.writing() as connection:
        junk = cast(literal(damage), Text)
        connection.execute(update(tables).where(tables.c.id == damaged.table).values(summary=junk))
    assert whole.table in client.get("/").text
    upgraded_at(database, 0)
    assert left_after(client, 31, {"unused": lobby(client), "whole": whole}) == ["whole"]
    assert client.delete(damaged.path).status_code == 204
