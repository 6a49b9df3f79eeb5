"""A table with a caller: who speaks for seat 0, when the next card is due, and latecomers."""

from dataclasses import replace

from sobremesa.core.errors import IllegalMove
from sobremesa.core.game import Caller, Round
from sobremesa.core.moves import Seat, split_move
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.storage.company import Company
from sobremesa.tables.table import Table
from sobremesa.words import _

SECONDS_TO_LOOK = 6
"""At a new deal, before the first card."""
SECONDS_TO_JOIN_A_CLAIM = 8


def speaker(table: Table, seat: Seat, text: str) -> Seat:
    """The host calls in seat 0's name, wherever the host sits, and nobody else does."""
    caller = table.game.caller
    if not caller or not caller.is_hosts_move(text):
        return seat
    if table.chairs[seat].person != table.host:
        raise IllegalMove("not-the-caller", _("Only the caller can do that."))
    return 0


def timing(caller: Caller, round_: Round, by: Seat | None) -> Json:
    """What the latest move's event says about the caller's clock, and about who really made it."""
    move = split_move(round_.moves[-1])[1]
    hold = {"hold": SECONDS_TO_JOIN_A_CLAIM} if caller.holds(round_, move) else {}
    return {"by": by, **hold, **({"call": True} if move == caller.move else {})}


def next_call_at(table: Table) -> float | None:
    seconds, round_ = table.setup["call_every"], table.match.in_play
    if not seconds or table.setup["paused"] or not round_:
        return None
    return float(
        max(table.called_at + (seconds if round_.moves else max(seconds, SECONDS_TO_LOOK)), table.held_until)
    )


def must_pause(table: Table, started_at: float, company: Company, watched: bool) -> bool:
    """Nobody should come back to a round that ran on without them: after a restart, or when all have left."""
    return table.called_at < started_at or (bool(company.left_at) and not company.here and not watched)


def latecomers_share(table: Table) -> list[Json]:
    """What one more seat would have been dealt in each round so far, so that every seal still holds."""
    match, crowd, shares = table.match, table.game.crowd, []
    assert crowd
    for played in match.rounds:
        assert played.seal
        standing = replace(match.standing(played.options), seats=len(match.seats) + 1)
        dealt = match.game.shuffle(standing, Lots(played.seal)).written()
        shares.append({crowd.each_seat: dealt[crowd.each_seat][-1]})
    return shares
