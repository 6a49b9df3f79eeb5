import pytest
from fastapi.testclient import TestClient

from sobremesa.storage.database import Database
from sobremesa.web.app import create_app
from tests.server.seats import BASE


@pytest.fixture
def database(tmp_path):
    database = Database.in_folder(tmp_path)
    yield database
    database.close()


@pytest.fixture
def client(database):
    with TestClient(create_app(database), base_url=BASE) as client:
        yield client
