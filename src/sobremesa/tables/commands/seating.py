"""Sitting down at a table, and choosing a colour."""

from dataclasses import dataclass, replace
from typing import Any

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Game
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options, Rulebook
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json, read_name
from sobremesa.tables import rated
from sobremesa.tables.chairs import PERSON, new_chair
from sobremesa.tables.commands import play, portraits
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.keys import is_member_key
from sobremesa.tables.table import Table
from sobremesa.words import _
from sobremesa.words.colours import COLOURS

LONGEST_NAME = 40


@dataclass(frozen=True)
class Guest:
    """Somebody who is about to sit down. `browser` and `token` are hashes of keys."""

    name: str | None
    browser: str | None
    token: str | None = None
    colour: str | None = None
    entropy: str | None = None
    portrait: str | None = None


def check_rules(game: Game[Any], book: Rulebook, seats: int, options: Options, friends: bool) -> None:
    """Refuse options that do not suit the seats. Among friends they need only suit the smallest table."""
    rules = game.house_rules
    rules.check_seats(max(seats, rules.seats[0]) if friends and seats else seats)
    rules.settle(book, rules.seats_needed(book, 0, options) if friends else seats, options)


def add_chair(table: Table, kind: str) -> Seat:
    if len(table.chairs) >= table.game.house_rules.seats[-1]:
        raise _full()
    late = {"shares": _latecomers_shares(table)} if table.started else {}
    seat = len(table.chairs)
    starts_a_pair = not table.started and seat == table.size and table.needs_pairs
    table.add("added", chair=new_chair(kind, table.chairs), **late)
    if not starts_a_pair:
        return seat
    half = seat // 2  # only from here does a new pair leave the others opposite each other
    table.add("arranged", order=[*range(half), seat, *range(half, seat)])
    return half


def _latecomers_shares(table: Table) -> list[Json]:
    """Return what one more seat would have been dealt in each round so far, so that the seals still hold."""
    match, crowd, shares = table.match, table.game.crowd, []
    assert crowd
    for played in match.rounds:
        assert played.seal
        standing = replace(match.standing(played.options), seats=len(match.seats) + 1)
        dealt = match.game.shuffle(standing, Lots(played.seal)).written()
        shares.append({crowd.each_seat: dealt[crowd.each_seat][-1]})
    return shares


def _full() -> Conflict:
    return Conflict("table-full", _("Every seat at this table is taken."))


def _has_won(table: Table, seat: Seat) -> bool:
    """Whether an empty chair in a crowd holds the wins of somebody who left, which nobody may take over."""
    match = table.match
    in_play = table.game.crowd and match.in_play
    return table.chairs[seat].is_empty and bool(match.totals[seat] or (in_play and in_play.scores()[seat]))


def _find_seat(table: Table, wanted: Seat | None) -> Seat:
    if wanted is not None:
        if (
            wanted not in range(len(table.chairs))
            or table.chairs[wanted].person is not None
            or _has_won(table, wanted)
        ):
            raise Conflict("seat-taken", _("That seat isn't available."))
        if table.match.over:
            raise Conflict("match-over", _("The game is over."))
        if table.started:
            rated.forbid(table, _("Nobody can join a rated game once it has started."))
        return wanted
    for seat, chair in enumerate(table.chairs):
        if chair.is_empty and not table.over and not _has_won(table, seat):
            return seat
    if not table.setup.friends or (table.started and (not table.game.crowd or table.match.over)):
        raise _full()
    return add_chair(table, PERSON)


def sit(table: Table, guest: Guest, wanted: Seat | None = None) -> Seat:
    """Take the seat `wanted`, which may be a bot's, or else an empty one."""
    name = None if guest.name is None else read_name(guest.name, LONGEST_NAME)
    if table.setup.locked and table.people:
        raise Forbidden("table-locked", _("The host locked this table."))
    seat = _find_seat(table, wanted)
    keys = {"browser": guest.browser, "token": guest.token}
    notice = {"notice": "sat"} if table.started else {}
    table.add("sat", seat=seat, name=name, entropy=play.as_entries(guest.entropy), **keys, **notice)
    if guest.colour and table.captain(seat) == seat and _wearer(table, guest.colour, seat) is None:
        choose_colour(table, seat, guest.colour)
    if guest.portrait and not portraits.is_taken(table, seat, guest.portrait):
        portraits.choose(table, seat, guest.portrait)
    else:
        portraits.replace_lookalikes(table, seat)
    start_if_full(table)
    return seat


def rename(table: Table, seat: Seat, name: str) -> None:
    if (name := read_name(name, LONGEST_NAME)) != table.chairs[seat].name:
        if is_member_key(table.chairs[seat].browser):
            raise Conflict("members-name", _("A name in the family is changed on the family's page."))
        table.add("named", seat=seat, name=name, notice="named")
        portraits.replace_lookalikes(table, seat)


def start_if_full(table: Table) -> None:
    if (
        table.setup.start == "full"
        and not table.started
        and not any(chair.is_empty for chair in table.chairs)
    ):
        play.start(table)


def choose_colour(table: Table, seat: Seat, colour: str) -> None:
    """Give a seat's side a colour. A bot or an empty chair that has it gets the side's old one."""
    seat = table.captain(seat)
    if colour not in COLOURS:
        raise BadInput("bad-colour", _("There is no color {name}.", name=shown(colour)))
    if _wearer(table, colour, seat) is not None:
        raise Conflict("colour-taken", _("Somebody else already picked that color."))
    old = table.chairs[seat].colour
    colours = [old if chair.colour == colour else chair.colour for chair in table.chairs]
    colours[seat] = colour
    if colour != old:
        table.add("coloured", colours=colours)


def _wearer(table: Table, colour: str, besides: Seat) -> int | None:
    """Return a person who has this colour and is not on the side of the captain `besides`."""
    worn = enumerate(zip(table.chairs, table.colours, strict=True))
    others = (chair for seat, (chair, its) in worn if its == colour and table.captain(seat) != besides)
    return next((chair.person for chair in others if chair.person), None)
