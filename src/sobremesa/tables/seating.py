"""Opening a table, and sitting down at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sobremesa.api import find_bot, find_game
from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Game
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options, Rulebook
from sobremesa.core.seals import fresh_secret
from sobremesa.core.validation import Json, read_name
from sobremesa.tables import calling, play
from sobremesa.tables import rated as rating
from sobremesa.tables.chairs import PERSON, Chair, new_chair
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.keys import new_code
from sobremesa.tables.table import Table
from sobremesa.words import _
from sobremesa.words.colours import COLOURS

LONGEST_NAME = 40


@dataclass(frozen=True)
class Guest:
    name: str | None
    browser: str | None
    token: str | None = None
    colour: str | None = None
    entropy: str | None = None


def open_table(
    table: Table,
    *,
    game: str,
    rulebook: str | None,
    options: Options,
    seats: Sequence[str] | None,
    start: str,
    pace: str,
    face_up: bool,
    guided: bool,
    friends: bool = False,
    call_every: int = 0,
    rated: bool = False,
) -> None:
    found = find_game(game)
    if guided:
        if not found.lesson:
            raise BadInput("no-lesson", _("This game has no guided round."))
        rulebook, options, seats = None, found.lesson.options, [PERSON, *found.lesson.bots]
    if seats is None:
        seats = [PERSON, *["easy"] * (found.house_rules.default_seats - 1)]
    book = found.house_rules.rulebook(rulebook)
    check_rules(found, book, len(seats), options, friends)
    if seats[0] != PERSON:
        raise BadInput("bad-seats", _('Seat 0 is for whoever opens the table, so it must be "person".'))
    for kind in set(seats) - {PERSON}:
        find_bot(found, kind)

    chairs: list[Json] = []
    for kind in seats:
        chairs.append(new_chair(kind, [Chair(**each) for each in chairs]))
    setup = {
        "game": found.name,
        "rules": found.revision,
        "rulebook": book.name,
        "options": dict(options),
        "start": "host" if friends else start,
        "friends": friends and not guided,
        "code": new_code(),
        "locked": guided,
        "clock": 0,
        "phrases_only": rated,
        "rematch": None,
        "pace": pace,
        "call_every": call_every,
        "face_up": face_up,
        "guided": guided,
        "last_round": guided,
        "rated": rated,
    }
    table.add("opened", setup=setup, chairs=chairs, secret=fresh_secret())
    rating.check(table)


def check_rules(game: Game[Any], book: Rulebook, seats: int, options: Options, friends: bool) -> None:
    """Among friends the number of seats is not known yet, so options need only suit the smallest table."""
    rules = game.house_rules
    rules.check_seats(max(seats, rules.seats[0]) if friends and seats else seats)
    rules.settle(book, rules.seats_needed(book, 0, options) if friends else seats, options)


def add_chair(table: Table, kind: str) -> Seat:
    if len(table.chairs) >= table.game.house_rules.seats[-1]:
        raise _full()
    late = {"shares": calling.latecomers_share(table)} if table.started else {}
    table.add("added", chair=new_chair(kind, table.chairs), **late)
    return len(table.chairs) - 1


def _full() -> Conflict:
    return Conflict("table-full", _("Every seat at this table is taken."))


def _find_seat(table: Table, wanted: Seat | None) -> Seat:
    if wanted is not None:
        if wanted not in range(len(table.chairs)) or table.chairs[wanted].person is not None:
            raise Conflict("seat-taken", _("That seat is not free."))
        if table.match.over:
            raise Conflict("match-over", _("The game is over."))
        if table.started:
            rating.forbid(table, _("Nobody can join a rated game once it has started."))
        return wanted
    for seat, chair in enumerate(table.chairs):
        if chair.is_empty and not (table.started and table.match.over):
            return seat
    if not table.setup["friends"] or (table.started and (not table.game.crowd or table.match.over)):
        raise _full()
    return add_chair(table, PERSON)


def sit(table: Table, guest: Guest, wanted: Seat | None = None) -> Seat:
    """Take the seat `wanted`, which may be a bot's, or else an empty one."""
    name = None if guest.name is None else read_name(guest.name, LONGEST_NAME)
    if table.setup["locked"] and table.people:
        raise Forbidden("table-locked", _("The host has locked this table."))
    seat = _find_seat(table, wanted)
    keys = {"browser": guest.browser, "token": guest.token}
    notice = {"notice": "sat"} if table.started else {}
    table.add("sat", seat=seat, name=name, entropy=play.as_entries(guest.entropy), **keys, **notice)
    if guest.colour and table.captain(seat) == seat and _wearer(table, guest.colour, seat) is None:
        choose_colour(table, seat, guest.colour)
    start_if_full(table)
    return seat


def start_if_full(table: Table) -> None:
    if (
        table.setup["start"] == "full"
        and not table.started
        and not any(chair.is_empty for chair in table.chairs)
    ):
        play.start(table)


def choose_colour(table: Table, seat: Seat, colour: str) -> None:
    """A bot or an empty chair gives its colour up, and takes the old one. Either partner chooses for both."""
    seat = table.captain(seat)
    if colour not in COLOURS:
        raise BadInput("bad-colour", _("There is no colour {name}.", name=shown(colour)))
    if _wearer(table, colour, seat) is not None:
        raise Conflict("colour-taken", _("Somebody else has chosen that colour."))
    old = table.chairs[seat].colour
    colours = [old if chair.colour == colour else chair.colour for chair in table.chairs]
    colours[seat] = colour
    if colour != old:
        table.add("coloured", colours=colours)


def _wearer(table: Table, colour: str, besides: Seat) -> int | None:
    worn = enumerate(zip(table.chairs, table.colours, strict=True))
    others = (chair for seat, (chair, its) in worn if its == colour and table.captain(seat) != besides)
    return next((chair.person for chair in others if chair.person), None)
