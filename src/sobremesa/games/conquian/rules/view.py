"""What a seat may know of a round. It is built up from nothing, so a new secret cannot leak by default."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from sobremesa.core import view
from sobremesa.core.moves import Seat
from sobremesa.games.conquian.rules.cards import texts
from sobremesa.games.conquian.rules.melds import fits
from sobremesa.games.conquian.rules.moves import GIVE
from sobremesa.games.conquian.rules.ways import ways

if TYPE_CHECKING:
    from sobremesa.games.conquian.rules.round import Offer, Round

Origin = TypedDict("Origin", {"card": str, "from": Seat, "how": str})
"""A card that has been in the middle, and how it came there."""


class OfferView(Origin):
    move: int
    taker: Seat | None


class MiddleView(Origin):
    offered: list[Seat]
    then: Seat


class OutcomeView(TypedDict):
    winner: Seat | None
    gave: list[str]


class Public(view.RoundView):
    phase: Literal["give", "offer", "discard", "over"]
    first: Seat
    goal: int
    stake: int
    next_stake: int
    stock_size: int
    dead: list[str]
    tables: list[list[list[str]]]
    fits: list[list[str]]
    middle: MiddleView | None
    offers: list[OfferView]
    hand_sizes: list[int]
    hands: list[list[str]] | None
    outcome: OutcomeView | None


class Private(TypedDict):
    hand: list[str]
    gave: str | None
    received: str | None
    ways: list[str]


class View(view.View, Public, Private):
    """A seat's whole view."""


def public(round_: Round, face_up: bool) -> Public:
    rules, given = round_.rules, len(round_.gifts)
    return {
        "phase": round_.phase,
        "moves": [*(f"{seat}:{GIVE}" for seat in round_.gifts), *round_.moves[given:]],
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


def private(round_: Round, seat: Seat | None) -> Private:
    if seat is None:
        return {"hand": [], "gave": None, "received": None, "ways": []}
    gave = round_.gifts.get(seat)
    received = None if round_.phase == "give" else round_.gifts.get(round_.after(seat)[-1])
    takes = round_.takes(seat) if round_.phase == "offer" and seat in round_.waiting else []
    return {
        "hand": texts(round_.hands[seat]),
        "gave": str(gave) if gave else None,
        "received": str(received) if received else None,
        "ways": list(map(str, ways(takes, round_.tables[seat], round_.rules.goal))),
    }


def _origin(offer: Offer) -> Origin:
    return {"card": str(offer.card), "from": offer.by, "how": offer.how}


def _middle(round_: Round) -> MiddleView:
    offer = round_.middle
    return {**_origin(offer), "offered": list(offer.offered), "then": round_.after(offer.by)[0]}


def _outcome(round_: Round) -> OutcomeView:
    return {"winner": round_.winner, "gave": [str(round_.gifts[seat]) for seat in sorted(round_.gifts)]}
