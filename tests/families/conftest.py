from tests.server.conftest import address, client, database, postgres, shared_postgresql  # noqa: F401
