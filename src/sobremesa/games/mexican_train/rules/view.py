"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict

from sobremesa.core import view
from sobremesa.core.moves import Seat
from sobremesa.core.tiles import texts, tiles_in
from sobremesa.games.mexican_train.rules.scoring import points

if TYPE_CHECKING:
    from sobremesa.games.mexican_train.rules.round import Event, Round


class EventView(TypedDict):
    move: int
    kind: str
    seat: Seat
    count: int


class FootView(TypedDict):
    train: str
    at: int
    """The double's place in the train. Its toes follow it there."""
    toes: int
    wanted: int


class WildView(TypedDict):
    seat: Seat
    effect: str | None
    choosing: bool
    lasts: bool
    skipping: Seat | None
    pays: Seat | None


class Public(view.RoundView):
    """What everybody may know. A field that is not required comes with a twist."""

    events: list[EventView]
    hand_sizes: list[int]
    hands: list[list[str]] | None
    points: list[list[int]] | None
    engine: int
    starter: Seat
    hunt: list[int] | None
    boneyard_size: int
    trains: dict[str, list[str]]
    ends: dict[str, int]
    markers: list[Seat]
    open_doubles: list[str]
    called: list[Seat]
    went_out: Seat | None
    feet: NotRequired[list[FootView]]
    wild: NotRequired[WildView | None]
    direction: NotRequired[int]
    counted: NotRequired[int]


class Private(TypedDict):
    hand: list[str]
    drawn: dict[str, list[str]]
    may_chain: bool
    mexican_waits: bool
    peeked: NotRequired[str | None]
    returned: NotRequired[str | None]


class View(view.View, Public, Private):
    """A seat's whole view."""


def public(round_: Round, face_up: bool) -> Public:
    yard, hunt = round_.yard, round_.hunt
    sizes = [hand.bit_count() for hand in round_.hands]
    shown = list(map(tiles_in, round_.hands)) if face_up or round_.over else []
    last_tiles = [other for other, size in enumerate(sizes) if size == 1 and round_.rules.last_tile]
    return {
        "moves": list(round_.moves),
        "events": list(map(_event, round_.events)),
        "hand_sizes": sizes,
        "hands": list(map(texts, shown)) or None,
        "points": [[points(round_.rules, tile) for tile in hand] for hand in shown] or None,
        "engine": yard.engine,
        "starter": round_.starter,
        "hunt": list(hunt.drawn) if hunt else None,
        "boneyard_size": len(round_.boneyard),
        "trains": {name: texts(train.tiles) for name, train in yard.trains.items()},
        "ends": {name: train.end for name, train in yard.trains.items()},
        "markers": [seat for seat, train in enumerate(yard.own) if train.marker],
        "open_doubles": [] if round_.over else [train.name for train in round_.open_doubles],
        "called": [other for other in last_tiles if other not in round_.last_tiles.silent],
        "went_out": round_.went_out,
    }


def private(round_: Round, seat: Seat | None) -> Private:
    drawn = ((move, tiles) for move, kind, who, tiles in round_.events if who == seat and kind == "drew")
    return {
        "hand": [] if seat is None else texts(tiles_in(round_.hands[seat])),
        "drawn": {str(move): texts(tiles_in(tiles)) for move, tiles in drawn},
        "may_chain": _may_chain(round_, seat),
        "mexican_waits": _mexican_waits(round_, round_.turn.seat if seat is None else seat),
    }


def _event(event: Event) -> EventView:
    move, kind, seat, drawn = event
    return {"move": move, "kind": kind, "seat": seat, "count": drawn.bit_count()}


def _may_chain(round_: Round, seat: Seat | None) -> bool:
    """Whether a tile laid on the seat's own train now could be followed by more."""
    turn = round_.turn
    if round_.over or round_.rules.opening != "chain" or seat != turn.seat or turn.covering:
        return False
    return turn.chain or seat not in round_.opened


def _mexican_waits(round_: Round, seat: Seat) -> bool:
    return not round_.may_use_mexican(seat, seat in round_.yet_to_play)
