"""What the coach knows of Mexican Train."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sobremesa.core.tiles import read_tile
from sobremesa.core.validation import Json as Json
from sobremesa.games.mexican_train.bots import steady, twist_tips
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import luck
from sobremesa.games.mexican_train.coach.reasons import Outcome, drawbacks, merits
from sobremesa.games.mexican_train.rules.moves import CALL, DONE, DRAW, PASS, Lay, read_move
from sobremesa.games.mexican_train.rules.names import train_for
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search import coach
from sobremesa.words import Phrase, _
from sobremesa.words.amounts import points_name

if TYPE_CHECKING:
    from sobremesa.search.judging import Judge

_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    DRAW: (_("Draw a tile."), _("You have nothing that you can play.")),
    PASS: (_("Pass."), _("You have nothing that you can play, and you cannot draw.")),
    DONE: (_("Stop here."), _("You may keep the rest of your tiles for later turns.")),
    CALL: (_("Call your last tile."), _("You have only one left.")),
}
_ANY = _("That is allowed."), _("It is a matter of taste.")


class Explainer(coach.Explainer):
    def __init__(self, view: View) -> None:
        self.position = Position(view)
        self.tip = twist_tips.tip(self.position) if self.position.rules.has_twists else None
        self.choices = [str(self.tip.move)] if self.tip else self.position.choices

    def ways_to_play(self, piece: str) -> list[str]:
        return [str(lay) for lay in self.position.lays if lay.tile is read_tile(piece) and not self.tip]

    def rule_of_thumb(self) -> str:
        return str(steady.best_lay(self.position))

    def name(self, move: str) -> Phrase:
        if not isinstance(lay := read_move(move), Lay):
            return _("stopping there")
        return _("the {tile} on {train}", tile=lay.tile, train=train_for(self.position.seat, lay.train))

    def instruction(self, move: str) -> Phrase:
        if self.tip and move == self.tip.move:
            return self.tip.instruction
        if not isinstance(lay := read_move(move), Lay):
            return _WORDS.get(move, _ANY)[0]
        return _("Put the {tile} on {train}.", tile=lay.tile, train=train_for(self.position.seat, lay.train))

    def merits(self, move: str) -> list[Phrase]:
        if self.tip and move == self.tip.move:
            return [self.tip.why]
        lay = self._outcome(move)
        return [reason.said for reason in merits(lay)] if lay else [_WORDS.get(move, _ANY)[1]]

    def ahead_by(self, points: int) -> Phrase:
        if self.position.rules.racing:
            return _("On average, {move} improves your chances by about {percent} in 100.", percent=points)
        return super().ahead_by(points)

    def drawbacks(self, move: str, better: str) -> Iterator[Phrase]:
        if (lay := self._outcome(move)) and (other := self._outcome(better)):
            yield from (reason.said for reason in drawbacks(lay, other))

    def _outcome(self, move: str) -> Outcome | None:
        return Outcome(self.position, lay) if isinstance(lay := read_move(move), Lay) else None


class Coach(coach.Coach[View]):
    playouts = 6000

    def warm_up(self) -> None:
        from sobremesa.games.mexican_train.bots.kernel import playouts

        playouts.warm_up()

    def read(self, view: View) -> Explainer:
        return Explainer(view)

    def judge(self, view: View, playouts: int) -> Judge:
        from sobremesa.games.mexican_train.bots import master

        return master.judge(view, 0, playouts)

    def luck(self, view: View, scores: list[int], effort: float) -> list[Phrase]:
        from sobremesa.games.mexican_train.bots import master

        judge, seat, position = self._judge(view, effort), view["seat"], Position(view)
        expected = judge.scores([judge.best(judge.moves)])[..., seat].mean()
        usual = master.usual_score(view, judge.playouts // 2)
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
