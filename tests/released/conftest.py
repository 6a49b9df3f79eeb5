import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.released.client import Client
from tests.support.server import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
assert RELEASES


@pytest.fixture(scope="session", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """A release's folder."""
    return request.param


@pytest.fixture(scope="session")
def kept(release):
    """A function that reads one of the release's JSON files."""
    return lambda name: json.loads((release / f"{name}.json").read_text("utf-8"))


@pytest.fixture(scope="package")
def opened(release, kept, tmp_path_factory):
    """A client of today's server on a copy of the release's database, and its answers before any change.

    Nothing in those answers depends on the date: a rated table's deadline waits an hour after a start, and
    the one table where a bot is due is not among them.
    """
    folder = tmp_path_factory.mktemp(release.name)
    with closing(sqlite3.connect(folder / "sobremesa.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))
    with Server(folder, "--leaderboard") as server, Client(server.url, kept("keys")) as client:
        yield client, [client.answer(each["who"], each["request"], each["body"]) for each in kept("answers")]


@pytest.fixture
def client(opened):
    """The tests share one server, so each changes only its own table, pad or night."""
    return opened[0]
