"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sobremesa.core.game import Seat
from sobremesa.core.tiles import texts, tiles_in
from sobremesa.core.validation import Json

if TYPE_CHECKING:
    from sobremesa.games.dominoes.rules.round import Event, Round


def public(round_: Round, face_up: bool) -> Json:
    line, outcome = round_.line, round_.outcome
    return {
        "moves": list(round_.moves),
        "events": list(map(_event, round_.events)),
        "hand_sizes": [hand.bit_count() for hand in round_.hands],
        "hands": [texts(tiles_in(hand)) for hand in round_.hands] if face_up or outcome else None,
        "boneyard_size": len(round_.boneyard),
        "leader": round_.leader,
        "lead": line.lead and line.lead.text,
        "spinner": line.spinner and line.spinner.text,
        "arms": {end: texts(arm) for end, arm in line.arms.items()},
        "ends": dict(line.ends),
        "counted": line.counted() if line.fives else None,
        "scored": list(round_.scored),
        "lacks": _lacks(round_),
        "outcome": outcome and {**outcome._asdict(), "pips": [*outcome.pips], "winners": [*outcome.winners]},
    }


def private(round_: Round, seat: Seat | None) -> Json:
    own = (event for event in round_.events if event.seat == seat)
    return {
        "hand": [] if seat is None else texts(tiles_in(round_.hands[seat])),
        "drawn": {str(event.move): [event.drawn.text] for event in own if event.drawn},
    }


def _event(event: Event) -> Json:
    what = {"kind": "scored", "points": event.points}
    if not event.points:
        what = {"kind": "drew" if event.drawn else "passed", "numbers": list(event.stuck_on)}
    return {"move": event.move, "seat": event.seat, **what}


def _lacks(round_: Round) -> list[list[int]]:
    """The numbers that each seat has shown it does not hold. A drawn tile that it keeps ends that."""
    lacks: list[set[int]] = [set() for _hand in round_.hands]
    stuck = {event.move for event in round_.events if event.stuck_on}
    for event in round_.events:
        lacks[event.seat].update(event.stuck_on)
        if event.drawn and (event.move + 1 in stuck or event.move + 1 == len(round_.moves)):
            lacks[event.seat].clear()
    return list(map(sorted, lacks))
