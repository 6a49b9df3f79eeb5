"""Turning notifications on and off. A subscription is kept with its device, and so goes when that does."""

from collections.abc import Collection
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import FamilyMember, editing
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.tables.errors import NotFound


def subscribe(member: FamilyMember, keys: Collection[str], new: Subscription | None) -> None:
    """Set the subscription of a member's device, or with None take it away."""
    here = member.device(keys)
    if new and here and (old := here.subscription) and old.zone == new.zone:
        new.zone_since = old.zone_since
    for device in member.devices:
        old = device.subscription
        if device is here:
            device.subscription = new
        # At a server's new address the same phone is a new device, and would be told everything twice.
        elif device.has(keys) or (new and old and (old.origin != new.origin or old.endpoint == new.endpoint)):
            device.subscription = None


def drop(documents: DocumentStore, id: str, endpoints: Collection[str]) -> None:
    """Forget subscriptions that their service no longer knows."""
    with suppress(NotFound), editing(documents, id) as (family, _transaction):
        for device in (device for member in family.members for device in member.devices + member.shut_out):
            if device.subscription and device.subscription.endpoint in endpoints:
                device.subscription = None
