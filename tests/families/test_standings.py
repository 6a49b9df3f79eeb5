"""Standings, records, striking a game, the spreadsheet, and what years of games cost."""

import csv
import io
import random
from datetime import datetime
from unittest.mock import Mock

import openpyxl
import pytest

from sobremesa.api import GAMES
from sobremesa.club.families import view
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins import pads, totals
from sobremesa.club.families.wins import view as wins_view
from sobremesa.club.families.wins.records import feats_of
from sobremesa.club.families.wins.result import Place, Result
from sobremesa.core.game import Objective
from sobremesa.tables.keys import hashed
from sobremesa.words import Voice
from tests.families.families import Garcias, on_sqlite
from tests.families.wins import add_pad, counts, enter, new_pad, records, standings
from tests.server.seats import ok, refused


def set_clock(monkeypatch, moment):
    for module in (pads, wins_view):
        monkeypatch.setattr(module, "time", Mock(time=datetime.fromisoformat(moment).timestamp))


@on_sqlite
def test_new_years_eve_in_mexico_is_of_the_old_year_and_a_later_correction_stays_there(client, monkeypatch):
    family = Garcias(client)

    def tally():
        found = ok(family.get("/tally?game=mexican-train"))
        return found["year"], [(line["name"], line["won"]) for line in found["lines"]]

    set_clock(monkeypatch, "2031-01-01T01:30-08:00")  # the party in Tijuana
    pad = new_pad(family, [0, 9])
    assert tally() == (2030, [("Ana", 1), ("Beto", 0)])
    set_clock(monkeypatch, "2031-01-01T10:00-06:00")
    enter(family, pad, "score", player=0, round=0, score=20)
    assert (standings(family)["this_year"], tally()) == ([], (None, [("Beto", 1), ("Ana", 0)]))
    new_pad(family, [0, 9], players=["Chelo", "Beto"])
    assert tally() == (2031, [("Chelo", 1), ("Beto", 0)])
    assert [(line["name"], line["place"]) for line in standings(family)["all_time"]] == [
        ("Chelo", 1),
        ("Beto", 1),
        ("Ana", 3),
    ]


@on_sqlite
def test_a_familys_year_turns_at_its_own_midnight_and_a_change_of_zone_moves_no_game(client, monkeypatch):
    family = Garcias(client, zone="Asia/Tokyo")
    for moment in ("2030-12-31T23:59+09:00", "2031-01-01T00:01+09:00"):
        set_clock(monkeypatch, moment)
        pad = new_pad(family, [0, 9])
    assert (family.look()["wins"]["year"], standings(family)["this_year"][0]["won"]) == (2031, 1)
    ok(
        family.post(
            "/changes",
            change={"do": "weekly", "weekly": {"day": 6, "time": "16:00", "zone": "Europe/Madrid"}},
        )
    )
    enter(family, pad, "score", player=0, round=0, score=1)
    assert (family.look()["wins"]["year"], standings(family)["this_year"][0]["won"]) == (2030, 1)
    assert Garcias(client, zone="Etc/Unknown").look()["wins"]["year"] == 2030


def test_a_record_is_of_like_games_and_goes_back_to_the_next_best_when_its_game_is_struck(client):
    family = Garcias(client)
    new_pad(family, [10, 50], [10, 0])
    new_pad(family, [0, 30])
    new_pad(family, [90, 0], [5, 7])
    two, one, any_length = (f"{length}Standard · Double-12" for length in ("2 rounds · ", "1 round · ", ""))
    shown = [
        ("lowest-game", two, 7, ["Beto"]),
        ("lowest-game", one, 0, ["Ana"]),
        ("worst-round", any_length, 90, ["Ana"]),
    ]
    assert records(family) == shown

    mistake = family.look()["wins"]["latest"][0]
    assert refused(family.post("/strikes", by=1, game=mistake["id"])) == (403, "not-organiser")
    assert refused(family.post("/strikes", game="\0")) == (404, "no-such-result")
    for _twice in range(2):
        ok(family.post("/strikes", game=mistake["id"]))
    enter(family, f"/api/pads/{mistake['link'][5:]}", "score", player=0, round=1, score=6)
    assert [value for *_, value, _names in records(family)] == [20, 0, 50]
    assert counts(family)["Beto"] == (2, 0)
    assert [each["struck"] for each in ok(family.get("/games"))["games"]] == [True, False, False]
    ok(family.post("/strikes", game=mistake["id"], struck=False))
    assert (records(family), counts(family)["Beto"]) == (shown, (3, 1))


