"""Who is here, the games in play, and the home page."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from sobremesa.storage.database import Database
from sobremesa.storage.family_presence import SECONDS_BETWEEN_WRITES, SECONDS_TO_BE_GONE, who_is_here
from sobremesa.storage.logs import Logs
from sobremesa.tables.keys import member_key
from tests.families.families import Garcias, bearer
from tests.released.conftest import RELEASES
from tests.server.seats import ok, refused


def test_whose_turn_it_is_follows_the_table_until_the_game_is_over(client):
    family = Garcias(client)
    table = family.table(1, options={"set": 9, "hand": 6, "rounds": 1})
    for _move in range(4):
        [game], [seat] = ok(family.get("/now", by=2))["games"], ok(family.get(table))["view"]["waiting"]
        assert (game["names"], game["awaited"]) == (["Ana", "Beto"], [seat])
        ok(family.post(f"{table}/moves", seat, move=ok(family.get(table, seat))["view"]["legal"][0]))
    family.finish(table, 0, 1)
    assert ok(family.get("/now"))["games"] == []
    logs, ana = client.app.state.store.logs, [member_key(family.id, 0)]
    assert (len(logs.held_by(ana)), logs.held_by(ana, in_play=True)) == (1, [])


def test_asking_counts_as_being_here_and_is_written_only_now_and_then(client, database):
    family = Garcias(client)
    version = family.look()["version"]
    family.get("/now", by=2)
    assert [each["here"] for each in ok(family.get("/now"))["members"]] == [True, False, True]
    assert family.look()["version"] == version

    family = Garcias(client)
    for second in range(SECONDS_BETWEEN_WRITES):
        who_is_here(database, family.id, [1], 1000 + second)
    assert who_is_here(database, family.id, [], 999 + SECONDS_TO_BE_GONE) == {1}
    assert who_is_here(database, family.id, [], 1000 + SECONDS_TO_BE_GONE) == set()


def test_the_home_page_lists_a_familys_game_once(client):
    made = ok(client.post("/api/families", json={"title": "Los García", "names": ["Ana", "Beto"]}))
    setup = {"game": "dominoes", "start": "host"}
    ours = ok(client.post("/api/tables", json={**setup, "family": made["family"]}))["table"]
    own = ok(client.post("/api/tables", json=setup))["table"]
    home = client.get("/").text
    [family] = json.loads(re.search('id="boot">(.*?)</script>', home)[1])["data"]["families"]
    assert [game["table"] for game in family["games"]] == [ours]
    assert (f'href="/t/{ours}"' in home, f'href="/t/{own}"' in home) == (False, True)
    assert "Los García" in client.get("/families").text


def test_any_member_calls_off_a_game_until_it_is_dealt(client):
    family, other = Garcias(client), Garcias(client)

    def call_off(by, table):
        return client.delete(by.path + table.removeprefix("/api"), headers=bearer(by.tokens[2]))

    lobby, dealt = family.table(1, start="host"), family.table(1)
    assert refused(call_off(family, dealt)) == (409, "started")
    assert call_off(other, lobby).status_code == 404
    assert client.delete(family.path + lobby.removeprefix("/api")).status_code == 403
    assert call_off(family, lobby).status_code == 204
    assert family.get(lobby).status_code == 404


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_upgrade_tells_the_finished_games_from_those_in_play(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "sobremesa.sqlite3")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
        keys = [key for (key,) in old.execute("SELECT key FROM seats")]
    with closing(Database.in_folder(tmp_path)) as database:
        every, in_play = Logs(database).held_by(keys), Logs(database).held_by(keys, in_play=True)
    assert 0 < len(in_play) < len(every)
    assert {each.table for each in in_play} == {each.table for each in every if not each.summary["over"]}
