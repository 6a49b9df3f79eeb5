"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from sobremesa.core import view
from sobremesa.core.moves import Seat
from sobremesa.core.tiles import texts, tiles_in
from sobremesa.games.dominoes.rules.scoring import Outcome

if TYPE_CHECKING:
    from sobremesa.games.dominoes.rules.round import Event, Round


class EventView(TypedDict):
    move: int
    seat: Seat
    kind: Literal["scored", "drew", "passed"]
    points: NotRequired[int]
    pass_bonus: NotRequired[int]
    numbers: NotRequired[list[int]]


class OutcomeView(TypedDict):
    how: Literal["out", "blocked", "target"]
    by: Seat
    pips: list[int]
    winners: list[Seat]
    award: int
    capicua: NotRequired[int]
    tie_broken: NotRequired[bool]


class Public(view.RoundView):
    events: list[EventView]
    hand_sizes: list[int]
    hands: list[list[str]] | None
    boneyard_size: int
    leader: Seat
    lead: str | None
    spinner: str | None
    arms: dict[str, list[str]]
    ends: dict[str, int]
    counted: dict[str, list[int]] | None
    scored: list[int]
    lacks: list[list[int]]
    outcome: OutcomeView | None


class Private(TypedDict):
    hand: list[str]
    drawn: dict[str, list[str]]


class View(view.View, Public, Private):
    """A seat's whole view."""


def public(round_: Round, face_up: bool) -> Public:
    line, outcome = round_.line, round_.outcome
    return {
        "moves": list(round_.moves),
        "events": list(map(_event, round_.events)),
        "hand_sizes": [hand.bit_count() for hand in round_.hands],
        "hands": [texts(tiles_in(hand)) for hand in round_.hands] if face_up or outcome else None,
        "boneyard_size": len(round_.boneyard),
        "leader": round_.leader,
        "lead": line.lead.text if line.lead else None,
        "spinner": line.spinner.text if line.spinner else None,
        "arms": {end: texts(arm) for end, arm in line.arms.items()},
        "ends": dict(line.ends),
        "counted": line.counted() if line.fives else None,
        "scored": list(round_.scored),
        "lacks": _lacks(round_),
        "outcome": _outcome(outcome) if outcome else None,
    }


def private(round_: Round, seat: Seat | None) -> Private:
    own = (event for event in round_.events if event.seat == seat)
    return {
        "hand": [] if seat is None else texts(tiles_in(round_.hands[seat])),
        "drawn": {str(event.move): [event.drawn.text] for event in own if event.drawn},
    }


def _event(event: Event) -> EventView:
    if event.points:
        scored: EventView = {"move": event.move, "seat": event.seat, "kind": "scored", "points": event.points}
        return {**scored, "pass_bonus": event.pass_bonus} if event.pass_bonus else scored
    return {
        "move": event.move,
        "seat": event.seat,
        "kind": "drew" if event.drawn else "passed",
        "numbers": list(event.stuck_on),
    }


def _outcome(outcome: Outcome) -> OutcomeView:
    how, by, pips, winners, award, capicua, tie_broken = outcome
    found: OutcomeView = {"how": how, "by": by, "pips": list(pips), "winners": list(winners), "award": award}
    if capicua:
        found["capicua"] = capicua
    if tie_broken:
        found["tie_broken"] = True
    return found


def _lacks(round_: Round) -> list[list[int]]:
    """The numbers that each seat has shown it does not hold. A drawn tile that it keeps ends that."""
    lacks: list[set[int]] = [set() for _hand in round_.hands]
    stuck = {event.move for event in round_.events if event.stuck_on}
    for event in round_.events:
        lacks[event.seat].update(event.stuck_on)
        if event.drawn and (event.move + 1 in stuck or event.move + 1 == len(round_.moves)):
            lacks[event.seat].clear()
    return list(map(sorted, lacks))
