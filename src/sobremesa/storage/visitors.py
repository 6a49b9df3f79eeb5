"""The settings of each browser."""

from sqlalchemy import Connection, select, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import visitors


class Visitors:
    def __init__(self, database: Database) -> None:
        self.database = database

    def settings(self, key: str) -> Json:
        with self.database.reading() as connection:
            return connection.scalar(select(visitors.c.settings).where(visitors.c.key == key)) or {}

    def change_settings(self, key: str, changes: Json) -> Json:
        with self.database.writing() as connection:
            return change_settings(self.database, connection, key, changes)


def change_settings(database: Database, connection: Connection, key: str, changes: Json) -> Json:
    mine = visitors.c.key == key
    connection.execute(database.insert(visitors).values(key=key, settings={}).on_conflict_do_nothing())
    settings = {
        **connection.scalars(select(visitors.c.settings).where(mine).with_for_update()).one(),
        **changes,
    }
    connection.execute(update(visitors).where(mine).values(settings=settings))
    return settings
