"""What passes between a night's pad and its live table: scores one way, and when to stop the other.

A live table is one of its pad's holders, which is how a round's end finds the pad.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from sqlalchemy import Connection

from sobremesa.club.documents import DocumentStore
from sobremesa.club.nights.loaded import LoadedNight, find_table
from sobremesa.club.nights.night import Night, NightTable, Screen
from sobremesa.club.pad import Pad
from sobremesa.storage.database import Database
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.commands import play
from sobremesa.tables.errors import NotFound
from sobremesa.tables.table import Table


class LiveScores(NamedTuple):
    """A live table's finished rounds, and whether its match is over."""

    scores: list[list[int]]
    over: bool

    @classmethod
    def of(cls, live: Table) -> Self:
        return cls(live.match.scores, live.match.over)


def key_of(live: str) -> str:
    """The key by which a live table holds its pad. It is no hash, so no client's token can match it."""
    return f"table:{live}"


def is_at_a_night(documents: DocumentStore, live: str) -> bool:
    with documents.reading() as transaction:
        return _pad_of(transaction, live) is not None


def night_for(documents: DocumentStore, live: str, keys: Collection[str]) -> str | None:
    """The id of a live table's night, for its pad's holders only: it shows more than a table's link does."""
    with documents.reading() as transaction:
        pad = _pad_of(transaction, live)
        return pad.parent if pad and transaction.is_held(pad.id, keys) else None


@dataclass(frozen=True)
class NightScorekeeper:
    """Writes a round on its pad in the transaction of the move that ends it, so no crash comes between."""

    database: Database
    documents: DocumentStore

    def round_ended(self, table: Table) -> Callable[[Connection], None] | None:
        with self.documents.reading() as transaction:
            if not (document := _pad_of(transaction, table.id)) or not (id := document.parent):
                return None
            night = Night.load(transaction, id)
        at_night = find_table(night, document.id)[1]
        if not (screen := _in_play(at_night, table.id)):
            return None
        _fill(pad := Pad.of(document), screen, LiveScores.of(table))
        instruct(table, night, at_night, pad)
        so_far = LiveScores.of(table)
        return lambda to: copy_scores(Transaction(self.database, to), id, document.id, table.id, so_far)

    def let_go(self, id: str) -> None:
        with self.documents.reading() as transaction:
            document = _pad_of(transaction, id)
        if document and document.parent:
            with self.documents.writing() as transaction:
                copy_scores(transaction, document.parent, document.id, id, None)


def _pad_of(transaction: Transaction, live: str) -> Document | None:
    return next(iter(transaction.held_by([key_of(live)])), None)


def _in_play(table: NightTable, live: str) -> Screen | None:
    """Return a table's screen, unless its pad expects nothing more from that live table."""
    return table.screen if table.screen and table.screen.table == live and not table.screen.over else None


def instruct(live: Table, night: Night, table: NightTable, pad: Pad) -> None:
    """Tell a live table when to stop, and who has left."""
    if live.match.over:
        return
    stop = 0 if table.card or night.finished or pad.over else pad.stop_after
    if stop is not None and len(live.match.scores) >= stop and not live.match.in_play:
        live.add("ended")
        return
    # A host may also ask for a last round, and only the night's own asking is taken back.
    last = stop is not None and len(live.match.scores) + 1 >= stop
    if last != live.setup.called or (last and not live.setup.last_round):
        live.add("set", setup={"last_round": last, "called": last})
    staying = pad.staying
    for seat in pad.seats:
        if staying and seat not in staying and not live.chairs[seat].bot:
            live.add("stood-in", seat=seat, on=True, notice="stood-in")
            play.deal_if_all_are_ready(live)


def copy_scores(transaction: Transaction, id: str, pad_id: str, live: str, so_far: LiveScores | None) -> None:
    """Copy a live table's scores to its pad. With None the table is gone, and the game goes on by hand."""
    with suppress(NotFound):
        transaction.lock(id)
        loaded = LoadedNight.to_change(transaction, id)
        if not (screen := _in_play(table := find_table(loaded.night, pad_id)[1], live)):
            return
        if so_far is None:
            table.screen = None
        else:
            with loaded.changing(table) as pad:
                _fill(pad, screen, so_far)
            screen.opened, screen.seen, screen.over = True, max(screen.seen, len(so_far.scores)), so_far.over
        transaction.bump_version(pad_id)
        loaded.save()


def _fill(pad: Pad, screen: Screen, so_far: LiveScores) -> None:
    """Write the rounds that a pad has not seen, except where a score has been written by hand."""
    for number, scores in enumerate(so_far.scores[screen.seen :], screen.seen):
        if number >= len(pad.scores) and pad.over:
            break
        pad.scores += [[None] * len(pad.players) for _row in range(len(pad.scores), number + 1)]
        for seat in pad.unscored_seats(number):
            pad.scores[number][seat] = scores[seat]
    if so_far.over and not pad.over:
        pad.stop_after = len(pad.scores)
