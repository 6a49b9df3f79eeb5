"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sobremesa.core.game import Seat
from sobremesa.core.tiles import texts, tiles_in
from sobremesa.core.validation import Json
from sobremesa.games.mexican_train.rules.scoring import points

if TYPE_CHECKING:
    from sobremesa.games.mexican_train.rules.round import Event, Round


def public(round_: Round, face_up: bool) -> Json:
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
        "markers": [train.owner for train in yard.own if train.marker],
        "open_doubles": [] if round_.over else [train.name for train in round_.open_doubles],
        "called": [other for other in last_tiles if other not in round_.last_tiles.silent],
        "went_out": round_.went_out,
    }


def private(round_: Round, seat: Seat | None) -> Json:
    drawn = ((move, tiles) for move, kind, who, tiles in round_.events if who == seat and kind == "drew")
    return {
        "hand": [] if seat is None else texts(tiles_in(round_.hands[seat])),
        "drawn": {str(move): texts(tiles_in(tiles)) for move, tiles in drawn},
        "may_chain": _may_chain(round_, seat),
        "mexican_waits": _mexican_waits(round_, round_.turn.seat if seat is None else seat),
    }


def _event(event: Event) -> Json:
    move, kind, seat, drawn = event
    return {"move": move, "kind": kind, "seat": seat, "count": drawn.bit_count()}


def _may_chain(round_: Round, seat: Seat | None) -> bool:
    """A tile laid on the seat's own train now could be followed by more."""
    turn = round_.turn
    if round_.over or round_.rules.opening != "chain" or seat != turn.seat or turn.covering:
        return False
    return turn.chain or seat not in round_.opened


def _mexican_waits(round_: Round, seat: Seat) -> bool:
    return not round_.may_use_mexican(seat, seat in round_.yet_to_play)
