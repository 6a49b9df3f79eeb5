import pytest
from fastapi.testclient import TestClient

from sobremesa.storage.database import Database
from tests.server.apps import new_app, new_sqlite_file
from tests.server.seats import BASE
from tests.support.postgres import Postgres, find


@pytest.fixture(scope="session")
def postgres(lacking):
    if not find():
        lacking("there is no PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """A new database's address. Whatever uses one is tested on both kinds."""
    if request.param == "sqlite":
        return f"sqlite:///{new_sqlite_file(tmp_path)}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(address):
    database = Database.at(address)
    yield database
    database.close()


@pytest.fixture
def client(database):
    """A client of a running app. Its search process, which takes seconds to start, is never ready."""
    app = new_app(database)
    app.state.store.search.start = lambda: None
    with TestClient(app, base_url=BASE) as client:
        yield client
