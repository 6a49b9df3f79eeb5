"""How the coach puts the moves of Mexican Train into words."""

from sobremesa.core.tiles import read_tile
from sobremesa.games.mexican_train.bots import Player, twist_tips
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach.effect import Effect
from sobremesa.games.mexican_train.coach.luck import luck_of_the_deal
from sobremesa.games.mexican_train.coach.reasons import drawbacks, merits
from sobremesa.games.mexican_train.rules.moves import CATCHES, Lay, read_move
from sobremesa.games.mexican_train.rules.names import train_for
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.explainer import DRAW_OR_PASS, BaseExplainer, FixedAdvice
from sobremesa.words import Phrase, _

_FIXED = DRAW_OR_PASS | {
    "done": FixedAdvice(_("Stop here."), _("You can save the rest of your tiles for later turns.")),
    "call": FixedAdvice(_("Call your last tile."), _("You have only one left.")),
}
_ANY_OTHER = FixedAdvice(_("That's allowed."), _("Either way is fine."))
_CATCH_PARTNER = FixedAdvice(_("That's allowed."), _("But it makes your own partner draw."))


class Explainer(BaseExplainer[View, Position, Effect]):
    player_type = Player
    merits, drawbacks, luck = staticmethod(merits), staticmethod(drawbacks), staticmethod(luck_of_the_deal)
    fixed: dict[str, FixedAdvice]

    def __init__(self, view: View) -> None:
        super().__init__(view)
        position = self.position
        self.counts_chances = position.rules.racing
        self.fixed = {move: _ANY_OTHER for move in position.legal if not isinstance(move, Lay)}
        self.fixed |= _FIXED | {CATCHES[position.partner]: _CATCH_PARTNER}
        self.tip = twist_tips.tip(position) if position.rules.has_twists else None
        if self.tip:
            self.choices = [str(self.tip.move)]
            self.fixed[self.tip.move] = FixedAdvice(self.tip.instruction, self.tip.why)

    def ways_to_play(self, piece: str) -> list[str]:
        return [str(lay) for lay in self.position.lays if lay.tile is read_tile(piece) and not self.tip]

    def name(self, move: str) -> Phrase:
        if not isinstance(lay := read_move(move), Lay):
            return _("stopping there")
        return _("the {tile} on {train}", tile=lay.tile, train=self._train(lay))

    def instruction(self, move: str) -> Phrase:
        lay = self.effect(move).move
        return _("Put the {tile} on {train}.", tile=lay.tile, train=self._train(lay))

    def _train(self, lay: Lay) -> object:
        if self.position.on_partners(lay):  # its colour is the seat's own too
            return _("your partner's train")
        return train_for(self.position.seat, lay.train)

    def effect(self, move: str) -> Effect:
        lay = read_move(move)
        assert isinstance(lay, Lay)
        return Effect(self.position, lay)
