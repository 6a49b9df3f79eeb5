"""The settings of each browser."""

from sqlalchemy import select, update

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
        mine = visitors.c.key == key
        with self.database.writing() as connection:
            connection.execute(
                self.database.insert(visitors).values(key=key, settings={}).on_conflict_do_nothing()
            )
            settings = {
                **connection.scalars(select(visitors.c.settings).where(mine).with_for_update()).one(),
                **changes,
            }
            connection.execute(update(visitors).where(mine).values(settings=settings))
        return settings
