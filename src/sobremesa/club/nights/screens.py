"""Seating and opening a night's tables that play on screen.

Nights and live tables are stored apart, so every step here can be repeated.
"""

import logging
from collections.abc import Sequence

from sobremesa.club.documents import DocumentStore
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night, NightTable, Screen
from sobremesa.club.nights.scorekeeper import LiveScores, copy_scores, instruct, key_of
from sobremesa.club.pad import Pad, night_of
from sobremesa.core.errors import no_such_seat
from sobremesa.tables.cast import CAST
from sobremesa.tables.chairs import PERSON
from sobremesa.tables.commands import opening, play, seating
from sobremesa.tables.errors import Conflict, Damaged, NotFound
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from sobremesa.words import _

log = logging.getLogger(__name__)


def screen_of(table: NightTable) -> Screen:
    if not table.screen:
        raise Conflict("not-on-screen", _("Table {number} isn't playing on screen.", number=table.number))
    return table.screen


def take_seats(
    loaded: LoadedNight, pad: str, seats: Sequence[int], browser: str, portrait: str | None
) -> Screen:
    screen = screen_of(loaded.table(pad))
    screen.portraits = {
        key: face for key, face in screen.portraits.items() if key in {*screen.browsers} - {browser}
    }
    if portrait in CAST:
        screen.portraits[browser] = portrait
    for seat in seats:
        if seat not in range(len(screen.browsers)):
            raise no_such_seat(seat)
        screen.browsers[seat] = browser
    loaded.transaction.bump_version(pad)
    return screen


def _guest(screen: Screen, name: str | None, browser: str | None) -> seating.Guest:
    """A device's saved face comes along, unless it has several seats: then nobody knows whose it is."""
    is_own = browser and screen.browsers.count(browser) == 1
    return seating.Guest(
        name, browser, portrait=screen.portraits.get(browser) if is_own and browser else None
    )


def hand_over(store: TableStore, screen: Screen, seats: Sequence[int], browser: str) -> None:
    """Move seats in play to another device. It shows their hands, so everybody at the table is told."""

    def move(live: Table) -> None:
        for seat in seats:
            if (chair := live.chairs[seat]).person is None:
                seating.sit(live, _guest(screen, chair.name, browser), seat)
            elif chair.browser != browser:
                live.add("keyed", seat=seat, browser=browser, token=None, notice="moved")
                play.come_back(live, seat)

    store.change(screen.table, move)


def catch_up(documents: DocumentStore, store: TableStore, id: str, only: str | None = None) -> None:
    """Open the live tables that are due, and tell them what has changed. With `only`, just that pad's."""
    with documents.reading() as transaction:
        night = Night.load(transaction, id)
    for table in night.tables:
        screen = table.screen
        if only in (None, table.pad) and screen and all(screen.browsers) and not screen.over:
            _catch_up_table(documents, store, id, night, table)


def _catch_up_table(
    documents: DocumentStore, store: TableStore, id: str, night: Night, table: NightTable
) -> None:
    screen = screen_of(table)
    with documents.reading() as transaction:
        pad = Pad.load(transaction, table.pad)
        is_holder = transaction.is_held(table.pad, [key_of(screen.table)])
    if not is_holder:
        with documents.writing() as transaction:
            transaction.add_holders(table.pad, key_of(screen.table))
    if not screen.opened:
        _open(store, night, screen, pad)
    try:
        so_far = store.change(screen.table, lambda live: instruct(live, night, table, pad), LiveScores.of)
    except (NotFound, Damaged):
        so_far = None
    if not (so_far and screen.opened) or so_far.over or len(so_far.scores) > screen.seen:
        with documents.writing() as transaction:
            copy_scores(transaction, id, table.pad, screen.table, so_far)


def catch_up_pad(documents: DocumentStore, store: TableStore, pad: str) -> None:
    """Tell a pad's live table, if it has one, of what has been entered by hand."""
    with documents.reading() as transaction:
        night = night_of(Pad.document(transaction, pad))
    if night:
        catch_up(documents, store, night, only=pad)


def catch_up_all(documents: DocumentStore, store: TableStore) -> None:
    """Finish what a crash interrupted, and copy the rounds that the first release left uncopied."""
    with documents.reading() as transaction:
        nights = transaction.with_field(Night.kind, "browsers")
    for id in nights:
        try:
            catch_up(documents, store, id)
        except Exception as error:  # one night must not keep the server from starting
            log.error("Night %s cannot be read: %s", id, getattr(error, "code", type(error).__name__))


def _open(store: TableStore, night: Night, screen: Screen, pad: Pad) -> None:
    def deal(live: Table) -> None:
        if live.version:
            return
        setup = Setup(pad.game, rulebook=pad.rulebook, options=pad.options, pace="normal", rated=night.rated)
        opening.open_table(live, setup, [PERSON] * len(pad.players))
        for player, browser in zip(pad.players, screen.browsers, strict=True):
            seating.sit(live, _guest(screen, player.name, browser))

    store.change(screen.table, deal, create=True)
