import csv
import io
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import DEFAULT

import pytest
from openpyxl import load_workbook

from sobremesa.club.nights import seating
from sobremesa.club.nights import view as night_view
from tests.server.nights import NAMES, Night, score
from tests.server.seats import ok, refused
from tests.support.spies import spy


def test_a_tables_code_writes_on_its_own_pad_and_nowhere_else(quick):
    night = Night(quick)
    phone, version = night.phone(), ok(quick.get(night.path))["version"]
    assert quick.get(f"{night.path}?after={version}").status_code == 204
    for player in (0, 1):
        ok(score(phone, night.pads[0], player, 9 + player))
    view = ok(phone.get(f"{night.path}?after={version}"))
    assert (view["holds"], view["standings"][0]["person"]) == (False, 1)
    assert refused(score(phone, night.pads[1], 0, 1)) == (403, "only-follows")
    assert refused(night.do("last-round", by=phone)) == (403, "only-follows")
    assert refused(night.sit(phone, 0, table=1)) == (403, "only-follows")
    assert phone.get(f"/night/{night.id}/table/{night.pads[1]}/qr.svg").status_code == 403


def test_a_game_is_seated_once_and_taking_it_back_takes_its_pads(client):
    night = Night(client)
    for _try in range(2):
        games = ok(night.do("seat", id="again", game=2))["games"]
    assert len(games) == 2
    assert refused(night.do("seat", game=2)) == (409, "stale")
    assert len(ok(night.do("unseat"))["games"]) == 1
    assert client.get(f"/api/pads/{games[1]['tables'][0]['pad']}").status_code == 404


def test_followers_share_one_view_a_version(quick, monkeypatch):
    night, standings = Night(quick), spy(monkeypatch, night_view, "standings")
    ok(score(quick, night.pads[0], 0, 9))
    assert [night.table["begun"] for _follower in range(3)] == [True] * 3
    assert standings.call_count == 1


@pytest.mark.parametrize("latecomer", [False, True])
def test_a_mix_holds_up_no_write_and_is_made_again_if_one_outdates_it(quick, monkeypatch, latecomer):
    night, mix = Night(quick), spy(monkeypatch, seating, "solve")

    def another_organiser(*mix_input):
        if mix.call_count == 1:
            change = {"do": "add", "name": "Late"} if latecomer else {"do": "set", "title": "Martes"}
            ok(elsewhere.submit(night.do, **change).result(timeout=30))
        return DEFAULT

    mix.side_effect = another_organiser
    with ThreadPoolExecutor(1) as elsewhere:
        tables = ok(night.do("seat"))["games"][1]["tables"]
    assert sorted(who for table in tables for who in table["people"]) == list(range(4 + latecomer))
    assert mix.call_count == 1 + latecomer


def test_a_follower_cannot_make_the_server_search_for_a_mix(quick, monkeypatch):
    night, mix = Night(quick), spy(monkeypatch, seating, "solve")
    assert refused(night.do("seat", by=night.phone())) == (403, "only-follows")
    assert not mix.called


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"names": [str(number) for number in range(201)]}, "too-many-names"),
        ({"names": ["José", "jose"]}, "name-twice"),
        ({"title": " "}, "bad-title"),
        ({"game": "loteria"}, "no-pad"),
        ({"size": 1}, "bad-seats"),
        ({"size": 5, "options": {"set": 9}}, "too-many-seats"),
        ({"rated": True}, "no-club"),
        ({"club": "a" * 16}, "not-found"),
    ],
)
def test_a_night_that_cannot_be_is_refused(quick, wrong, code):
    assert refused(quick.post("/api/nights", json={"title": "Tuesday", "names": NAMES, **wrong}))[1] == code


def test_the_standings_export_with_names_as_text(quick):
    night = Night(quick)
    ok(night.do("totals", pad=night.pads[1], totals=[40, 10], rounds=3))
    rows = list(csv.reader(io.StringIO(quick.get(f"{night.path}/standings.csv").text)))
    assert rows[2] == ["1", "'=Rosa", "12", "1", "10", "1", "12"]
    book = load_workbook(io.BytesIO(quick.get(f"{night.path}/standings.xlsx").content))
    assert (book["Standings"]["B2"].value, book["Standings"]["B2"].data_type) == ("=Rosa", "s")
    assert [cell.value for cell in book["Tables"][5]] == [1, 2, "Memo", 10, 3, 2, 0]


def test_scores_come_from_the_screen_and_a_correction_outlasts_the_next_round(client):
    night = Night(client).on_screen()
    assert night.table["rounds"] == 0
    assert night.play_round()["totals"] == night.table["totals"]
    ok(score(client, night.pads[0], 0, 500))
    night.deal(1)
    ok(night.do("last-round"))
    view = night.play_round()
    assert (view["over"], night.table["over"], night.table["rounds"]) == (True, True, 2)
    assert night.table["totals"] == [500 + view["scores"][1][0], view["totals"][1]]


def test_scores_that_were_seen_outlast_the_live_table(quick):
    night = Night(quick).on_screen()
    totals = night.play_round()["totals"]
    assert night.table["totals"] == totals
    for phone in night.phones:
        assert phone.delete(night.live).is_success
    assert (night.table["screen"], night.table["totals"][1]) == (None, totals[1])


def test_a_seat_on_screen_moves_to_another_phone_and_a_bot_sits_in_for_a_leaver(quick):
    night = Night(quick).on_screen()
    ok(night.sit(spare := night.phone(), 0))
    assert refused(night.phones[0].get(f"{night.live}?seat=0"))[0] == 403
    assert ok(spare.get(f"{night.live}?seat=0"))["view"]["hand"]
    with quick.app.state.store.locked(night.table["screen"]["table"]) as live:
        assert live.notices[-1]["notice"] == "moved"
    ok(night.do("leave", person=1))
    assert ok(quick.get(night.live))["seats"][1]["stand_in"]


def test_a_clubs_rated_night_plays_rated_on_screen_and_stays_rated(quick):
    club = ok(quick.post("/api/clubs", json={"title": "Lakeside"}))["club"]
    night = Night(quick, club=club, rated=True).on_screen()
    assert ok(quick.get(night.live))["rated"]
    assert refused(night.do("set", rated=False)) == (409, "started")


def test_once_a_night_is_finished_only_its_organiser_corrects_a_score(quick):
    night = Night(quick)
    phone, entries = night.phone(), f"/api/pads/{night.pads[0]}/entries"
    entry = {"entry": {"do": "score", "round": 0, "player": 0, "score": 5}}
    ok(phone.post(entries, json=entry))
    ok(night.do("set", finished=True))
    assert refused(phone.post(entries, json=entry)) == (403, "night-finished")
    ok(quick.post(entries, json=entry))
