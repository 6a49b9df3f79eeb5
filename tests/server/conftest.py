from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from sobremesa.storage.database import Database
from sobremesa.storage.schema import metadata
from tests.server.apps import new_app, new_sqlite_file
from tests.server.seats import BASE
from tests.support.postgres import Postgres, find


@pytest.fixture(scope="session")
def postgres(lacking):
    if not find():
        lacking("there is no PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def shared_postgresql(postgres):
    """One PostgreSQL database. Emptying it for each test is much quicker than making and removing another."""
    with closing(Database.at(address := postgres.new_database())) as database:
        yield address, database


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """An empty database's address. Whatever uses one is tested on both kinds."""
    if request.param == "sqlite":
        return f"sqlite:///{new_sqlite_file(tmp_path)}"
    address, database = request.getfixturevalue("shared_postgresql")
    with database.writing() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    return address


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


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    """One server, for what does not depend on the kind of database."""
    with TestClient(new_app(Database.in_folder(tmp_path_factory.mktemp("data"))), base_url=BASE) as client:
        yield client
