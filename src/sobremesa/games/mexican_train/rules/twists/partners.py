"""Partners: they sit opposite, may use each other's train, and share one score."""

from sobremesa.core.tiles import SUITS
from sobremesa.games.mexican_train.rules.round import Bar, Round
from sobremesa.games.mexican_train.rules.trains import Train


class Partners(Round):
    def bar(self, train: Train) -> Bar | None:
        bar = super().bar(train)
        if bar == "private-train" and train.owner == self.rules.partner(self.turn.seat, len(self.hands)):
            return None
        return bar

    def _blocked(self) -> bool:
        for seat, train in enumerate(self.yard.own):
            if self.hands[self.rules.partner(seat, len(self.hands))] & SUITS[train.end]:
                return False
        return super()._blocked()

    def scores(self) -> list[int]:
        scores = super().scores()
        for side in self.rules.sides(len(scores)) if self.rules.teams else ():
            if self.went_out is not None and self.went_out in side:
                score = scores[self.went_out]
            else:
                score = (max if self.rules.racing else sum)(scores[seat] for seat in side)
            scores[side[0]] = scores[side[1]] = score
        return scores
