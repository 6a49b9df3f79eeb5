"""Keeping a rematch's seats in step with what their people do at the table before it."""

from collections.abc import Sequence

from sobremesa.tables.chairs import Chair
from sobremesa.tables.commands import hosting, play
from sobremesa.tables.errors import not_your_seat
from sobremesa.tables.keys import is_member_key
from sobremesa.tables.table import Table


def follow_moves(table: Table, earlier: Sequence[Chair]) -> None:
    """Move each seat that has moved to another device at the earlier table since it last did at this one."""
    if table.setup.rated and table.started:
        return  # the earlier table's host could see a hand by it
    was = {chair.person: chair for chair in earlier if chair.browser}
    for seat, chair in enumerate(table.chairs):
        old = was.get(chair.person)
        if is_member_key(chair.browser):
            continue
        if old and chair.keys and old.moved_at > chair.moved_at and old.browser != chair.browser:
            table.add("keyed", seat=seat, browser=old.browser, token=None, notice="moved")
            play.come_back(table, seat)


def give_token(table: Table, earlier: Chair, token: str) -> None:
    """Let the token with this hash hold a person's seat, unless that has moved on to another device."""
    seat = next((seat for seat, chair in enumerate(table.chairs) if chair.person == earlier.person), None)
    if seat is None or table.chairs[seat].browser != earlier.browser:
        raise not_your_seat()
    if table.chairs[seat].token != token:
        table.add("keyed", seat=seat, browser=earlier.browser, token=token)


def withdraw(table: Table, browsers: frozenset[str]) -> None:
    """Free the seats that were kept for these browsers, unless their people have come to take them."""
    kept = [table.chairs[seat] for seat in table.seats_of(browsers)]
    if (
        not table.started
        and len(kept) < len(table.people)
        and not any(each.token or each.ready for each in kept)
    ):
        hosting.leave(table, browsers, forgotten=False)
