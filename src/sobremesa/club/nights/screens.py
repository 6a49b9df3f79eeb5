"""A night's tables that play on screen.

Nights and live tables are stored apart, so every step here can be repeated.
"""

from collections.abc import Sequence
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.nights.loaded import LoadedNight, find_table
from sobremesa.club.nights.night import Night, NightTable, Screen
from sobremesa.club.pad import Pad
from sobremesa.core.errors import no_such_seat
from sobremesa.tables.chairs import PERSON
from sobremesa.tables.commands import opening, play, seating
from sobremesa.tables.errors import Conflict, Damaged, NotFound
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from sobremesa.words import _


def screen_of(table: NightTable) -> Screen:
    if not table.screen:
        raise Conflict("not-on-screen", _("Table {number} is not playing on screen.", number=table.number))
    return table.screen


def take_seats(loaded: LoadedNight, pad: str, seats: Sequence[int], browser: str) -> Screen:
    screen = screen_of(loaded.table(pad))
    for seat in seats:
        if seat not in range(len(screen.browsers)):
            raise no_such_seat(seat)
        screen.browsers[seat] = browser
    loaded.transaction.bump_version(pad)
    return screen


def hand_over(store: TableStore, screen: Screen, seats: Sequence[int], browser: str) -> None:
    """Move seats in play to another device. It shows their hands, so everybody at the table is told."""

    def move(live: Table) -> None:
        for seat in seats:
            if (chair := live.chairs[seat]).person is None:
                seating.sit(live, seating.Guest(chair.name, browser), seat)
            elif chair.browser != browser:
                live.add("keyed", seat=seat, browser=browser, token=None, notice="moved")
                play.come_back(live, seat)

    store.change(screen.table, move)


def catch_up(documents: DocumentStore, store: TableStore, id: str) -> None:
    """Open the live tables that are due, tell them when to stop, and copy their scores to the pads."""
    with documents.reading() as transaction:
        night = Night.load(transaction, id)
        playing = [
            (table, table.screen, Pad.of(document))
            for game in night.games
            for table in game.tables
            if table.screen and all(table.screen.browsers) and not table.screen.over
            if (document := transaction.find(table.pad))
        ]
    for table, screen, pad in playing:
        if not screen.opened:
            _open(store, night, screen, pad)
        try:
            scores, over = _sync_live_table(store, screen, pad, bool(table.card) or night.finished)
        except (NotFound, Damaged):
            scores, over = None, True
        if over or not screen.opened or len(scores or []) > screen.seen:
            _copy_scores(documents, id, table.pad, screen.table, scores, over)


def _open(store: TableStore, night: Night, screen: Screen, pad: Pad) -> None:
    def deal(live: Table) -> None:
        if live.version:
            return
        setup = Setup(pad.game, rulebook=pad.rulebook, options=pad.options, pace="normal", rated=night.rated)
        opening.open_table(live, setup, [PERSON] * len(pad.players))
        for player, browser in zip(pad.players, screen.browsers, strict=True):
            seating.sit(live, seating.Guest(player.name, browser))

    store.change(screen.table, deal, create=True)


def _sync_live_table(
    store: TableStore, screen: Screen, pad: Pad, unwanted: bool
) -> tuple[list[list[int]], bool]:
    """Tell a live table when to stop and who has left. Return its scores, and whether it is over."""

    def instruct(live: Table) -> None:
        if live.match.over:
            return
        stop = 0 if unwanted or pad.over else pad.stop_after
        if stop is not None and len(live.match.scores) >= stop and not live.match.in_play:
            live.add("ended")
            return
        # A host may also ask for a last round, and only the night's own asking is taken back.
        last = stop is not None and len(live.match.scores) + 1 >= stop
        if last != live.setup.called or (last and not live.setup.last_round):
            live.add("set", setup={"last_round": last, "called": last})
        for seat, player in enumerate(pad.players):
            if player.left is not None and not live.chairs[seat].bot and pad.staying:
                live.add("stood-in", seat=seat, on=True, notice="stood-in")
                play.deal_if_all_are_ready(live)

    return store.change(screen.table, instruct, lambda live: (live.match.scores, live.match.over))


def _copy_scores(
    documents: DocumentStore, id: str, pad_id: str, live: str, scores: list[list[int]] | None, over: bool
) -> None:
    """Copy a live table's scores to its pad. With None the table is gone, and the game goes on by hand."""
    with suppress(NotFound), documents.writing() as transaction:
        transaction.lock(id)
        loaded = LoadedNight(Night.of(document := Night.document(transaction, id)), document, transaction)
        table = find_table(loaded.night, pad_id)[1]
        if not (screen := table.screen) or screen.table != live or screen.over:
            return
        if scores is None:
            table.screen = None
        else:
            with loaded.changing(table) as pad:
                for number in range(screen.seen, len(scores)):
                    _fill_row(pad, number, scores[number])
                if over and not pad.over:
                    pad.stop_after = len(pad.scores)
            screen.opened, screen.seen, screen.over = True, max(screen.seen, len(scores)), over
        transaction.bump_version(pad_id)
        loaded.night.save(transaction, document)


def _fill_row(pad: Pad, number: int, scores: Sequence[int]) -> None:
    """Write a round's scores on a pad, except where one has been written by hand."""
    if number >= len(pad.scores) and pad.over:
        return
    pad.scores += [[None] * len(pad.players) for _row in range(len(pad.scores), number + 1)]
    for seat in pad.unscored_seats(number):
        pad.scores[number][seat] = scores[seat]
