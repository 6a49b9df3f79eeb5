"""What the coach knows of dominoes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sobremesa.core.tiles import read_tile
from sobremesa.core.validation import Json as Json
from sobremesa.games.dominoes.bots import steady
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.coach import luck
from sobremesa.games.dominoes.coach.effect import Effect
from sobremesa.games.dominoes.coach.reasons import drawbacks, merits
from sobremesa.games.dominoes.rules.moves import DRAW, PASS, Lay, read_move
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search import coach
from sobremesa.words import Phrase, _

if TYPE_CHECKING:
    from sobremesa.search.judging import Judge

_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    DRAW: (_("Draw a tile."), _("You have nothing that you can play.")),
    PASS: (_("Pass."), _("You have nothing that you can play, and you cannot draw.")),
}


class Explainer(coach.Explainer):
    def __init__(self, view: View) -> None:
        self.position = position = Position(view)
        scores = {position.line.after(lay).points for lay in position.lays}
        self._goes_out_anyhow = len(view["hand"]) == len(scores) == 1
        self.choices = position.choices[:1] if self._goes_out_anyhow else position.choices

    def choice_for(self, move: str) -> str:
        return self.choices[0] if self._goes_out_anyhow else self.position.choice_for(move)

    def ways_to_play(self, piece: str) -> list[str]:
        return [
            str(lay)
            for lay in map(read_move, self.choices)
            if isinstance(lay, Lay) and lay.tile is read_tile(piece)
        ]

    def rule_of_thumb(self) -> str:
        return self.choice_for(steady.best_lay(self.position))

    def name(self, move: str) -> Phrase:
        lay = self._effect(move).move
        if not lay.end:
            return _("the {tile}", tile=lay.tile)
        return _("the {tile} on {end}", tile=lay.tile, end=self._end(lay))

    def instruction(self, move: str) -> Phrase:
        if not isinstance(lay := read_move(move), Lay):
            return _WORDS[move][0]
        if not lay.end:
            return _("Lead the {tile}.", tile=lay.tile)
        return _("Put the {tile} on {end}.", tile=lay.tile, end=self._end(lay))

    def merits(self, move: str) -> list[Phrase]:
        return [_WORDS[move][1]] if move in _WORDS else [each.said for each in merits(self._effect(move))]

    def drawbacks(self, move: str, better: str) -> Iterator[Phrase]:
        return (each.said for each in drawbacks(self._effect(move), self._effect(better)))

    def _effect(self, move: str) -> Effect:
        lay = read_move(move)
        assert isinstance(lay, Lay)
        return Effect(self.position, lay)

    def _end(self, lay: Lay) -> Phrase:
        """By its number, unless another end has that number and would count differently."""
        line = self.position.line
        number, choice = line.ends[lay.end], self.choice_for(lay)
        alike = [way for way in self.position.lays if way.tile is lay.tile and line.ends[way.end] == number]
        if any(self.choice_for(way) != choice for way in alike):
            return _("the {tile}", tile=line.tip(lay.end))
        return _("the {number}", number=number) if number else _("the blank")


class Coach(coach.Coach[View]):
    playouts = 12_000

    def warm_up(self) -> None:
        from sobremesa.games.dominoes.bots.kernel import trial

        trial.warm_up()

    def read(self, view: View) -> Explainer:
        return Explainer(view)

    def judge(self, view: View, playouts: int) -> Judge:
        from sobremesa.games.dominoes.bots import master

        return master.judge(Position(view), 0, playouts)

    def luck(self, view: View, scores: list[int], effort: float) -> list[Phrase]:
        position, judge = Position(view), self._judge(view, effort)
        tried = judge.scores([judge.best(judge.moves)])
        ahead = tried[..., position.seat] > tried[..., position.opponents].max(-1)
        said = _(
            "From your first turn, the best computer player would outscore its opponents in about {percent}% "
            "of rounds like this one.",
            percent=round(100 * ahead.mean()),
        )
        return [luck.of_the_hand(position).said, said]
