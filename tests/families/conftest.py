from tests.families.notified import by_hand, notified  # noqa: F401
from tests.server.conftest import address, client, database, postgres, quick, shared_postgresql  # noqa: F401
