"""The chicken foot: a double that takes three covers."""

from sobremesa.core.deals import Deal
from sobremesa.core.moves import Seat
from sobremesa.core.tiles import SUITS
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.trains import Train
from sobremesa.games.mexican_train.rules.view import FootView, Public

TOES = 3


def grows_on(rules: Rules, layer: Seat, owner: Seat | None) -> bool:
    """Whether a double on that train makes a foot."""
    return {"off": False, "own": owner == layer, "personal": owner is not None, "all": True}[
        rules.chicken_foot
    ]


class ChickenFoot(Round):
    def __init__(self, rules: Rules, number: int, deal: Deal) -> None:
        super().__init__(rules, number, deal)
        self.feet: list[FootView] = []

    @property
    def toes_wanted(self) -> int:
        return self.feet[-1]["wanted"] if self.feet else 0

    def _toes_for(self, train: Train) -> int:
        if not grows_on(self.rules, self.turn.seat, train.owner):
            return 1
        return min(TOES, (self.yard.unlaid & SUITS[train.end]).bit_count())

    def _owes_after_double(self, train: Train) -> bool:
        if (toes := self._toes_for(train)) > 1:
            self.feet.append(FootView(train=train.name, at=len(train.tiles) - 1, toes=toes, wanted=toes))
        return super()._owes_after_double(train)

    def _cover(self, train: Train) -> None:
        if self.toes_wanted:
            self.feet[-1]["wanted"] -= 1
        if self.toes_wanted:  # only the last toe moves the train's end
            train.end = train.tiles[self.feet[-1]["at"]].high
            self.turn.chain = False
        else:
            super()._cover(train)

    def public_view(self, face_up: bool) -> Public:
        view = super().public_view(face_up)
        if self.rules.has_feet:
            view["feet"] = [foot.copy() for foot in self.feet]
        return view
