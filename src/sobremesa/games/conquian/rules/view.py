"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sobremesa.core.game import Seat
from sobremesa.core.validation import Json
from sobremesa.games.conquian.rules.cards import texts
from sobremesa.games.conquian.rules.melds import fits
from sobremesa.games.conquian.rules.ways import ways

if TYPE_CHECKING:
    from sobremesa.games.conquian.rules.round import Offer, Round


def public(round_: Round, face_up: bool) -> Json:
    rules, given = round_.rules, len(round_.gifts)
    return {
        "phase": round_.phase,
        "moves": [*(f"{seat}:give" for seat in round_.gifts), *round_.moves[given:]],
        "first": round_.first,
        "goal": rules.goal,
        "stake": round_.stake,
        "next_stake": rules.raised(round_.stake),
        "stock_size": len(round_.stock),
        "dead": list(map(str, round_.dead)),
        "tables": [list(map(texts, table)) for table in round_.tables],
        "fits": [texts(fits(table)) if rules.forcing else [] for table in round_.tables],
        "middle": _middle(round_) if round_.phase == "offer" else None,
        "offers": [{"move": offer.move, **_origin(offer), "taker": offer.taker} for offer in round_.offers],
        "hand_sizes": [hand.bit_count() for hand in round_.hands],
        "hands": list(map(texts, round_.hands)) if face_up or round_.over else None,
        "outcome": _outcome(round_) if round_.over else None,
    }


def private(round_: Round, seat: Seat | None) -> Json:
    if seat is None:
        return {"hand": [], "gave": None, "received": None, "ways": []}
    gave = round_.gifts.get(seat)
    received = None if round_.phase == "give" else round_.gifts.get(round_.after(seat)[-1])
    takes = round_.takes(seat) if round_.phase == "offer" and seat in round_.waiting else []
    return {
        "hand": texts(round_.hands[seat]),
        "gave": gave and str(gave),
        "received": received and str(received),
        "ways": list(map(str, ways(takes, round_.tables[seat], round_.rules.goal))),
    }


def _origin(offer: Offer) -> Json:
    return {"card": str(offer.card), "from": offer.by, "how": offer.how}


def _middle(round_: Round) -> Json:
    offer = round_.middle
    return {**_origin(offer), "offered": list(offer.offered), "then": round_.after(offer.by)[0]}


def _outcome(round_: Round) -> Json:
    return {"winner": round_.winner, "gave": [str(round_.gifts[seat]) for seat in sorted(round_.gifts)]}
