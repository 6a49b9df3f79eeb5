"""How the coach puts the moves of Mexican Train into words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sobremesa.core.tiles import read_tile
from sobremesa.games.mexican_train.bots import Player, twist_tips
from sobremesa.games.mexican_train.bots import steady as steady
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import luck
from sobremesa.games.mexican_train.coach.effect import Effect
from sobremesa.games.mexican_train.coach.reasons import drawbacks, merits
from sobremesa.games.mexican_train.rules.moves import CALL as CALL
from sobremesa.games.mexican_train.rules.moves import DONE as DONE
from sobremesa.games.mexican_train.rules.moves import DRAW as DRAW
from sobremesa.games.mexican_train.rules.moves import PASS as PASS
from sobremesa.games.mexican_train.rules.moves import Lay, read_move
from sobremesa.games.mexican_train.rules.names import train_for
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.explainer import DRAW_OR_PASS, BaseExplainer, FixedAdvice, Reason
from sobremesa.words import Phrase, _
from sobremesa.words.amounts import points_name

if TYPE_CHECKING:
    from sobremesa.search.elimination import Numbers

_FIXED = DRAW_OR_PASS | {
    "done": FixedAdvice(_("Stop here."), _("You may keep the rest of your tiles for later turns.")),
    "call": FixedAdvice(_("Call your last tile."), _("You have only one left.")),
}
_ANY_OTHER = FixedAdvice(_("That is allowed."), _("It is a matter of taste."))


class Explainer(BaseExplainer[View, Position]):
    player_type = Player
    fixed: dict[str, FixedAdvice]

    def __init__(self, view: View) -> None:
        super().__init__(view)
        position = self.position
        self.counts_chances = position.rules.racing
        self.fixed = {move: _ANY_OTHER for move in position.legal if not isinstance(move, Lay)}
        self.fixed |= _FIXED
        self.tip = twist_tips.tip(position) if position.rules.has_twists else None
        if self.tip:
            self.choices = [str(self.tip.move)]
            self.fixed[self.tip.move] = FixedAdvice(self.tip.instruction, self.tip.why)

    def ways_to_play(self, piece: str) -> list[str]:
        return [str(lay) for lay in self.position.lays if lay.tile is read_tile(piece) and not self.tip]

    def name(self, move: str) -> Phrase:
        if not isinstance(lay := read_move(move), Lay):
            return _("stopping there")
        return _("the {tile} on {train}", tile=lay.tile, train=train_for(self.position.seat, lay.train))

    def instruction(self, move: str) -> Phrase:
        lay = self._effect(move).move
        return _("Put the {tile} on {train}.", tile=lay.tile, train=train_for(self.position.seat, lay.train))

    def merits(self, move: str) -> Iterator[Reason[str]]:
        return merits(self._effect(move))

    def drawbacks(self, move: str, better: str) -> Iterator[Reason[str]]:
        return drawbacks(self._effect(move), self._effect(better))

    def luck(self, playouts: Numbers, scores: list[int]) -> list[Phrase]:
        from sobremesa.games.mexican_train.bots.kernel.simulator import mean_score

        position, seat = self.position, self.position.seat
        expected, usual = playouts[:, seat].mean(), mean_score(position, len(playouts))
        if position.rules.racing:
            said = _(
                "From your first turn, the best computer player would go out about {percent} times in 100. "
                "On an average deal it goes out {usual} times in 100.",
                percent=round(100 * expected),
                usual=round(100 * usual),
            )
        else:
            said = _(
                "From your first turn, the best computer player would expect to be left with about {points}. "
                "On an average deal it is left with {usual}. You were left with {score}.",
                points=points_name(round(expected)),
                usual=round(usual),
                score=scores[seat],
            )
        return [luck.of_the_hand(position).said, said]

    def _effect(self, move: str) -> Effect:
        lay = read_move(move)
        assert isinstance(lay, Lay)
        return Effect(self.position, lay)
