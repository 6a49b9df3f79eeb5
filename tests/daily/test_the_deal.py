"""Everybody gets the same round, and nobody can change it or watch it."""

import json
import re
import threading

import pytest
from fastapi.testclient import TestClient

from sobremesa.club.daily import deal
from sobremesa.club.families.family import Family
from sobremesa.core.seals import seeded_secret
from sobremesa.storage.database import Database
from sobremesa.tables.keys import hashed
from tests.daily.players import TODAY, Player
from tests.families.families import Garcias, on_sqlite
from tests.server.apps import new_app
from tests.server.seats import BASE, STEADY, ok, refused
from tests.support.server import eventually, sobremesa

SECRET = seeded_secret("daily", 0)


def play_over_http(player, table):
    """Make `steady`'s moves beside the server's own bots, and return the record."""
    while (view := player.snapshot(table)["view"])["waiting"]:
        if view["legal"]:
            ok(player.ask("POST", f"/api/tables/{table}/moves", {"move": STEADY.choose(view)}, seat=0))
    return ok(player.ask("GET", f"/api/tables/{table}/record"))


@on_sqlite
def test_the_same_play_gives_the_same_round_even_against_bots_that_use_chance(client, monkeypatch, tmp_path):
    monkeypatch.setattr(deal, "OPPONENTS", dict.fromkeys(deal.OPPONENTS, "random"))
    ana, beto = Player(client), Player(client)
    tables = [each.open(pace="instant") for each in (ana, beto)]
    first, second = map(play_over_http, (ana, beto), tables)
    assert first == second
    assert ana.look()["score"] == first["rounds"][0]["scores"][0] == deal.score_of("steady", SECRET)
    (tmp_path / "record.json").write_text(json.dumps(first))
    assert sobremesa("verify", tmp_path / "record.json").returncode == 0


def test_a_restart_in_mid_round_changes_neither_the_deal_nor_the_opponents_play(address, monkeypatch):
    monkeypatch.setattr(deal, "OPPONENTS", dict.fromkeys(deal.OPPONENTS, "random"))

    def start():
        app = new_app(Database.at(address))
        app.state.store.search.start = lambda: None
        return TestClient(app, base_url=BASE)

    with start() as client:
        table = (ana := Player(client)).open(pace="instant")
        view = eventually(lambda: (view := ana.snapshot(table)["view"])["legal"] and view)
        ok(ana.ask("POST", f"/api/tables/{table}/moves", {"move": STEADY.choose(view)}, seat=0))
    with start() as client:
        ana, beto = Player(client, ana.key), Player(client)
        hers, his = (play_over_http(each, each.open(pace="instant")) for each in (ana, beto))
    assert hers == his
    assert hers["rounds"][0]["scores"][0] == deal.score_of("steady", SECRET)


@on_sqlite
def test_nobodys_name_face_or_colour_changes_the_opponents(client):
    ana, beto = Player(client), Player(client)
    opponents = ana.snapshot(ana.open())["seats"][1:]
    alike = {key: opponents[0][key] for key in ("name", "colour", "portrait")}
    ok(beto.ask("PATCH", "/api/me/settings", alike))
    own, *others = beto.snapshot(beto.open())["seats"]
    assert (own["colour"], own["portrait"]) == ("red", None)
    assert [[each[key] for key in alike] for each in others] == [
        [each[key] for key in alike] for each in opponents
    ]


def test_two_processes_that_race_agree_on_the_deal_and_on_her_table(client, address):
    app = new_app(Database.at(address))
    app.state.store.search.start = lambda: None
    with TestClient(app, base_url=BASE) as other:
        ana, opened = Player(client), {}
        players = [ana, Player(other, ana.key), Player(client), Player(other)]
        threads = [threading.Thread(target=lambda it=it: opened.update({it: it.open()})) for it in players]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert opened[players[0]] == opened[players[1]]
        assert len(set(opened.values())) == 3
        assert len({each.snapshot(opened[each])["seal"] for each in players}) == 1


@on_sqlite
def test_each_day_has_a_secret_of_its_own_that_shows_only_after_her_try(client):
    ana = Player(client)
    today, tomorrow = ana.open(), ana.open("2027-03-11")
    assert SECRET not in json.dumps([ana.look(), ana.snapshot(today)])
    ana.play()
    finished = ana.snapshot(today)
    assert (finished["unsealed"]["secret"], finished["unsealed"]["entropy"]) == (SECRET, [])
    assert ana.snapshot(tomorrow)["seal"] not in (finished["seal"], finished["next_seal"])


