"""A night together with its pads, for the length of one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Self

from sobremesa.club.caching import Cache
from sobremesa.club.nights.night import Night, NightTable, PersonId, Seating
from sobremesa.club.nights.results import TableResult, table_result
from sobremesa.club.nights.task import Solved
from sobremesa.club.pad import Pad
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.words import _

TABLES_KEPT = 10_000
"""How many tables' results stay in memory. The largest night has 2,000."""

_by_pad: Cache[TableResult] = Cache(TABLES_KEPT)


@dataclass
class LoadedNight:
    night: Night
    document: Document
    transaction: Transaction
    prepared: Solved | None = None
    """A seating for the next game, if one was searched for before the transaction began."""
    _results: dict[str, TableResult] | None = field(default=None, init=False)

    @classmethod
    def read(cls, transaction: Transaction, document: Document) -> Self:
        """Load a night that is not to be changed."""
        return cls(Night.load(transaction, document.id), document, transaction)

    @classmethod
    def to_change(cls, transaction: Transaction, id: str) -> Self:
        """Load a copy of a night, for `save` to store."""
        document = Night.document(transaction, id)
        return cls(Night.of(document), document, transaction)

    def save(self) -> None:
        self.night.save(self.transaction, self.document)

    @cached_property
    def sources(self) -> dict[str, tuple[str, str]]:
        """All that a table's result follows from, by the id of its pad: the pad's stamp, and the table."""
        stamps = self.transaction.stamps_of_children(self.document.id)
        return {table.pad: (stamps[table.pad], table.model_dump_json()) for table in self.night.tables}

    @property  # in Python 3.11, every night would wait for the lock of a `cached_property`
    def results(self) -> dict[str, TableResult]:
        """Each table's result by the id of its pad, as it was when this was first read.

        Only the pads that have changed since any request last read them are read again.
        """
        if self._results is None:
            self._results = {
                table.pad: _by_pad.get(table.pad, self.sources[table.pad], partial(self._result, table))
                for table in self.night.tables
            }
        return self._results

    def _result(self, table: NightTable) -> TableResult:
        return table_result(table, self.pad(table))

    def pad(self, table: NightTable) -> Pad:
        return Pad.load_copy(self.transaction, table.pad)

    def new_table(self, number: int, people: Sequence[PersonId], top: bool = False) -> NightTable:
        """Make a table, and store its pad."""
        pad = self.night.new_pad(people).create(self.transaction, self.document.id)
        return NightTable(number=number, pad=pad.id, people=list(people), top=top)

    def save_pad(self, table: NightTable, pad: Pad) -> None:
        pad.earlier = []  # the table must not undo what the night has done
        pad.save(self.transaction, Pad.document(self.transaction, table.pad))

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
            raise Conflict("not-seated", _("Nobody has been seated yet."))
        return self.night.games[-1]

    def table(self, pad: str) -> NightTable:
        return find_table(self.night, pad)[1]

    def has_begun(self, table: NightTable) -> bool:
        return bool(table.card or (table.screen and all(table.screen.browsers)) or self.pad(table).scores)

    def require_not_begun(self, table: NightTable) -> None:
        if self.has_begun(table):
            raise Conflict("table-begun", _("Table {number} has already started.", number=table.number))


def find_table(night: Night, pad: str) -> tuple[int, NightTable]:
    """Return the number of a pad's game, from 1, and its table."""
    for number, game in enumerate(night.games, 1):
        for table in game.tables:
            if table.pad == pad:
                return number, table
    raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
