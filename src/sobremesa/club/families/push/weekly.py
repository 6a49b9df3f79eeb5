"""The reminder at a family's weekly time. Only the next is stored, and it is checked when it is due."""

from collections.abc import Iterable

from sobremesa.club.families.preferences import Weekly
from sobremesa.storage.documents import Transaction
from sobremesa.storage.pushes import PendingPush
from sobremesa.tables.keys import member_key

SECONDS_STILL_WORTH_SENDING = 3600


def plan(transaction: Transaction, family: str, weekly: Weekly, members: Iterable[int], now: float) -> None:
    """Store the next reminder for those of these members who do not have it yet."""
    at = weekly.next_after(now).timestamp()
    for number in members:
        transaction.add_push(
            PendingPush(member_key(family, number), f"weekly {at:.0f}", at, at, paper_id=family)
        )


def is_weekly(push: PendingPush) -> bool:
    return push.topic.startswith("weekly")


def still_holds(push: PendingPush, weekly: Weekly | None) -> bool:
    return bool(is_weekly(push) and weekly and weekly.next_after(push.since - 1).timestamp() == push.since)
