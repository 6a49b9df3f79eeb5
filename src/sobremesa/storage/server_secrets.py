"""Secrets of the server's own, which all its processes share and its backups keep."""

from collections.abc import Callable

from sqlalchemy import select

from sobremesa.storage.database import Database
from sobremesa.storage.schema import server_secrets


def secret(database: Database, name: str, make: Callable[[], str]) -> str:
    """Return the secret of this name. The first process to need it makes it."""
    query = select(server_secrets.c.value).where(server_secrets.c.name == name)
    with database.reading() as connection:
        if found := connection.scalar(query):
            return str(found)
    new = database.insert(server_secrets).values(name=name, value=make()).on_conflict_do_nothing()
    with database.writing() as connection:
        connection.execute(new)
        return str(connection.scalar(query))
