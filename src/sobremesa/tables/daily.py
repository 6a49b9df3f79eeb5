"""A table of the deal of the day: one person's one try at a round that many play, so nobody may watch it."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from sobremesa.core.validation import Json
from sobremesa.core.view import View
from sobremesa.tables.errors import Forbidden
from sobremesa.words import _

if TYPE_CHECKING:
    from sobremesa.tables.table import Table

EVENTS = {"moved", "keyed", "named", "portrayed"}
"""All that can happen after the deal, apart from a change of pace."""


def check_event(table: Table, event: Json) -> None:
    """Refuse whatever could make one person's round differ from another's, other than her play."""
    if event["kind"] not in EVENTS and set(event.get("setup", ())) != {"pace"}:
        forbid(table)


def forbid(table: Table) -> None:
    if table.setup.daily:
        raise Forbidden("daily", _("The deal of the day is one try, with no help and no changes."))


def forbid_watching(table: Table, keys: Container[object] = ()) -> None:
    """Refuse to show such a table to anybody whose `keys` do not hold its seat."""
    if table.setup.daily and not table.seats_of(keys):
        raise Forbidden("no-spectators", _("Nobody can watch the deal of the day. It would spoil their try."))


def bot_seed(secret: str, view: View) -> str:
    """Return a bot's seed for one move. It follows from the deal and the position, and from nothing else."""
    return f"{secret}/{len(view['moves'])}"
