"""A release's database opens whole, and everything in it can be carried on."""

import time

import pytest

import sobremesa
from tests.released.client import lost

pytestmark = pytest.mark.slow


def test_everything_that_the_release_answered_is_still_answered(opened, kept):
    _client, answers = opened
    assert [
        f"{old['request']} as {old['who']}: {loss}"
        for old, new in zip(kept("answers"), answers, strict=True)
        for loss in lost(old["answer"], new)
    ] == []


@pytest.mark.parametrize("table", ["train", "twists", "dominoes", "conquian", "rated_in_play"])
def test_a_table_in_mid_round_plays_to_the_end_of_the_round(client, table):
    before = client.view(table)
    assert before["waiting"]
    client.play(table)
    after = client.view(table)
    assert (after["waiting"], after["scores"][:-1]) == ([], before["scores"])
    record = client.ok(None, f"GET /api/tables/{{{table}}}/record")
    assert sobremesa.Match.from_record(record).scores == after["scores"]


def test_a_bot_that_was_due_when_the_release_stopped_makes_its_move(client):
    if client.at("bot_due", 0, "GET")["played_at"] > time.time():
        pytest.skip("this computer's clock is set before the release")
    assert client.turn("bot_due") == [0]
    assert client.at("bot_due", 0, "GET")["practice"]


def test_a_claim_on_paper_ends_its_round_and_the_next_has_the_hosts_choice_of_boards(client):
    view = client.at("loteria", 0, "POST /moves", move="next")["view"]
    assert (view["waiting"], view["claims"][0]["seat"]) == ([], None)
    client.deal("loteria", 1)
    assert len(client.at("loteria", 2, "GET")["view"]["boards"]) == 2


def test_a_lobby_honours_its_private_link_and_its_code_and_starts(client):
    moved = client.ok("rosa", "POST /api/tables/{lobby}/seats", link=client.ids["seat_link"])
    assert moved["seat"] == 2
    started = client.at("lobby", 0, "POST /ready", round=0)
    assert (started["view"]["rulebook"], len(started["view"]["hand_sizes"])) == ("club", 3)
    assert client.ok(None, "POST /api/codes", code=started["code"]) == {"table": client.ids["lobby"]}


def test_talk_goes_on_from_its_last_message(client):
    before = client.at("train", 0, "GET /talk")["talk"]
    client.at("train", 1, "POST /talk", text="Yo lo traigo")
    *earlier, last = client.at("train", 0, "GET /talk")["talk"]
    assert (earlier, last["text"], last["number"]) == (before, "Yo lo traigo", before[-1]["number"] + 1)


def test_the_next_rated_match_builds_on_the_stored_rating(client):
    first = client.at("rated", 1, "GET /rating")
    setup = {"seats": ["person", "easy"], "options": {"set": 9, "hand": 1, "rounds": 1}, "rated": True}
    client.ids["again"] = client.ok("luis", "POST /api/tables", game="mexican-train", **setup)["table"]
    client.seats["again"] = [[0, "luis"]]
    client.play("again")
    second = client.at("again", 0, "GET /rating")
    assert (second["matches"], second["number"] - second["change"]) == (2, first["number"])


def test_a_pad_takes_a_score_and_undoes_it_and_the_releases_last_entry(client):
    def enter(**entry):
        return client.ok("rosa", "POST /api/pads/{pad}/entries", entry=entry)["totals"]

    client.ok("rosa", "POST /api/papers/{pad}/holders", key=client.ids["pad_link"])
    assert enter(do="score", round=2, player=3, score=5) == [17, 31, 56, 45]
    assert enter(do="undo") == [17, 31, 56, 40]
    assert enter(do="undo") == [7, 31, 56, 40]


def test_a_night_finishes_its_table_on_screen_and_seats_another_game(client):
    client.play("screen")
    night = client.ok("night token", "POST /api/nights/{night}/changes", change={"do": "seat"})
    assert night["games"][1]["tables"][0]["totals"] == client.view("screen")["totals"]
    assert [len(game["tables"]) for game in night["games"]] == [2, 2, 2]
    [season] = client.ok("ana", "GET /api/clubs/{club}")["seasons"]
    assert [line["games"] for line in season["table"]] == [2, 2, 2, 2]


def test_a_browser_changes_one_setting_and_keeps_the_rest(client):
    before = client.ok("ana", "GET /api/me/player")["settings"]
    assert before["theme"] == "dark"
    assert client.ok("ana", "PATCH /api/me/settings", pace="quick") == {**before, "pace": "quick"}
