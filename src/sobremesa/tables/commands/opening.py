"""Opening a table: a new one, a rematch, or a practice of a finished round."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sobremesa.api import GAMES, find_bot, find_game
from sobremesa.core import forms
from sobremesa.core.errors import BadInput
from sobremesa.core.moves import Seat
from sobremesa.core.seals import fresh_secret
from sobremesa.core.validation import Json
from sobremesa.tables import daily, keys, rated
from sobremesa.tables.chairs import PERSON, STAND_IN, Chair, new_chair
from sobremesa.tables.commands import play, seating
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from sobremesa.words import _


def open_table(table: Table, setup: Setup, seats: Sequence[str] | None = None) -> None:
    """Open a table whose `seats` are each "person" or a bot's name. Nobody has sat down yet."""
    game = find_game(setup.game)
    if setup.guided:
        if not game.lesson:
            raise BadInput("no-lesson", _("This game has no guided round."))
        setup = replace(setup, rulebook=None, options=game.lesson.options, locked=True, last_round=True)
        seats = [PERSON, *game.lesson.bots]
    if seats is None:
        seats = [PERSON, *["easy"] * (game.house_rules.default_seats - 1)]
    book = game.house_rules.rulebook(setup.rulebook)
    seating.check_rules(game, book, len(seats), setup.options, setup.friends)
    if seats[0] != PERSON:
        raise BadInput("bad-seats", _('Seat 0 is for whoever opens the table, so it must be "person".'))
    for kind in set(seats) - {PERSON}:
        find_bot(game, kind)

    chairs: list[Json] = []
    for kind in seats:
        chairs.append(new_chair(kind, [Chair(**each) for each in chairs]))
    setup = replace(
        setup,
        rulebook=book.name,
        options=dict(setup.options),
        start="host" if setup.friends else setup.start,
        friends=setup.friends and not setup.guided,
        phrases_only=setup.phrases_only or setup.rated,
    )
    open_with(table, setup, chairs)
    rated.check(table)


def open_rematch(table: Table, old: Table) -> None:
    """Open a table with the rules and seats of `old`, less those who have left, and with hands hidden.

    People keep their numbers and browsers.
    """
    chairs = [
        {"kind": PERSON, "colour": chair.colour}
        if chair.departed or (chair.kind == PERSON and not chair.keys)
        else {
            key: getattr(chair, key)
            for key in ("kind", "colour", "name", "chosen_portrait", "person", "browser")
        }
        for chair in old.chairs
    ]
    options = {**old.setup.options, **old.setup.round_options}
    # A table of friends waits in its lobby, where the host can fill a seat or turn the hands up again.
    devices = {chair.get("browser") for chair in chairs if chair["kind"] == PERSON}
    setup = replace(
        old.setup,
        options=forms.fitted(old.game.house_rules, old.rulebook, old.size, options),
        start="host",
        friends=len(devices) > 1 or old.setup.face_up or bool(old.game.crowd and old.setup.friends),
        guided=False,
        deal=None,
        practice_of=None,
        face_up=False,
        last_round=False,
        called=False,
        series=old.series,
    )
    open_with(table, setup, chairs, host=old.host, people=old.people_seen)
    play.close_gaps(table)


def practice_of(old: Table, number: int, seat: Seat, token: str) -> Callable[[Table], None]:
    """Return a command that opens a table and deals round `number` of `old`, to `seat`'s person and to bots.

    `token` is a hash. The command does not read `old`, so the two tables are never locked together.
    """
    daily.forbid(old)
    old.require_finished_round(number)
    me, played = old.chairs[seat], old.match.rounds[number]
    standing = old.match.standing(played.options)
    setup = replace(
        old.setup,
        options=old.game.practice_options(replace(standing, scores=standing.scores[:number], previous=None)),
        rated=False,
        family=None,
        face_up=False,
        start="full",
        friends=False,
        locked=True,
        clock=0,
        host_plays=True,
        guided=False,
        deal=played.deal.written(),
        practice_of=old.setup.practice_of or old.id,
        last_round=True,
    )
    chairs = [
        {
            "kind": each.kind if each is me else each.bot or STAND_IN,
            "colour": each.colour,
            "name": each.name,
            "chosen_portrait": each.chosen_portrait,
        }
        for each in old.chairs
    ]
    name, portrait, browser = me.name, me.portrait, me.browser

    def open_and_deal(table: Table) -> None:
        open_with(table, setup, chairs)
        table.add("sat", seat=seat, name=name, entropy=[], browser=browser, token=token)
        if portrait:
            table.add("portrayed", seat=seat, portrait=portrait)
        play.start(table)

    return open_and_deal


def open_with(table: Table, setup: Setup, chairs: list[Json], secret: str = "", **more: object) -> None:
    """Add a table's first event, with the parts of the setup that no table takes over from another."""
    revision, code = GAMES[setup.game].revision, None if setup.daily else keys.new_code()
    setup = replace(setup, rules=revision, code=code, round_options={}, rematch=None)
    table.add("opened", setup=vars(setup), chairs=chairs, secret=secret or fresh_secret(), **more)
