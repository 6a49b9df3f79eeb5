"""A record file that is sent to be stepped through."""

import gzip
import json

import pytest

from sobremesa import Match
from sobremesa.core import files
from sobremesa.web.routes import replays
from tests.server.seats import ok, refused
from tests.support.matches import short_record

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


@pytest.fixture
def parsed(monkeypatch):
    """The numbers of the lines that have been parsed."""
    lines, parse = [], files._parsed
    monkeypatch.setattr(files, "_parsed", lambda piece, line: lines.append(line) or parse(piece, line))
    return lines


def test_a_bad_first_line_is_refused_before_any_other_is_parsed(client, parsed):
    answer = client.post("/api/replays", content=gzip.compress(b"{}\n" * 10_000))
    assert (refused(answer), answer.json()["detail"][:7], parsed) == ((422, "missing-field"), "line 1:", [1])


@pytest.mark.parametrize(("match", "line", "name"), [(0, 1, "Ana"), (1, 3, "Luis"), (10**30, 4, "Rosa")])
def test_only_the_match_that_is_asked_for_is_parsed(client, parsed, match, line, name):
    record = short_record()
    ana, luis, rosa = (json.dumps({**record, "players": [each, "Sur"]}) for each in ("Ana", "Luis", "Rosa"))
    found = ok(client.post(f"/api/replays?match={match}", content=f"{ana}\n\n{luis}\n{rosa}\n"))
    assert (found["players"][0], found["matches"], parsed) == (name, 3, [line])


def test_only_a_server_limits_the_rounds_of_a_record(client, monkeypatch):
    record = short_record()
    monkeypatch.setattr(replays, "MOST_ROUNDS", len(record["rounds"]))
    ok(client.post("/api/replays", json=record))
    monkeypatch.setattr(replays, "MOST_ROUNDS", len(record["rounds"]) - 1)
    assert refused(client.post("/api/replays", json=record)) == (422, "too-large")
    assert Match.from_record(record).over
