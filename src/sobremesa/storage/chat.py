"""Each table's chat. It is stored apart from the log, so it does not change the table's version."""

import json

from sqlalchemy import delete, insert, update

from sobremesa.core.validation import Json
from sobremesa.storage import notifications
from sobremesa.storage.database import Database
from sobremesa.storage.schema import talk

MESSAGES_KEPT = 200

_READ = "SELECT CAST(body AS TEXT) FROM talk WHERE table_id = :table ORDER BY number"


class Chats:
    def __init__(self, database: Database) -> None:
        self.database = database

    def read(self, table: str) -> list[Json]:
        return [json.loads(body) for (body,) in self.database.query_raw(_READ, {"table": table})]

    def rewrite(self, table: str, message: Json) -> None:
        its = talk.c.table_id == table, talk.c.number == message["number"]
        with self.database.writing() as connection:
            connection.execute(update(talk).where(*its).values(body=message))
            notifications.send(self.database, connection, table, chat_and_presence=True)

    def append(self, table: str, message: Json) -> None:
        """Store a message, or raise `WriteConflict` if its number is taken."""
        number = message["number"]
        with self.database.writing() as connection:
            connection.execute(insert(talk), {"table_id": table, "number": number, "body": message})
            connection.execute(
                delete(talk).where(talk.c.table_id == table, talk.c.number <= number - MESSAGES_KEPT)
            )
            notifications.send(self.database, connection, table, chat_and_presence=True)
