"""What a host may do, and what happens to a seat when its person goes or changes device."""

import time
from collections.abc import Sequence, Set

from sobremesa.api import find_bot
from sobremesa.core.errors import BadInput, no_such_seat
from sobremesa.core.moves import Seat
from sobremesa.core.validation import Json
from sobremesa.tables import rated
from sobremesa.tables.chairs import PERSON, STAND_IN, Chair
from sobremesa.tables.commands import play, seating
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.keys import is_member_key
from sobremesa.tables.presence import Presence
from sobremesa.tables.silence import silence_at
from sobremesa.tables.table import Table
from sobremesa.words import _

SECONDS_TO_BE_GONE = 60
FIXED_AT_THE_START = {"rulebook", "options", "face_up", "rated"}


def _require_lobby(table: Table) -> None:
    if table.started:
        raise Conflict("started", _("That can't be changed once the game has started."))


def _chair(table: Table, seat: Seat) -> Chair:
    if seat not in range(len(table.chairs)):
        raise no_such_seat(seat)
    return table.chairs[seat]


def _person(table: Table, seat: Seat) -> Chair:
    if _chair(table, seat).person is None:
        raise Conflict("no-person", _("There's no person in that seat."))
    return table.chairs[seat]


def _check_rules(table: Table) -> None:
    setup = table.setup
    seating.check_rules(table.game, table.rulebook, len(table.chairs), setup.options, setup.friends)
    rated.check(table)


def _check_round_options(table: Table, own: Json) -> None:
    table.require_started().standing(own)
    for option in table.game.house_rules.options:
        if option.name in own and not option.by_round:
            raise Conflict("started", _("That can't be changed once the game has started."))


def change_setup(table: Table, host: Seat, changes: Json) -> None:
    """Set the fields of the table's `Setup` that `changes` names."""
    table.require_host(host)
    if changes := {key: value for key, value in changes.items() if value != getattr(table.setup, key)}:
        if FIXED_AT_THE_START & set(changes):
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
    table.require_host(host)
    _require_lobby(table)
    find_bot(table.game, bot)
    gaps = [seat for seat, chair in enumerate(table.chairs) if chair.is_empty]
    if gaps and table.setup.friends and table.keeps_gaps:
        play.fill_chair(table, gaps[0], bot)
    else:
        seating.add_chair(table, bot)
    _check_rules(table)


def order_seats(table: Table, host: Seat, order: Sequence[Seat]) -> None:
    table.require_host(host)
    _require_lobby(table)
    if sorted(order) != list(range(len(table.chairs))):
        raise BadInput("bad-order", _("The order must name every seat once."))
    table.add("arranged", order=list(order))


def make_partners(table: Table, by: Seat, seat: Seat) -> None:
    """Seat two people as partners. Whoever is in the way changes places with the later of the two."""
    _require_lobby(table)
    _person(table, seat)
    stays, moves = sorted([by, seat])
    [side] = [side for side in table.match.sides if stays in side]
    if len(side) < 2 or seat == by:
        raise Conflict(
            "no-partners", _("Partners must be two people, in a game that's played with partners.")
        )
    if moves not in side:
        place = next(other for other in side if other != stays)
        while len(table.chairs) <= place:
            seating.add_chair(table, PERSON)
        swapped = {moves: place, place: moves}
        table.add("arranged", order=[swapped.get(each, each) for each in range(len(table.chairs))])


def remove(table: Table, host: Seat, seat: Seat) -> None:
    table.require_host(host)
    if seat == host:
        raise Conflict("host-stays", _("Make somebody else the host first."))
    if table.started:
        _person(table, seat)
        rated.forbid(table, _("Nobody can be removed from a rated game. Let the computer play for them."))
    _vacate(table, seat, "removed")


def leave(table: Table, keys: Set[str], forgotten: bool) -> None:
    """Free these keys' seats, where somebody else stays. With `forgotten`, no result will name them."""
    while seats := table.seats_of(keys):
        seat = seats[0]
        if forgotten and table.started:
            table.add("forgot", seat=seat)
        if table.chairs[seat].person == table.host:
            heirs = [other for other, chair in enumerate(table.chairs) if chair.keys and other not in seats]
            heir = min(heirs, key=lambda other: table.chairs[other].stand_in)
            table.add("hosted", seat=heir, notice="hosted")
        if table.match.over:
            table.add("keyed", seat=seat, browser=None, token=None)
        else:
            _vacate(table, seat, "left")


