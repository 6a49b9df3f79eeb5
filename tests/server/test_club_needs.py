import csv
import time
from datetime import UTC, datetime

import pytest
from fastapi.testclient import TestClient

from tests.server import nights
from tests.server.clubs import Club
from tests.server.seats import BASE, ok, refused

NAMES = ["Ana", "Luis", "=Rosa", "Memo"]


@pytest.fixture
def club(quick):
    ok((club := Club(quick)).do("add", names=[*NAMES, "Chuy", "Anna"]))
    return club


def rows_of(club, path):
    return list(csv.reader(club.client.get(path).content.decode("utf-8-sig").splitlines()))


def test_a_rosters_needs_come_to_each_night_through_renames_and_merges_and_stay_private(club):
    ok(club.do("needs", name="Anna", table=2, beside=["Chuy"], apart=["Luis"]))
    ok(club.do("merge", name="Anna", into="Ana"))
    ok(club.do("rename", name="Luis", into="Lucho"))
    night = club.night("Ana", "Lucho", "=Rosa", "Memo")
    assert night.look()["needs"][0] == {"table": 2, "beside": [], "apart": [1], "absent": ["Chuy"]}
    assert night.look()["games"][0]["tables"][1]["people"] == [0, 3]
    ok(night.do("rename", person=0, name="Anita"))
    ok(night.do("needs", person=0, table=1))
    own = ok(night.do("add", name="Chuy"))["needs"][0]
    assert own == {"table": 1, "beside": [4], "apart": [], "absent": []}
    ok(club.do("needs", name="Memo", table=1))
    assert night.look()["unmet"][-1] == {"person": 3, "need": "table", "other": None}

    follower = TestClient(club.client.app, base_url=BASE)
    for path in night.path, club.path, f"/night/{night.id}/print/seating":
        assert not any(
            f'"{word}"' in follower.get(path).text for word in ("needs", "unmet", "apart", "usual")
        )
    parted = ok(club.do("part", name="Anna"))["needs"]
    assert parted[0] == {"name": "Anna", "table": 2, "beside": ["Chuy"], "apart": ["Lucho"]}


def test_pairs_come_from_the_roster_or_with_the_names(club):
    ok(club.do("pair", name="Ana", other="Luis"))
    rules = {"size": 4, "game": "dominoes", "options": {"teams": True}}
    for pairs, partners in ([[2, 3]], [1, 0, 3, 2]), ([[1, 2]], [None, 2, 1, None]):
        people = club.night(*NAMES, pairs=pairs, **rules).look()["people"]
        assert [person["partner"] for person in people] == partners
    twice = {"title": "T", "names": NAMES, "pairs": [[0, 1], [1, 2]], **rules}
    assert refused(club.client.post("/api/nights", json=twice))[1] == "two-partners"


def test_needs_that_make_no_sense_are_refused(club):
    night = club.night(*NAMES)
    assert refused(night.do("needs", person=0, beside=[0]))[1] == "same-person"
    assert refused(night.do("needs", person=0, apart=[-1]))[1] == "no-such-person"
    assert refused(night.do("pair", person=0, other=1))[1] == "no-partners"
    assert refused(club.do("needs", name="Ana", apart=["Nobody"]))[1] == "no-such-member"


def test_an_evening_in_mexico_on_the_31st_counts_for_that_month(club, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(time, "time", lambda: datetime(2026, 2, 1, 2, tzinfo=UTC).timestamp())
        club.night("Anna", "=Rosa", zone="America/Mexico_City")
        night = club.night("Ana", "Luis", zone="Etc/Unknown")
    ok(night.do("add", name="Never came"))
    ok(night.do("leave", person=2))
    ok(club.do("merge", name="Anna", into="Ana"))
    months = ok(club.client.get(f"{club.path}/attendance?zone=UTC"))
    assert [night["day"] for month in months for night in month["nights"]] == ["2026-02-01", "2026-01-31"]
    rows = rows_of(club, f"{club.path}/attendance.csv?zone=America/Mexico_City&month=2026-01")
    assert [(row[0], row[-1]) for row in rows[1:]] == [
        ("'=Rosa", "1"),
        ("Ana", "2"),
        ("Luis", "1"),
        ("Total", "4"),
    ]


@pytest.mark.parametrize(
    ("game", "options", "totals", "lead"),
    [
        ("mexican-train", {"out_bonus": 25}, [-5, -25], 20),
        ("dominoes", {"award": "own", "target": 100}, [104, 30], 74),
    ],
)
def test_the_lowest_total_leads_the_season_and_the_exports(club, game, options, totals, lead):
    night = club.night("Ana", "Luis", game=game, options=options)
    ok(night.do("totals", pad=night.pads[0], totals=totals, rounds=1))
    ok(night.do("set", finished=True))
    rows = rows_of(club, f"{night.path}/standings.csv")
    assert [row[:5] for row in rows[2:4]] == [
        ["1", "Luis", "12", "1", f"{lead}"],
        ["2", "Ana", "0", "0", f"{-lead}"],
    ]
    assert [(row[2], int(row[3])) for row in rows[-2:]] == [("Ana", totals[0]), ("Luis", totals[1])]
    season = rows_of(club, f"{club.path}/seasons.csv")[3:5]
    assert [row[:4] for row in season] == [["1", "Luis", "12.0", "1"], ["2", "Ana", "0.0", "0"]]
    assert [line["name"] for line in club.look()["leaderboards"][0]["lines"]] == ["Luis", "Ana"]


def test_a_saved_face_comes_to_a_table_on_screen(quick):
    night = nights.Night(quick)
    ok(night.do("screen", pad=night.pads[0]))
    ok((phone := night.phone()).patch("/api/me/settings", json={"portrait": "owl"}))
    ok(night.sit(phone, 1))
    live = ok(night.sit(night.phone(), 0))["table"]
    assert [seat["portrait"] for seat in ok(quick.get(f"/api/tables/{live}"))["seats"]] == [None, "owl"]


@pytest.mark.slow
def test_six_partners_on_screen_score_as_three_sides(quick):
    rules = {"teams": True, "out_bonus": 25, "hand": 1, "rounds": 1, "engine": "set-aside"}
    night = nights.Night(quick, names=[*"ABCDEF"], size=6, game="mexican-train", rulebook=None, options=rules)
    ok(night.do("screen", pad=night.pads[0]))
    night.phones = [night.phone()] * 6
    night.live = f"/api/tables/{ok(night.sit(night.phones[0], *range(6)))['table']}"
    totals = night.play_round()["totals"]
    assert night.table["sides"] == [[0, 5], [1, 4], [2, 3]]
    assert night.table["totals"] == totals[:3] == totals[3:]
    assert night.table["places"][totals.index(min(totals))] == 1
    assert quick.get(f"/night/{night.id}/print/cards").is_success
