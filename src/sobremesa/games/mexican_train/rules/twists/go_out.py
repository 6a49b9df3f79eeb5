"""Racing to go out: a round is worth one win, and tiles count for nothing."""

from collections.abc import Sequence

from sobremesa.core.deals import Deal
from sobremesa.core.game import Standing
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.view import Public

TRIES = 3
"""The number of times that a round is dealt before it counts although nobody has won it."""
MOST_ROUNDS = 99


def counted(finished: Sequence[Sequence[int]]) -> int:
    """The number of finished rounds that count toward a race, given their scores."""
    rounds = tries = 0
    for scores in finished:
        tries = 0 if any(scores) else (tries + 1) % TRIES
        rounds += not tries
    return rounds


def is_won(standing: Standing[Deal]) -> bool:
    """Whether a race to so many `wins` is over."""
    return bool(max(standing.totals) >= standing.options["wins"] or counted(standing.scores) >= MOST_ROUNDS)


class GoOut(Round):
    def __init__(self, rules: Rules, number: int, deal: Deal) -> None:
        super().__init__(rules, number, deal)
        self.counted = number

    def scores(self) -> list[int]:
        if not self.rules.racing:
            return super().scores()
        blocked = self.went_out is None
        return [int(not hand if blocked else seat == self.went_out) for seat, hand in enumerate(self.hands)]

    def public_view(self, face_up: bool) -> Public:
        view = super().public_view(face_up)
        if self.rules.racing:
            view["counted"] = self.counted
        return view
