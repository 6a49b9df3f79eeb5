"""A night's scores on screen reach its pad with nobody watching, so these read only what is stored."""

import re
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete

from sobremesa.club.nights import scorekeeper, screens
from sobremesa.club.pad import Pad
from sobremesa.storage.database import Database, Unavailable
from sobremesa.storage.schema import holders
from sobremesa.tables.runtime.store import TableStore
from tests.server.apps import new_app, new_sqlite_file
from tests.server.nights import Night, score
from tests.server.seats import BASE, ok

only_sqlite = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def stored_pad(night):
    return night.client.app.state.documents.load(Pad, night.pads[0])


def test_a_game_that_nobody_watched_outlasts_its_table(client):
    night = Night(client).on_screen()
    night.play_round()
    night.deal(1)
    ok(night.phones[0].post(f"{night.live}/settings?seat=0", json={"last_round": True}))
    view = night.play_round()
    assert (stored_pad(night).scores, stored_pad(night).over) == (view["scores"], True)
    for phone in night.phones:
        assert phone.delete(night.live).is_success
    assert (night.table["totals"], night.table["rounds"], night.table["over"]) == (view["totals"], 2, True)


def test_a_round_is_stored_on_both_its_table_and_its_pad_or_on_neither(client, monkeypatch):
    night = Night(client).on_screen()
    with monkeypatch.context() as patched:
        patched.setattr(scorekeeper, "copy_scores", Mock(side_effect=Unavailable("the disk is full")))
        with pytest.raises(AssertionError, match="storage-failed"):
            night.play_round()
    assert ok(client.get(night.live))["view"]["scores"] == stored_pad(night).scores == []
    assert night.play_round()["scores"] == stored_pad(night).scores != []


@only_sqlite
def test_only_the_move_that_ends_a_round_looks_for_a_pad_and_no_follower_reads_a_table(client, monkeypatch):
    night = Night(client, rulebook="draw").on_screen()
    monkeypatch.setattr(scorekeeper, "_pad_of", looked := Mock(wraps=scorekeeper._pad_of))
    monkeypatch.setattr(screens, "catch_up", caught_up := Mock())
    assert len(night.play_round()["moves"]) > 1
    assert ok(client.get(f"{night.path}?after=0"))["games"][0]["tables"][0]["rounds"] == 1
    assert (looked.call_count, caught_up.call_count) == (1, 0)


@only_sqlite
def test_a_table_that_was_never_told_to_stop_learns_it_at_the_end_of_its_round(client):
    night = Night(client).on_screen()
    for player in (0, 1):
        ok(score(client, night.pads[0], player, 0))
    night.play_round()
    night.deal(1)
    with client.app.state.documents.writing() as transaction:
        pad = Pad.of(document := transaction.find(night.pads[0]))
        pad.stop_after = 2
        pad.save(transaction, document)
    assert night.play_round()["over"]
    assert stored_pad(night).scores[0] == [0, 0]


@only_sqlite
def test_a_leaver_written_on_the_pad_gets_a_bot_on_screen(client):
    night = Night(client).on_screen()
    ok(
        night.phones[0].post(
            f"/api/pads/{night.pads[0]}/entries", json={"entry": {"do": "leave", "player": 1}}
        )
    )
    assert ok(client.get(night.live))["seats"][1]["stand_in"]


def test_a_start_copies_what_the_first_release_left_and_its_tables_report_from_then_on(tmp_path):
    address = f"sqlite:///{new_sqlite_file(tmp_path)}"
    with TestClient(new_app(database := Database.at(address)), base_url=BASE) as client:
        night = Night(client).on_screen()
        client.app.state.store = TableStore(database)
        with database.writing() as connection:
            connection.execute(delete(holders).where(holders.c.key.startswith("table:")))
        first = night.play_round()["scores"]
        assert stored_pad(night).scores == []

    client.app.state = new_app(Database.at(address)).state
    with client:
        assert stored_pad(night).scores == first
        night.deal(1)
        assert night.play_round()["scores"] == stored_pad(night).scores != first


def test_a_tables_page_names_its_night_to_those_whom_the_night_seated_and_to_nobody_else(client):
    night, stranger = Night(client).on_screen(), TestClient(client.app, base_url=BASE)
    page = night.live.replace("/api/tables", "/t")
    assert night.id in night.phones[0].get(page).text
    assert night.phones[1].delete(night.live).is_success
    assert night.id not in stranger.get(page).text
    ok(stranger.post(f"{night.live}/seats", json={"name": "Pepe", "seat": 1}))
    assert night.id not in (html := stranger.get(page).text)
    assert re.search(r'"mine": ?\[1\]', html)