@on_sqlite
def test_nobody_else_gets_anything_from_any_route_of_her_table(client):
    family = Garcias(client)
    ana, beto = Player(client).joins(family, 0), Player(client).joins(family, 1)
    ana.play()
    table = ana.open()
    paths = [path for path, methods in client.app.openapi()["paths"].items() if "get" in methods]
    paths = [path for path in paths if "{table}" in path]
    paths += [f"/t/{{table}}{page}" for page in ("", "/screen", "/qr.svg", "/rules", "/replay", "/review")]
    for path in paths:
        for query in ({}, {"seat": 0}):
            answer = beto.ask("GET", re.sub("{table}", table, path), round=0, piece="1-0", **query)
            assert answer.status_code in (401, 403), path
    assert refused(beto.ask("POST", f"/api/tables/{table}/seats", {"seat": 1})) == (403, "table-locked")
    with client.websocket_connect(f"ws://127.0.0.1/api/tables/{table}/live") as socket:
        socket.send_json({})
        assert socket.receive_json()["code"] == "no-spectators"
    assert ana.ask("GET", f"/t/{table}/screen").status_code == 403
    for page in ("", "/rules", "/replay", "/review"):
        assert ana.ask("GET", f"/t/{table}{page}").status_code == 200
    assert ana.snapshot(table)["code"] is None
    for anybody in (ana, beto):
        for path in ("/", "/matches", "/api/me/player", family.path):
            assert table not in anybody.ask("GET", path).text
    assert ok(ana.ask("GET", "/api/me/player"))["matches"] == []


@on_sqlite
def test_she_gets_no_help_and_can_change_only_the_pace(client):
    ana = Player(client)
    table = ana.open(pace="instant")

    def at_table(method, route, body=None):
        return ana.ask(method, f"/api/tables/{table}{route}", body, seat=0)

    legal = eventually(lambda: ana.snapshot(table)["view"]["legal"])
    ok(at_table("POST", "/settings", {"pace": "slow"}))
    ok(at_table("POST", "/moves", {"move": legal[0]}))
    changes = {"clock": 5, "last_round": True, "locked": False, "hints": True, "colour": "orange"}
    for request in [
        ("GET", "/hint"),
        ("GET", "/arrangement"),
        ("POST", "/take-back", {}),
        ("POST", "/links", {"seat": 0}),
        *(("POST", "/settings", {key: value, "pace": "quick"}) for key, value in changes.items()),
        ("DELETE", ""),
    ]:
        assert refused(at_table(*request)) == (403, "daily"), request
    assert at_table("POST", "/settings", {"face_up": True}).status_code == 409
    assert at_table("POST", "/stand-in", {"seat": 0}).status_code == 409
    assert at_table("POST", "/family", {}).is_client_error
    assert not client.app.state.documents.held(Family, [hashed(ana.key)])
    ana.play()
    for request in [("POST", "/rematch", {}), ("POST", "/practice", {"round": 0}), ("DELETE", "")]:
        assert refused(at_table(*request)) == (403, "daily"), request
    assert client.app.state.store.logs.count() == 1


@on_sqlite
def test_her_score_shows_while_the_master_cannot_play(client):
    ana = Player(client)
    score = ana.play()
    assert (ana.look()["score"], ana.look()["master"]) == (score, None)


@pytest.mark.slow
@on_sqlite
def test_the_search_process_plays_the_masters_round_once_and_the_coach_reviews_hers(database):
    with TestClient(new_app(database), base_url=BASE) as client:
        ana, beto = Player(client), Player(client)
        ana.play(like="random")
        table = beto.open()
        eventually(lambda: ana.look()["master"] is not None, 200)
        assert beto.look(TODAY)["master"] is None
        assert ok(ana.ask("GET", f"/api/tables/{ana.open()}/review", round=0, seat=0))["lapses"]
        assert beto.ask("GET", f"/api/tables/{table}/review", round=0, seat=0).status_code == 409
        client.app.state.store.search.close()
        assert ana.look()["master"] == deal.score_of("master", SECRET)
