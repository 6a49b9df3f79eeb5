import pytest
from fastapi.testclient import TestClient

from sobremesa.storage.database import Database
from sobremesa.web.app import create_app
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
    """Whatever uses a database is tested on both."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'sobremesa.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(address):
    database = Database.at(address)
    yield database
    database.close()


@pytest.fixture
def client(database):
    with TestClient(create_app(database), base_url=BASE) as client:
        yield client
