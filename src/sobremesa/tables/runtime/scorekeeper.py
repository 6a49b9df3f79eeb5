"""How a layer above, such as a club night, keeps a table's scores somewhere of its own."""

from collections.abc import Callable, Iterable
from typing import Protocol

from sqlalchemy import Connection

from sobremesa.core.validation import Json
from sobremesa.storage.results import Outcome
from sobremesa.tables.table import Table


class Scorekeeper(Protocol):
    """Is told of each round's end and of each deletion, by the store, with the table locked."""

    def round_ended(self, table: Table) -> Callable[[Connection], None] | None:
        """Return what to write in one transaction with the events that end a round. It may add events."""

    def let_go(self, id: str) -> None:
        """Expect nothing more of a table that is about to be deleted."""


ResultKeeper = Callable[[Connection, Table, Outcome], None]
"""Is called in the transaction of each change to a finished table, whose events are still `unsaved`."""


def ends_a_round(events: Iterable[Json]) -> bool:
    return any("scores" in event or event["kind"] == "ended" for event in events)
