"""A night together with its pads, for the length of one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sobremesa.club.nights.mixing import Mix
from sobremesa.club.nights.night import Night, NightTable, Seating
from sobremesa.club.nights.results import TableResult, table_result
from sobremesa.club.pad import Pad
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.words import _


@dataclass
class LoadedNight:
    night: Night
    document: Document
    transaction: Transaction
    next_mix: Mix | None = None
    """A mix for the next game, if one was searched for before the transaction began."""

    @classmethod
    def read(cls, transaction: Transaction, document: Document) -> Self:
        """Load a night and its pads with no lock, and again if the night changed between the two reads."""
        while True:
            loaded = cls(Night.of(document), document, transaction)
            loaded.pad_documents  # noqa: B018
            if (document := Night.document(transaction, document.id)).body == loaded.document.body:
                return loaded

    @cached_property
    def pad_documents(self) -> dict[str, Document]:
        return {document.id: document for document in self.transaction.children(self.document.id)}

    @cached_property
    def results(self) -> dict[str, TableResult]:
        """Each table's result by the id of its pad, as it was when this was first read."""
        tables = (table for game in self.night.games for table in game.tables)
        return {table.pad: table_result(table, self.pad(table)) for table in tables}

    def pad(self, table: NightTable) -> Pad:
        return Pad.of(self.pad_documents[table.pad])

    def save_pad(self, table: NightTable, pad: Pad) -> None:
        pad.earlier = []  # the table must not undo what the night has done
        pad.save(self.transaction, self.pad_documents[table.pad])

    @contextmanager
    def changing(self, table: NightTable) -> Iterator[Pad]:
        """Yield a table's pad, and save it afterwards if it was changed."""
        yield (pad := self.pad(table))
        if pad != self.pad(table):
            self.save_pad(table, pad)

    @property
    def current_game(self) -> Seating:
        """The seating of the game in play, which is the latest."""
        if not self.night.games:
            raise Conflict("not-seated", _("No game has been seated yet."))
        return self.night.games[-1]

    def table(self, pad: str) -> NightTable:
        return find_table(self.night, pad)[1]

    def has_begun(self, table: NightTable) -> bool:
        return bool(table.card or (table.screen and all(table.screen.browsers)) or self.pad(table).scores)

    def require_not_begun(self, table: NightTable) -> None:
        if self.has_begun(table):
            raise Conflict("table-begun", _("Table {number} has already begun.", number=table.number))


def find_table(night: Night, pad: str) -> tuple[int, NightTable]:
    """Return the number of a pad's game, from 1, and its table."""
    for number, game in enumerate(night.games, 1):
        for table in game.tables:
            if table.pad == pad:
                return number, table
    raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
