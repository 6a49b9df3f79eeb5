from itertools import count

import pytest

from sobremesa.club.daily import days, tries
from sobremesa.core.seals import seeded_secret
from tests.daily.players import Calendar
from tests.server.conftest import address, client, database, postgres, shared_postgresql  # noqa: F401


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """The server's date, which a test can move on. Each secret that it draws is seeded, and different."""
    calendar, draws = Calendar(), count()
    monkeypatch.setattr(days, "now", lambda: calendar.now)
    monkeypatch.setattr(tries, "fresh_secret", lambda: seeded_secret("daily", next(draws)))
    return calendar
