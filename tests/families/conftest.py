from tests.server.conftest import address, client, database, postgres, quick, shared_postgresql  # noqa: F401