def give_up(table: Table, keys: Set[str]) -> None:
    """End a rated match in play as lost by these keys' seats."""
    if table.setup.rated and table.started and not table.over:
        for seat in table.seats_of(keys):
            table.add("gave-up", seat=seat)
        table.add("ended")


def _vacate(table: Table, seat: Seat, notice: str) -> None:
    """Empty a seat. Once hands are dealt a bot takes it, unless the game is for a crowd and needs none."""
    was_person, was_empty = _chair(table, seat).person is not None, table.chairs[seat].is_empty
    becomes = STAND_IN if table.started and not table.game.crowd else PERSON
    table.add("left", seat=seat, becomes=becomes, **({"notice": notice} if was_person else {}))
    if table.started:
        play.deal_if_all_are_ready(table)
        return
    if table.setup.friends and table.needs_pairs and not table.keeps_gaps:
        play.close_gaps(table)
        return
    if table.setup.friends:
        stays = table.keeps_gaps and not was_empty and seat < len(table.chairs) - 1
    else:
        stays = was_person
    if not stays:
        table.add("arranged", order=[other for other in range(len(table.chairs)) if other != seat])
        _check_rules(table)
        seating.start_if_full(table)


def make_host(table: Table, by: Seat, seat: Seat, presence: Presence) -> None:
    """Make `seat` the host. The host may hand the role on, and anybody may take it from one who is gone.

    A member of the family need not wait for that.
    """
    host = next(chair for chair in table.people if chair.person == table.host)
    if by != seat:
        table.require_host(by)
    elif table.chairs[by] is not host:
        seen_at = max(host.acted_at, presence.seen_at.get(table.host or 0, 0))
        wait = 0 if is_member_key(table.chairs[by].browser) else SECONDS_TO_BE_GONE
        gone = table.host not in presence.here and time.time() >= seen_at + wait
        if not gone and table.chairs.index(host) not in silence_at(table, presence, time.time()).silent:
            raise Conflict("host-is-here", _("You can take over once the host has been away for a minute."))
    if _person(table, seat) is not host:
        play.come_back(table, seat)
        table.add("hosted", seat=seat, notice="hosted")


def stand_in(table: Table, by: Seat, seat: Seat, on: bool) -> None:
    """Let a bot play for a person, which only the host may ask, or give the seat back."""
    if on or by != seat:
        table.require_host(by)
    if not on:
        _person(table, seat)
        return play.come_back(table, seat)
    table.require_started()
    if seat == by:
        raise Conflict("host-stays", _("Make somebody else the host first."))
    if not _person(table, seat).stand_in:
        table.add("stood-in", seat=seat, on=True, notice="stood-in")
    return play.deal_if_all_are_ready(table)


def issue_link(table: Table, by: Seat, seat: Seat, link: str) -> None:
    """Store the hash of a link that moves a seat. The host could see a hand by it, so that is announced."""
    if is_member_key(_person(table, seat).browser):
        why = _("This seat is already on all of that person's devices. Their family link adds a new one.")
        raise Conflict("members-seat", why)
    if by != seat:
        table.require_host(by)
        if table.started:
            rated.forbid(table, _("In a rated game, you can only move your own seat."))
    table.add("linked", seat=seat, link=link, **({} if by == seat else {"notice": "linked"}))


def use_link(table: Table, link: str, guest: seating.Guest) -> None:
    """Move a seat to whoever has its link. The link, the old device and the old token stop working."""
    seat = next((seat for seat, chair in enumerate(table.chairs) if chair.link == link), None)
    if seat is None:
        raise Forbidden(
            "no-such-link", _("This link was already used or replaced. Ask the host for a new one.")
        )
    table.add("keyed", seat=seat, browser=guest.browser, token=guest.token, notice="moved")
    play.come_back(table, seat)
