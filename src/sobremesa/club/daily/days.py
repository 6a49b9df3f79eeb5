"""Which dates have a deal, and how they make a streak."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from sobremesa.storage.daily import Try

DAYS_TO_COME_BACK = 7
"""For how long a try can be finished or gone through. The store clears its table some days later."""
DAYS_FORGIVEN = 1
"""A streak outlasts so many missed days in a row."""


def now() -> datetime:
    return datetime.now(UTC)


def is_current(day: date) -> bool:
    """Whether this is the date somewhere on Earth."""
    return (now() - timedelta(hours=12)).date() <= day <= (now() + timedelta(hours=14)).date()


def oldest_kept() -> date:
    return now().date() - timedelta(DAYS_TO_COME_BACK)


def streak_on(day: date, tries: Iterable[Try]) -> int:
    """Return the streak that is alive on a day. Each try carries its count, so a few days are enough."""
    return max((each.streak for each in tries if 0 <= (day - each.day).days <= 1 + DAYS_FORGIVEN), default=0)
