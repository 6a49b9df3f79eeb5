"""Opening a table, and sitting down at it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sobremesa.api import find_bot, find_game
from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Seat
from sobremesa.core.options import Options
from sobremesa.core.seals import fresh_secret
from sobremesa.core.shapes import read_name
from sobremesa.tables import play
from sobremesa.tables.errors import Conflict
from sobremesa.tables.table import PERSON, Table
from sobremesa.words import _
from sobremesa.words.colours import COLOURS

LONGEST_NAME = 40

# Things left on the table after dinner, which read the same in either language.
BOT_NAMES = (
    "Canela", "Churro", "Mango", "Flan", "Cacao", "Nopal", "Tamal", "Limón", "Papaya",
    "Elote", "Coco", "Menta", "Frijol", "Guayaba", "Atole", "Kiwi", "Piña", "Café",
)  # fmt: skip


@dataclass(frozen=True)
class Guest:
    name: str | None
    keys: Sequence[str]
    colour: str | None = None
    entropy: str | None = None


def open_table(
    table: Table,
    *,
    game: str,
    rulebook: str | None,
    options: Options,
    seats: Sequence[str],
    start: str,
    pace: str,
    face_up: bool,
    guided: bool,
) -> None:
    found = find_game(game)
    if guided:
        rulebook, options, seats = None, found.lesson.options, [PERSON, *found.lesson.bots]
    book = found.house_rules.rulebook(rulebook)
    found.house_rules.settle(book, len(seats), options)
    if seats[0] != PERSON:
        raise BadInput("bad-seats", _('Seat 0 is for whoever opens the table, so it must be "person".'))
    for kind in set(seats) - {PERSON}:
        find_bot(found, kind)

    names = iter(secrets.SystemRandom().sample(BOT_NAMES, len(BOT_NAMES)))
    chairs = [
        {"kind": kind, "colour": colour, "name": None if kind == PERSON else next(names)}
        for kind, colour in zip(seats, COLOURS, strict=False)
    ]
    setup = {
        "game": found.name,
        "rules": found.revision,
        "rulebook": book.name,
        "options": dict(options),
        "start": start,
        "pace": pace,
        "face_up": face_up,
        "guided": guided,
        "last_round": False,
    }
    table.add("opened", setup=setup, chairs=chairs, secret=fresh_secret())


def sit(table: Table, guest: Guest) -> Seat:
    name = None if guest.name is None else read_name(guest.name, LONGEST_NAME)
    seat = next((seat for seat, chair in enumerate(table.chairs) if chair.is_empty), None)
    if seat is None:
        raise Conflict("table-full", _("Every seat at this table is taken."))
    table.add("sat", seat=seat, name=name, keys=list(guest.keys), entropy=play.listed(guest.entropy))
    if guest.colour and _wearer(table, guest.colour, seat) is None:
        choose_colour(table, seat, guest.colour)
    if table.setup["start"] == "full" and not any(chair.is_empty for chair in table.chairs):
        play.start(table)
    return seat


def choose_colour(table: Table, seat: Seat, colour: str) -> None:
    """A bot or an empty chair gives its colour up, and takes the old one."""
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
    others = (chair for chair in table.people if chair is not table.chairs[besides])
    return next((chair.person for chair in others if chair.colour == colour), None)
