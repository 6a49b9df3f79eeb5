"""What people took away from a release still reads: a score sheet, a record and a set of printed boards."""

import json

import pytest

from sobremesa import Match
from tests.released.client import lost
from tests.support.server import sobremesa


@pytest.mark.parametrize("name", ["pad.csv", "pad.xlsx"])
def test_an_exported_score_sheet_gives_the_same_pad(client, release, kept, name):
    read = client.send(None, "POST /api/sheets/scores", content=(release / name).read_bytes())
    assert list(lost(kept("pad"), read.json())) == []


def test_a_record_replays_to_the_same_match(kept):
    match = Match.from_record(kept("record"))
    assert match.over
    assert list(lost(kept("record"), match.record())) == []


def test_a_records_seals_still_hold(release, kept):
    checked = sobremesa("verify", release / "record.json", "--json")
    assert (checked.returncode, json.loads(checked.stdout)["ok"]) == (0, True)
    assert all(each["seal"]["hash"] in checked.stdout for each in kept("record")["rounds"])


def test_a_printed_sets_code_gives_the_same_boards(client, kept):
    printed = kept("printed-set")
    assert list(lost(printed, client.ok(None, f"GET /api/loteria/sets/{printed['code']}"))) == []
