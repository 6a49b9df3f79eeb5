"""The fields that every view has. A game's rules/view.py adds its own, and docs/formats.md lists them."""

from typing import TypedDict

from sobremesa.core.moves import Seat
from sobremesa.core.options import Options


class RoundView(TypedDict):
    """The field that every round adds to a view."""

    moves: list[str]


class View(RoundView):
    """What a seat may know, once a round has been dealt. A spectator's view differs in having no `seat`."""

    game: str
    rulebook: str
    options: Options
    round: int
    scores: list[list[int]]
    totals: list[int]
    sides: list[list[Seat]]
    waiting: list[Seat]
    over: bool
    winners: list[Seat]
    seat: Seat
    legal: list[str]
