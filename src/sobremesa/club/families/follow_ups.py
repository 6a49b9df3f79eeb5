"""Bringing a family's tables and pads in line once somebody is shut out, removed or forgotten.

What is still to do is stored with the change that calls for it, and every step can be repeated.
"""

import logging
from collections.abc import Collection
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family, FollowUp, editing
from sobremesa.club.families.wins import pads
from sobremesa.club.names import folded
from sobremesa.club.ratings.players import PlayerStore
from sobremesa.tables.chairs import Chair
from sobremesa.tables.errors import Damaged, Forbidden, NotFound
from sobremesa.tables.keys import is_member_key, member_key
from sobremesa.tables.runtime import operations
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.table import Table

log = logging.getLogger(__name__)


def follow_up(documents: DocumentStore, store: TableStore, id: str) -> None:
    """Do what a family's changes have left to do, and delete the family if nobody is left in it."""
    with suppress(NotFound):  # another request has finished deleting it
        family = documents.load(Family, id)
        if not family.follow_ups:
            return
        everybody = {member_key(id, member.number) for member in family.members}
        if not family.roster:
            PlayerStore(store).delete(everybody)
        for each in family.follow_ups:
            key = member_key(id, each.member)
            with documents.writing() as transaction:
                pads.void_keys(transaction, id, each.member)
            if each.follow_up == "forget":
                _forget(store, id, everybody, key, each)
            else:
                _at_her_tables(store, key, leaves=each.follow_up == "remove")
        with editing(documents, id) as (now, _transaction):
            now.follow_ups = [each for each in now.follow_ups if each not in family.follow_ups]


def follow_up_all(documents: DocumentStore, store: TableStore) -> None:
    """Finish what a crash interrupted."""
    with documents.reading() as transaction:
        families = transaction.with_field(Family.kind, "follow_up")
    for id in families:
        try:
            follow_up(documents, store, id)
        except Exception as error:  # one family must not keep the server from starting
            log.error("Family %s cannot be read: %s", id, getattr(error, "code", type(error).__name__))


def _at_her_tables(store: TableStore, key: str, leaves: bool) -> None:
    """Give up her seats, or void their tokens and links."""

    def void_tokens(table: Table) -> None:
        for seat in table.seats_of({key}):
            if table.chairs[seat].token or table.chairs[seat].link:
                table.add("keyed", seat=seat, browser=key, token=None)
            elif not table.over:
                table.add("noted", seat=seat)  # so that her old devices' sockets are closed now

    # A hand is urgent. The finished keep their order, and until then their tokens could join a rematch.
    for over in (False, True, False):
        for listing in reversed(store.logs.held_by([key], in_play=not over)):
            with suppress(NotFound, Forbidden, Damaged):
                if listing.summary["over"] != over:
                    continue
                if leaves:
                    operations.leave_or_delete(store, listing.table, {key})
                else:
                    store.change(listing.table, void_tokens)


def _forget(store: TableStore, family: str, everybody: Collection[str], key: str, what: FollowUp) -> None:
    practices = [each.table for each in store.logs.held_by(everybody)]  # they copy a table's names
    for id in {*store.logs.of_family(family), *practices}:
        with suppress(NotFound, Damaged):
            _unname(store, id, key, what.spellings)
    PlayerStore(store).delete({key})


def _unname(store: TableStore, id: str, key: str, spellings: Collection[str]) -> None:
    """Take her name off a table. A seat that she has left, or had as a guest, is known by the name alone."""

    def is_hers(chair: Chair) -> bool:
        is_anothers = is_member_key(chair.browser) or (chair.keys and table.seats_of({key}))
        return chair.browser == key or (not is_anothers and folded(chair.name or "") in spellings)

    def unname(table: Table) -> None:
        for seat, chair in enumerate(table.chairs):
            if chair.name and is_hers(chair):
                table.add("unnamed", seat=seat)

    with store.locked(id) as table:
        names = {*spellings, *(folded(chair.name or "") for chair in table.chairs if is_hers(chair))}
        names -= {folded(chair.name or "") for chair in table.chairs if not is_hers(chair)}  # a namesake's
        people = {chair.person or chair.departed for chair in table.chairs if is_hers(chair)} - {None}
        for message in store.chats.read(id):
            whos = filter(None, (message, message["to"]))
            if hers := [who for who in whos if who["person"] in people or folded(who["name"]) in names]:
                for who in hers:
                    who["name"] = "?"
                store.chats.rewrite(id, message)
                store.refresh(id, chat_and_presence=True)
        store.change(id, unname)
        store.logs.erase_names(id, lambda name: folded(name) in names)
