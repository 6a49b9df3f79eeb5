"""The fields that every view has. A game's rules/view.py adds its own, and docs/formats.md lists them."""

from typing import NotRequired, TypedDict

from sobremesa.core.moves import Seat
from sobremesa.core.options import Options


class RoundView(TypedDict):
    """The field that every round adds to a view."""

    moves: list[str]


class PaperPlayerView(TypedDict):
    name: str | None
    board: int


class WithPaper(TypedDict):
    """A match's scores with its winners on paper, who are numbered on from the last seat."""

    players: list[PaperPlayerView]
    claims: list[int]
    """Whose each of the latest round's claims for a paper board is."""
    scores: list[list[int]]
    totals: list[int]
    winners: list[int]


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
    with_paper: NotRequired[WithPaper]