@on_sqlite
def test_records_under_different_scoring_say_what_sets_them_apart(client):
    family = Garcias(client)
    for blank in (0, 50):
        new_pad(family, [blank, 60], options={"rounds": 1, "double_blank": blank})
    [(_, first, *_rest), (_, second, *_rest)] = records(family)[:2]
    assert first != second


@on_sqlite
def test_an_option_that_a_game_gains_splits_no_record(client):
    family, documents = Garcias(client), client.app.state.documents
    new_pad(family, [0, 60])
    [game] = family.look()["wins"]["latest"]
    with documents.writing() as transaction:
        stored = totals.find_result(transaction, family.id, game["id"])
        older = stored.model_copy(deep=True, update={"id": "older"})
        del older.options["double_blank"]
        totals.store_result(transaction, family.id, older, None)
    assert [(kind, of) for kind, of, *_rest in records(family)] == [
        ("lowest-game", "1 round · Standard · Double-12"),
        ("worst-round", "Standard · Double-12"),
    ]


def test_records_go_by_the_objective_and_the_sides_and_allow_scores_below_zero(monkeypatch):
    monkeypatch.setattr(
        GAMES["dominoes"], "objective", lambda options: Objective(lowest_wins=True, target=50)
    )
    rounds = [[-10, 0], [20, 35]] * 2
    places = [
        Place(
            seat=seat,
            side=seat % 2,
            member=seat,
            place=1 + seat % 2,
            total=sum(own),
            won=seat % 2 == 0,
            scores=own,
        )
        for seat, own in enumerate(rounds)
    ]
    result = Result(
        id="", source="", at=0, year=0, game="dominoes", rulebook="block", options={}, rounds=2, places=places
    )
    assert [(feat.kind, feat.target, feat.value, feat.members) for feat in feats_of(result)] == [
        ("worst-round", 0, 35, [1, 3]),
        ("lowest-game", 50, -10, [0, 2]),
    ]


@on_sqlite
def test_the_spreadsheet_has_every_game_by_the_readers_clock_and_names_stay_text(client, monkeypatch):
    family = Garcias(client, ["Ana", "=1+1"])
    set_clock(monkeypatch, "2030-03-03T20:00-06:00")
    new_pad(family, [9, 0], players=["Ana", "=1+1"])
    book = openpyxl.load_workbook(io.BytesIO(family.get("/results.xlsx?zone=America/Mexico_City").content))
    assert book.sheetnames == ["Standings", "Head to head", "Records", "Games"]
    when, *game = list(book["Games"].values)[1]
    assert (str(when), game) == ("2030-03-03 20:00:00", [2030, "Mexican Train", "Standard", 1, "=1+1", 9, 0])
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    rows = list(csv.reader(io.StringIO(family.get("/results.csv?zone=../nowhere").text)))
    assert (rows[-2][0], rows[-1][0]) == ("Date (UTC)", "2030-03-04 02:00:00")
    assert not [cell for row in rows for cell in row if cell.startswith("=")]


@on_sqlite
def test_a_full_family_says_so_and_its_games_can_still_be_finished_and_corrected(client, monkeypatch):
    monkeypatch.setattr(totals, "MOST_GAMES", 1)
    family = Garcias(client)
    late, last = new_pad(family), new_pad(family, [0, 9])
    assert refused(family.post("/api/pads", family=family.id, players=["Ana"])) == (429, "too-many-games")
    for pad in (late, last):
        for player in (0, 1):
            enter(family, pad, "score", player=player, round=0, score=1 - player)
    assert (family.look()["wins"]["full"], counts(family)["Beto"]) == (True, (1, 1))


@on_sqlite
def test_opening_a_family_and_finishing_a_game_take_the_database_no_more_steps_after_many_games(client):
    family, documents, chance = Garcias(client), client.app.state.documents, random.Random(0)

    def play(transaction):
        add_pad(transaction, family.id, ["Ana", "Beto"], chance)

    def look(transaction):
        own, keys = Family.load(transaction, family.id), [hashed(family.tokens[0])]
        assert view.view(own, transaction.find(family.id), transaction, keys, Voice("en"))["wins"]["latest"]

    def steps(work):
        with documents.writing() as transaction:
            sqlite, step = transaction.connection.connection.driver_connection, Mock(return_value=0)
            sqlite.set_progress_handler(step, 10)
            work(transaction)
            sqlite.set_progress_handler(None, 0)
        return step.call_count

    def steps_after(games):
        with documents.writing() as transaction:
            for _game in range(games):
                play(transaction)
        return steps(look), steps(play)

    assert steps_after(5) == pytest.approx(steps_after(60), rel=0.1)
