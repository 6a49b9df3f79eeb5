"""Apps and databases for tests. Building either takes longer than most tests do, so each is a copy."""

import copy
import tempfile
from functools import cache
from pathlib import Path

from sobremesa.storage.database import FILE, Database
from sobremesa.web.app import create_app
from sobremesa.web.state import AppState


@cache
def _originals():
    """An app, and the bytes of a SQLite file that has just been migrated."""
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(database := Database.in_folder(Path(folder)))
        database.close()
        return app, Path(folder, FILE).read_bytes()


def new_app(database, address=None, rate_limits=True, computer=None):
    """What `create_app` gives. It shares its routes with other tests' apps, and none of its state."""
    app = copy.copy(_originals()[0])
    app.state = AppState(database, address, rate_limits, computer)
    return app


def new_sqlite_file(folder):
    (folder / FILE).write_bytes(_originals()[1])
    return folder / FILE
