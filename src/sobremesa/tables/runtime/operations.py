"""Requests that take more of the store than one command at one table.

Each of their steps can be repeated, so a crash between two steps does no harm.
"""

import time
from collections.abc import Set
from contextlib import suppress
from typing import NamedTuple

from sobremesa.core.moves import Seat
from sobremesa.storage.database import WriteConflict
from sobremesa.tables import chat, daily, keys
from sobremesa.tables.commands import hosting, opening, rematch
from sobremesa.tables.errors import Conflict, Damaged, NotFound, busy, not_your_seat
from sobremesa.tables.keys import Credentials, RequestDigest
from sobremesa.tables.runtime.clearing import leave_damaged
from sobremesa.tables.runtime.store import TRIES, Command, TableStore
from sobremesa.tables.table import Table
from sobremesa.words import _


class NewSeat(NamedTuple):
    table: str
    seat: Seat
    token: str


def join_rematch(
    store: TableStore, id: str, credentials: Credentials, request_id: str, prepare: Command | None = None
) -> NewSeat:
    """Give a person their seat at a table's rematch. If nobody has opened that, open and `prepare` it."""
    with store.locked(id) as old:
        seat = old.seat_of(credentials)
        daily.forbid(old)
        if not old.match.over:
            raise Conflict("not-over", _("The game isn't over yet."))
    new_id = old.setup.rematch or keys.table_id(keys.hashed("rematch", old.id, old.secret))
    token = keys.token(new_id, keys.hashed(seat, request_id))

    def sit(new: Table) -> None:
        if not new.version:
            opening.open_rematch(new, old)
            if prepare:
                prepare(new)
        rematch.follow_moves(new, old.chairs)
        rematch.give_token(new, old.chairs[seat], keys.hashed(token))

    def link_to_rematch(old: Table) -> None:
        if not old.setup.rematch:
            old.add("set", setup={"rematch": new_id})

    seat = store.change(new_id, sit, lambda new: new.seat_of(Credentials.with_token(token)), create=True)
    store.change(id, link_to_rematch)
    return NewSeat(new_id, seat, token)


def move_seats_at_rematch(store: TableStore, id: str) -> None:
    """Have the seats at a table's rematch follow those that have moved to another device here."""
    with store.locked(id) as old:
        chairs = list(old.chairs)
    _change_rematch(store, old, lambda new: rematch.follow_moves(new, chairs))


def _change_rematch(store: TableStore, old: Table, command: Command) -> None:
    """Run a command at a table's rematch, if there is one. `old` must not be locked."""
    if old.setup.rematch:
        with suppress(NotFound, Damaged):
            store.change(old.setup.rematch, command)


def practise(store: TableStore, id: str, credentials: Credentials, number: int, request_id: str) -> NewSeat:
    """Open a table at which a person plays a finished round's deal again, against bots."""
    new_id = keys.table_id(keys.hashed("practice", id, request_id))
    token = keys.token(new_id, request_id)
    with store.locked(id) as old:
        seat = old.seat_of(credentials)
        command = opening.practice_of(old, number, seat, keys.hashed(token))
    request = RequestDigest(keys.digest(request_id), keys.digest(number, seat))
    store.change(new_id, command, request=lambda new: request, create=True)
    return NewSeat(new_id, seat, token)


def leave_or_delete(store: TableStore, id: str, held: Set[str], forgotten: bool = False) -> None:
    """Give up the seats of the keys `held`, and delete the table if nobody else has one.

    A rated match still counts. With `forgotten`, its result will not name those who left.
    """
    try:
        with store.locked(id) as found:
            if not (seats := found.seats_of(held)):
                raise not_your_seat()
            daily.forbid(found)
            browsers = frozenset(filter(None, (found.chairs[seat].browser for seat in seats)))
            if all(chair.keys & held or not chair.keys for chair in found.people):
                store.change(id, lambda table: hosting.give_up(table, held))
                store.delete(id)
            else:
                store.change(id, lambda table: hosting.leave(table, held, forgotten))
    except Damaged:
        leave_damaged(store, id, held)
        return
    if not forgotten:  # somebody who is forgotten leaves every table in turn
        _change_rematch(store, found, lambda new: rematch.withdraw(new, browsers))


def say_still_there(store: TableStore, id: str, credentials: Credentials) -> None:
    """Answer "Still there?" for everybody at the client's device."""
    with store.locked(id) as table:
        table.seat_of(credentials)
        devices = {table.chairs[seat].device for seat in table.seats_of(credentials.keys)}  # one a member
        people = [chair.person for chair in table.chairs if chair.person and chair.device in devices]
        store.presences.note_answer(id, people, time.time())
        store.refresh(id, chat_and_presence=True)


def send_chat(
    store: TableStore, id: str, credentials: Credentials, draft: chat.Draft, request_id: object
) -> None:
    for _try in range(TRIES):
        with store.locked(id) as table, suppress(WriteConflict):
            seat = table.seat_of(credentials)
            if message := chat.next_message(table, seat, draft, request_id, store.chats.read(id)):
                store.chats.append(id, message)
                store.refresh(id, chat_and_presence=True)
            return
    raise busy()
