"""What a seat may know of a round."""

from typing import NotRequired, TypedDict

from sobremesa.core import view
from sobremesa.core.moves import Seat
from sobremesa.games.loteria.rules.cards import Card


class ClaimView(TypedDict):
    seat: Seat | None
    paper: int | None
    board: list[Card]
    shape: list[int]
    chosen: NotRequired[bool]


class TakenBack(TypedDict):
    card: Card
    step: int
    """The number of calls and take-backs before this one."""


class Private(TypedDict):
    boards: list[list[Card]]
    marks: list[Card]
    chosen: list[int]


class Public(view.RoundView):
    called: list[Card]
    deck_size: int
    taken_back: list[TakenBack]
    claims: list[ClaimView]
    everybody: list[Private] | None


class View(view.View, Public, Private):
    """A seat's whole view."""
