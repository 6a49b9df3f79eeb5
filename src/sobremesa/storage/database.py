"""Opening the database, bringing it up to date, and its transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from sobremesa.core.errors import BadInput, Refusal
from sobremesa.words import Phrase, _

FILE = "sobremesa.sqlite3"


class Unavailable(Refusal):
    """The database failed. Whether a write took effect is not known."""


class Raced(Exception):
    """Another process wrote the same row first."""


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            self.url = make_url(url)
            self.engine = create_engine(self.url, hide_parameters=True, pool_size=8, max_overflow=56)
        except (ArgumentError, ImportError, TypeError, ValueError) as error:
            raise BadInput(
                "bad-database", Phrase("--database cannot be used: {why}", {"why": error})
            ) from None
        # SQLite has one writer. Queueing here is quicker than its own waiting, which sleeps and tries again.
        self._writer = threading.Lock()
        event.listen(self.engine, "connect", _prepare_sqlite)
        self._migrate()

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            (folder / FILE).open("ab").close()
        except OSError as error:
            why = Phrase("Games cannot be saved in {folder}: {why}. Choose another folder with --data.")
            raise BadInput("unwritable", why.filled(folder=folder, why=error.strerror)) from None
        return cls(URL.create("sqlite", database=str(folder / FILE)))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _failures(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with _failures(), self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "sobremesa.storage:migrations")
        try:
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except Unavailable as error:
            why = Phrase("The database {name} cannot be opened: {why}.", {"why": error.__cause__})
        except CommandError:
            why = Phrase("The database {name} was written by a newer Sobremesa. Upgrade to open it.")
        else:
            return
        self.close()
        raise BadInput("bad-database", why.filled(name=self.url.database))


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    for pragma in ("busy_timeout = 10000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Raced from None
    except SQLAlchemyError as error:
        why = _("The game could not be saved or read just now. Nothing is lost: please try again.")
        raise Unavailable("storage-failed", why) from (error.orig if isinstance(error, DBAPIError) else error)
