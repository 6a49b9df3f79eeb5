"""What a browser does outside its families that bears on the members whose device it is."""

from collections.abc import Collection
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families import notices
from sobremesa.club.families.family import Family, editing
from sobremesa.core.validation import Json
from sobremesa.tables.errors import NotFound
from sobremesa.tables.keys import member_key


def _ids(documents: DocumentStore, keys: Collection[str]) -> list[str]:
    with documents.reading() as transaction:
        return transaction.ids_held_by(keys, Family.kind)


def sole_member_keys(documents: DocumentStore, keys: Collection[str]) -> set[str]:
    """Return the keys of the members who have this device to themselves."""
    with documents.reading() as transaction:
        ids = transaction.ids_held_by(keys, Family.kind)
        found = {id: Family.load(transaction, id).members_on(keys) for id in ids}
    return {member_key(id, members[0].number) for id, members in found.items() if len(members) == 1}


def share_settings(documents: DocumentStore, keys: Collection[str], changes: Json) -> None:
    """Give a change of settings to each member who has this device to herself."""
    for id in _ids(documents, keys) if changes else ():
        with suppress(NotFound), editing(documents, id) as (family, _transaction):
            if len(members := family.members_on(keys)) == 1:
                members[0].settings |= changes


def tell_of_copy(documents: DocumentStore, keys: Collection[str]) -> None:
    """Tell a device's members that the browser's own private link has given its keys to another."""
    for id in _ids(documents, keys):
        with suppress(NotFound), editing(documents, id) as (family, transaction):
            for member in family.members_on(keys):
                notices.tell(transaction, id, member, "link")
