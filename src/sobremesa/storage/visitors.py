"""The settings of each browser."""

from sqlalchemy import Connection, delete, insert, select

from sobremesa.core.shapes import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import visitors


class Visitors:
    def __init__(self, database: Database) -> None:
        self.database = database

    def settings(self, key: str) -> Json:
        with self.database.reading() as connection:
            return _settings(connection, key)

    def change_settings(self, key: str, changes: Json) -> Json:
        with self.database.writing() as connection:
            settings = {**_settings(connection, key), **changes}
            connection.execute(delete(visitors).where(visitors.c.key == key))
            connection.execute(insert(visitors), {"key": key, "settings": settings})
        return settings


def _settings(connection: Connection, key: str) -> Json:
    return connection.scalar(select(visitors.c.settings).where(visitors.c.key == key)) or {}
