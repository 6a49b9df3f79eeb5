"""What a table does next by itself, and when."""

from typing import NamedTuple

from sobremesa.api import find_bot
from sobremesa.core.game import Round
from sobremesa.core.moves import Seat
from sobremesa.tables import calling, rated
from sobremesa.tables.table import Table

SECONDS_A_MOVE = {"slow": 2.6, "normal": 1.4, "quick": 0.6, "instant": 0.0}
MOVES_TO_LOOK_AT_A_DEAL = 2.5
SECONDS_WHILE_A_PERSON_MAY_SPEAK = 4.0


class Action(NamedTuple):
    wait: float
    """Seconds after the last move or deal."""
    seat: Seat | None = None
    """None: deal the next round, because the clock has run out or only bots are left."""
    move: str | None = None
    """None if a bot has yet to think of it."""
    is_call: bool = False
    is_deadline: bool = False
    """A rated match waits no longer."""


def next_action(table: Table) -> Action | None:
    action = _in_play(table)
    if action or not table.setup["rated"] or not table.started or table.match.over:
        return action
    awaited = not all(chair.bot for chair in table.chairs)
    return Action(rated.SECONDS_TO_COME_BACK, is_deadline=True) if awaited else Action(0)


def _in_play(table: Table) -> Action | None:
    """A bot's remark comes before any bot's turn, so play does not run on past somebody's chance to call."""
    clock = table.setup["clock"] or None
    if not table.started:
        return None
    if not (round_ := table.match.in_play):
        someone_waits = any(chair.ready for chair in table.people)
        return Action(clock) if clock and someone_waits and not table.match.over else None
    pause = SECONDS_A_MOVE[table.setup["pace"]]
    remarks = _remarks(table, round_, max(1, pause / SECONDS_A_MOVE["normal"]))
    if caller := table.game.caller:
        # A crowd's moves follow one another closely, so its times count from the call.
        actions = [each._replace(wait=each.wait + table.called_at - table.played_at) for each in remarks]
        if call_at := calling.next_call_at(table):
            actions.append(Action(call_at - table.played_at, 0, caller.move, is_call=True))
        return min(actions, default=None)
    people = (
        seat for seat in round_.may_remark() if not table.chairs[seat].bot and seat not in round_.waiting
    )
    if pause and any(map(round_.legal, people)):
        pause = max(pause, SECONDS_WHILE_A_PERSON_MAY_SPEAK)
    if not round_.moves:
        pause *= MOVES_TO_LOOK_AT_A_DEAL
    waits = {seat: pause if table.chairs[seat].bot else clock for seat in round_.waiting}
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
