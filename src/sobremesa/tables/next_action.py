"""What a table does next by itself, and when."""

from typing import NamedTuple

from sobremesa.api import find_bot
from sobremesa.core.game import Round
from sobremesa.core.moves import Seat
from sobremesa.tables import calling, rated
from sobremesa.tables.table import Table

SECONDS_A_MOVE = {"slow": 2.6, "normal": 1.4, "quick": 0.6, "instant": 0.0}
FIRST_MOVE_SLOWNESS = 2.5
"""The factor by which a round's first move is slower, so that people can look at their hands."""
SECONDS_WHILE_A_PERSON_MAY_REMARK = 4.0


class Action(NamedTuple):
    wait: float
    """The seconds from the table's `played_at` until the action is due."""
    seat: Seat | None = None
    """The seat that moves, or None to deal the next round because the clock ran out or only bots are left."""
    move: str | None = None
    """The move, or None if a bot has yet to choose it."""
    is_call: bool = False
    """Whether the caller turns up the next card."""
    is_deadline: bool = False
    """Whether a rated match stops waiting for people who have stayed away."""


def next_action(table: Table) -> Action | None:
    action = _next_in_play(table)
    if action or not table.setup.rated or not table.started or table.match.over:
        return action
    awaited = not all(chair.bot for chair in table.chairs)
    return Action(rated.SECONDS_TO_COME_BACK, is_deadline=True) if awaited else Action(0)


def _next_in_play(table: Table) -> Action | None:
    """Return what a bot, the clock or the caller does next."""
    clock = table.setup.clock or None
    if not table.started:
        return None
    if not (round_ := table.match.in_play):
        someone_waits = any(chair.ready for chair in table.people)
        return Action(clock) if clock and someone_waits and not table.match.over else None
    pause = SECONDS_A_MOVE[table.setup.pace]
    remarks = _remarks(table, round_, max(1, pause / SECONDS_A_MOVE["normal"]))
    if caller := table.game.caller:
        # Bots react to the call, so their times count from it, whatever others have done since.
        actions = [each._replace(wait=each.wait + table.called_at - table.played_at) for each in remarks]
        if call_at := calling.next_call_at(table):
            actions.append(Action(call_at - table.played_at, 0, caller.move, is_call=True))
        return min(actions, default=None)
    people = (
        seat for seat in round_.may_remark() if not table.chairs[seat].bot and seat not in round_.waiting
    )
    if pause and any(map(round_.legal, people)):
        pause = max(pause, SECONDS_WHILE_A_PERSON_MAY_REMARK)
    if not round_.moves:
        pause *= FIRST_MOVE_SLOWNESS
    waits = {seat: pause if table.chairs[seat].bot else clock for seat in round_.waiting}
    # A bot's remark comes before any turn, so that play does not run on past the chance to make it.
    return min(
        remarks or [Action(wait, seat) for seat, wait in waits.items() if wait is not None], default=None
    )


def _remarks(table: Table, round_: Round, slowness: float) -> list[Action]:
    bots = {seat: bot for seat in round_.may_remark() if (bot := table.chairs[seat].bot)}
    public = table.match.public_view(False) if bots else {}
    return [
        Action(remark.seconds * slowness, seat, remark.move)
        for seat, bot in bots.items()
        if (remark := find_bot(table.game, bot).remark({**public, **table.match.private_view(seat)}))
    ]


def due_at(table: Table) -> float | None:
    action = next_action(table)
    return None if action is None else table.played_at + action.wait
