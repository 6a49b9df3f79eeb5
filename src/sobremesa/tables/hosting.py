"""What a host may do, and what happens to a seat when its person goes or changes device."""

import time
from collections.abc import Sequence

from sobremesa.api import find_bot
from sobremesa.core.errors import BadInput, no_such_seat
from sobremesa.core.moves import Seat
from sobremesa.core.validation import Json
from sobremesa.storage.company import Company
from sobremesa.tables import play, rated, seating
from sobremesa.tables.chairs import PERSON, STAND_IN, Chair
from sobremesa.tables.errors import Conflict, Forbidden, not_your_seat
from sobremesa.tables.outcome import is_over
from sobremesa.tables.play import require_host
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from sobremesa.words import _

SECONDS_TO_BE_GONE = 60
RULES = {"rulebook", "options", "face_up", "rated"}


def _require_lobby(table: Table) -> None:
    if table.started:
        raise Conflict("started", _("That cannot be changed once the game has started."))


def _chair(table: Table, seat: Seat) -> Chair:
    if seat not in range(len(table.chairs)):
        raise no_such_seat(seat)
    return table.chairs[seat]


def _person(table: Table, seat: Seat) -> Chair:
    if _chair(table, seat).person is None:
        raise Conflict("no-person", _("No person is in that seat."))
    return table.chairs[seat]


def _check_rules(table: Table) -> None:
    setup = table.setup
    seating.check_rules(table.game, table.rulebook, len(table.chairs), setup["options"], setup["friends"])
    rated.check(table)


def _check_round_options(table: Table, own: Json) -> None:
    play.require_started(table).standing(own)
    for option in table.game.house_rules.options:
        if option.name in own and not option.by_round:
            raise Conflict("started", _("That cannot be changed once the game has started."))


def change_setup(table: Table, host: Seat, changes: Json) -> None:
    require_host(table, host)
    if changes := {key: value for key, value in changes.items() if value != table.setup[key]}:
        if RULES & set(changes):
            _require_lobby(table)
        if "round_options" in changes:
            _check_round_options(table, changes["round_options"])
        if "rated" in changes:  # the host then deals, once everybody has agreed
            agreed = {"hints": False, "start": "host"} if changes["rated"] else {}
            changes = {"phrases_only": changes["rated"], **agreed, **changes}
        table.add("set", setup=changes)
        if "rated" in changes:
            rated.check_devices(table)
        _check_rules(table)


def add_bot(table: Table, host: Seat, bot: str) -> None:
    require_host(table, host)
    _require_lobby(table)
    find_bot(table.game, bot)
    seating.add_chair(table, bot)
    _check_rules(table)


def order_seats(table: Table, host: Seat, order: Sequence[Seat]) -> None:
    require_host(table, host)
    _require_lobby(table)
    if sorted(order) != list(range(len(table.chairs))):
        raise BadInput("bad-order", _("The order must name every seat once."))
    table.add("arranged", order=list(order))


def remove(table: Table, host: Seat, seat: Seat) -> None:
    require_host(table, host)
    if seat == host:
        raise Conflict("host-stays", _("Make somebody else the host first."))
    if table.started:
        _person(table, seat)
        rated.forbid(table, _("Nobody can be removed from a rated game. Let the computer play for them."))
    _vacate(table, seat, "removed")


def walk_away(store: TableStore, id: str, keys: frozenset[str], forgotten: bool = False) -> None:
    """Delete a table, or only give up these keys' seats if others have some. A rated match still counts."""

    def leave_all(table: Table) -> None:
        while seats := table.seats_of(keys):
            if forgotten and table.started:
                table.add("forgot", seat=seats[0])
            leave(table, seats[0])

    def give_up(table: Table) -> None:
        if table.setup["rated"] and table.started and not is_over(table):
            for seat in table.seats_of(keys):
                table.add("gave-up", seat=seat)
            table.add("ended")

    with store.look(id) as found:
        if not found.seats_of(keys):
            raise not_your_seat()
        if all(chair.keys & keys or not chair.keys for chair in found.people):
            store.change(id, give_up, lambda table: None)
            store.delete(id)
        else:
            store.change(id, leave_all, lambda table: None)


def leave(table: Table, seat: Seat) -> None:
    """Somebody else must be staying."""
    if table.chairs[seat].person == table.host:
        heir = next(other for other, chair in enumerate(table.chairs) if other != seat and chair.keys)
        table.add("hosted", seat=heir, notice="hosted")
    if table.match.over:
        table.add("keyed", seat=seat, browser=None, token=None)
    else:
        _vacate(table, seat, "left")


def _vacate(table: Table, seat: Seat, notice: str) -> None:
    """Once hands are dealt a bot takes the seat, so that the game goes on. A crowd needs no such help."""
    was_person = _chair(table, seat).person is not None
    if was_person:
        becomes = STAND_IN if table.started and not table.game.crowd else PERSON
        table.add("left", seat=seat, becomes=becomes, notice=notice)
    if table.started:
        play.deal_if_all_are_ready(table)
    elif table.setup["friends"] or not was_person:
        table.add("arranged", order=[other for other in range(len(table.chairs)) if other != seat])
        _check_rules(table)
        seating.start_if_full(table)


def make_host(table: Table, asker: Seat, seat: Seat, company: Company) -> None:
    """The host may hand the role on, and anybody may take it from a host who is gone."""
    host = next(chair for chair in table.people if chair.person == table.host)
    if asker != seat:
        require_host(table, asker)
    elif table.chairs[asker] is not host:
        seen_at = max(host.acted_at, company.left_at.get(table.host or 0, 0))
        if table.host in company.here or time.time() < seen_at + SECONDS_TO_BE_GONE:
            raise Conflict("host-is-here", _("You can take over once the host has been away for a minute."))
    if _person(table, seat) is not host:
        play.come_back(table, seat)
        table.add("hosted", seat=seat, notice="hosted")


def stand_in(table: Table, asker: Seat, seat: Seat, on: bool) -> None:
    if on or asker != seat:
        require_host(table, asker)
    if not on:
        _person(table, seat)
        return play.come_back(table, seat)
    play.require_started(table)
    if seat == asker:
        raise Conflict("host-stays", _("Make somebody else the host first."))
    if not _person(table, seat).stand_in:
        table.add("stood-in", seat=seat, on=True, notice="stood-in")
    return play.deal_if_all_are_ready(table)


def issue_link(table: Table, asker: Seat, seat: Seat, link: str) -> None:
    """A host could use another's link to see that hand, so everybody is told."""
    _person(table, seat)
    if asker != seat:
        require_host(table, asker)
        if table.started:
            rated.forbid(table, _("In a rated game only its own player can move a seat."))
    table.add("linked", seat=seat, link=link, **({} if asker == seat else {"notice": "linked"}))


def use_link(table: Table, link: str, guest: seating.Guest) -> None:
    """It works once, and the seat's old device and token stop working."""
    seat = next((seat for seat, chair in enumerate(table.chairs) if chair.link == link), None)
    if seat is None:
        raise Forbidden("no-such-link", _("This link has been used or replaced. Ask the host for a new one."))
    table.add("keyed", seat=seat, browser=guest.browser, token=guest.token, notice="moved")
    play.come_back(table, seat)
