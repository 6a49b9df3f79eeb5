"""What a table does next by itself, and when."""

from typing import NamedTuple

from sobremesa.api import find_bot
from sobremesa.core.game import Seat
from sobremesa.tables.table import Table

SECONDS_A_MOVE = {"slow": 2.6, "normal": 1.4, "quick": 0.6, "instant": 0.0}
MOVES_TO_LOOK_AT_A_DEAL = 2.5


class Errand(NamedTuple):
    due_at: float
    seat: Seat
    move: str | None
    """None if the bot has yet to think."""


def next_errand(table: Table) -> Errand | None:
    """A bot's remark comes before any bot's turn, so play does not run on past somebody's chance to call."""
    round_ = table.match.in_play if table.started else None
    if not round_:
        return None
    bots = [seat for seat, chair in enumerate(table.chairs) if chair.is_bot]
    pause = SECONDS_A_MOVE[table.setup["pace"]]
    remarks = []
    for seat in set(bots).intersection(round_.may_remark()):
        if remark := find_bot(table.game, table.chairs[seat].kind).remark(table.match.view(seat)):
            patience = max(1, pause / SECONDS_A_MOVE["normal"])
            remarks.append(Errand(table.changed_at + remark.seconds * patience, seat, remark.move))
    if not round_.moves:
        pause *= MOVES_TO_LOOK_AT_A_DEAL
    turns = [Errand(table.changed_at + pause, seat, None) for seat in bots if seat in round_.waiting]
    return min(remarks or turns, default=None)
