"""A table with a caller: who may call, and when the next card is due."""

from sobremesa.core.errors import IllegalMove
from sobremesa.core.game import Caller, Round
from sobremesa.core.moves import Seat, split_move
from sobremesa.core.validation import Json
from sobremesa.tables.presence import Presence
from sobremesa.tables.table import Table
from sobremesa.words import _

SOONEST_FIRST_CARD, LATEST_FIRST_CARD = 6, 12
"""The seconds from a deal to its first card, whatever the pace."""
SECONDS_TO_JOIN_A_CLAIM = 8


def moving_seat(table: Table, seat: Seat, text: str) -> Seat:
    """Return the seat that a person's move is made for. The host's calls are seat 0's, from any seat."""
    caller = table.game.caller
    if not caller or not caller.is_hosts_move(text):
        return seat
    if table.chairs[seat].person != table.host:
        raise IllegalMove("not-the-caller", _("Only the caller can do that."))
    return 0


def timing(caller: Caller, round_: Round, by: Seat | None) -> Json:
    """Return the fields of the latest move's event that set the caller's clock, and say who made it."""
    move = split_move(round_.moves[-1])[1]
    hold = {"hold": SECONDS_TO_JOIN_A_CLAIM} if caller.holds(round_, move) else {}
    if caller.takes_back(move):
        return {"by": by, "call": True, "hold": 0}
    return {"by": by, **hold, **({"call": True} if move == caller.move else {})}


def next_call_at(table: Table) -> float | None:
    seconds, round_, caller = table.setup.call_every, table.match.in_play, table.game.caller
    if not seconds or table.setup.paused or not round_ or not caller:
        return None
    first_wait = min(max(seconds, SOONEST_FIRST_CARD), LATEST_FIRST_CARD)
    wait = seconds if f"0:{caller.move}" in round_.moves else first_wait
    return max(table.called_at + wait, table.held_until)


def must_pause(table: Table, started_at: float, presence: Presence, watched: bool) -> bool:
    """Whether to pause in place of a call: after a restart, or when everybody has left."""
    return table.called_at < started_at or (bool(presence.seen_at) and not presence.here and not watched)
