"""A night with its pads at hand, for the length of one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sobremesa.club.nights.night import Night, NightTable, Seating
from sobremesa.club.nights.outcome import Outcome, outcome
from sobremesa.club.pad import Pad
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.words import _


@dataclass
class LoadedNight:
    night: Night
    document: Document
    transaction: Transaction

    @classmethod
    def read(cls, transaction: Transaction, document: Document) -> Self:
        """For a reader, who has no lock: it reads again if the night was reseated in between."""
        while True:
            loaded = cls(Night.of(document), document, transaction)
            loaded.documents  # noqa: B018
            if (document := Night.document(transaction, document.id)).body == loaded.document.body:
                return loaded

    @cached_property
    def documents(self) -> dict[str, Document]:
        return {document.id: document for document in self.transaction.under(self.document.id)}

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """By pad, as they were when first asked for."""
        return {table.pad: self.outcome(table) for game in self.night.games for table in game.tables}

    def outcome(self, table: NightTable) -> Outcome:
        return outcome(table, self.pad(table))

    def pad(self, table: NightTable) -> Pad:
        return Pad.of(self.documents[table.pad])

    def write(self, table: NightTable, pad: Pad) -> None:
        pad.earlier = []  # the table must not undo what the night has done
        pad.write_on(self.transaction, self.documents[table.pad])

    @contextmanager
    def changing(self, table: NightTable) -> Iterator[Pad]:
        yield (pad := self.pad(table))
        if pad != self.pad(table):
            self.write(table, pad)

    @property
    def game(self) -> Seating:
        """The one being played."""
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
    """With its game's number, from 1."""
    for number, game in enumerate(night.games, 1):
        for table in game.tables:
            if table.pad == pad:
                return number, table
    raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
