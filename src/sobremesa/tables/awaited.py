"""What a family's table awaits of its members, which they may be notified of."""

from typing import Literal, NamedTuple

from sobremesa.core.moves import Seat
from sobremesa.tables.keys import is_member_key
from sobremesa.tables.table import Table


class Awaited(NamedTuple):
    """One wait for one member. A turn of several moves is one, since she is awaited throughout."""

    key: str
    what: Literal["invitation", "turn", "ready"]
    topic: str
    """Tells this wait from her others, at any table."""


def awaited(table: Table) -> frozenset[Awaited]:
    if not table.version or not table.setup.family or len(table.people) < 2 or table.over:
        return frozenset()
    waits, moving = set(), _seats_to_move(table)
    for seat, chair in enumerate(table.chairs):
        if not (key := chair.browser) or not is_member_key(key) or chair.bot:
            continue
        # Whoever sat down by herself has a token.
        has_played = table.started and chair.acted_at > table.dealt_at
        if not chair.token and not has_played and len(table.rounds) < 2:
            waits.add(Awaited(key, "invitation", f"{table.id} invitation"))
        if seat in moving:
            what: Literal["turn", "ready"] = "turn" if table.match.in_play else "ready"
            waits.add(Awaited(key, what, f"{table.id} {what} {len(table.rounds)}"))
    return frozenset(waits)


def _seats_to_move(table: Table) -> list[Seat]:
    if not table.started or not table.game.takes_turns:
        return []
    if in_play := table.match.in_play:
        return in_play.waiting
    somebody_waits = any(chair.ready for chair in table.chairs)
    return [seat for seat, chair in enumerate(table.chairs) if somebody_waits and not chair.ready]
