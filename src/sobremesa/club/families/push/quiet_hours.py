"""The hours in which nobody is notified."""

from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import ZoneInfo

from sobremesa.club.families.push.subscription import Subscription

MORNING, NIGHT = time(8), time(22)


def day_ends_at(zone: str, now: float) -> float | None:
    """Return when night falls in a time zone, or None if it is night there."""
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    return (
        datetime.combine(local, NIGHT, local.tzinfo).timestamp() if MORNING <= local.time() < NIGHT else None
    )


def awake(subscriptions: Sequence[Subscription], now: float) -> list[tuple[Subscription, float]]:
    """Return those of a member's devices that may be notified now, each with the time at which that ends.

    Her own clock is that of the device that last changed its zone, since that one travels with her. A device
    that she has left behind keeps quiet in its own night too.
    """
    hers = day_ends_at(max(subscriptions, key=lambda each: each.zone_since).zone, now)
    return [(each, min(hers, its)) for each in subscriptions if hers and (its := day_ends_at(each.zone, now))]
