"""A member who deletes her data, and a family that is deleted."""

from collections.abc import Collection
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family, FamilyMember, editing, former_keys
from sobremesa.club.families.follow_ups import follow_up
from sobremesa.club.families.wins import pads
from sobremesa.storage.documents import Transaction
from sobremesa.tables.errors import NotFound
from sobremesa.tables.runtime.store import TableStore
from sobremesa.words import Voice, _
from sobremesa.words.catalogue import LANGUAGES


def forget(transaction: Transaction, id: str, family: Family, member: FamilyMember) -> None:
    """Remove a member, and leave nothing of her but her number. `follow_up` then sees to the tables."""
    pads.forget(transaction, id, member)
    family.follow_up(member, "forget")
    family.members[member.number] = FamilyMember(name="", number=member.number, active=False)
    if member.number == family.organiser and family.roster:
        family.organiser = max(family.roster, key=lambda each: bool(each.devices)).number
    for voice in map(Voice, LANGUAGES):  # a family that is made at a table is named after its maker
        if family.title in (
            voice.say(_("{name}'s family", name=each)) for each in (member.name, *member.also)
        ):
            family.title = voice.say(_("Our family"))


def sign_out(member: FamilyMember, keys: Collection[str]) -> None:
    member.devices = [device for device in member.devices if not device.has(keys)]


def forget_device(documents: DocumentStore, store: TableStore, keys: Collection[str]) -> None:
    """Forget the device's member in each family, even one who was removed. A shared one is signed out."""
    with documents.reading() as transaction:
        families = transaction.ids_held_by({*keys, *former_keys(keys)}, Family.kind)
    for id in families:
        with suppress(NotFound), editing(documents, id) as (family, transaction):
            removed = [each for each in family.members if not each.active and each.has_shut_out(keys)]
            theirs = family.members_on(keys) or removed
            for member in family.members:
                sign_out(member, keys)
                member.shut_out = [device for device in member.shut_out if not device.has(keys)]
            if len(theirs) == 1:
                forget(transaction, id, family, theirs[0])
        follow_up(documents, store, id)
