"""What a fork server imports, so that each `sobremesa serve` forked from it starts with its routes ready.

Each still takes the lock, opens the database, recovers and catches up by itself.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient

import sobremesa.cli  # noqa: F401
from sobremesa.storage.database import Database
from sobremesa.web import serving
from tests.server.apps import new_app
from tests.server.seats import BASE

with (
    tempfile.TemporaryDirectory() as folder,
    closing(Database.in_folder(Path(folder))) as database,
    TestClient(new_app(database), base_url=BASE) as client,
):
    client.get("/api/nothing/here")  # FastAPI prepares each route when a request first passes it

serving.create_app = new_app
