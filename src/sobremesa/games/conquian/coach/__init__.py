"""What the coach knows of Conquián."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sobremesa.core.validation import Json as Json
from sobremesa.games.conquian.bots import steady
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.coach import luck
from sobremesa.games.conquian.coach.effect import Effect
from sobremesa.games.conquian.coach.reasons import drawbacks, merits
from sobremesa.games.conquian.rules.cards import read_card
from sobremesa.games.conquian.rules.moves import Discard, Force, Give, Parting, Take, read_move
from sobremesa.games.conquian.rules.names import card_name, cards_name
from sobremesa.games.conquian.rules.view import View
from sobremesa.search import coach
from sobremesa.words import Phrase, _, capitalised, player
from sobremesa.words.lists import listed

if TYPE_CHECKING:
    from sobremesa.search.judging import Judge


class Explainer(coach.Explainer):
    def __init__(self, view: View) -> None:
        self.position = Position(view)
        self.choices = list(map(str, self.position.choices))

    def choice_for(self, move: str) -> str:
        return str(self.position.choice_for(move))

    def ways_to_play(self, piece: str) -> list[str]:
        card = read_card(piece)
        return [
            str(move)
            for move in self.position.choices
            if (isinstance(move, Take) and move.cards & card.bit)
            or (isinstance(move, Parting) and move.card is card)
        ]

    def rule_of_thumb(self) -> str:
        return str(steady.best_move(self.position))

    def name(self, move: str) -> Phrase:
        match read_move(move):
            case Take(cards=cards) if cards.bit_count() == self.position.rules.goal:
                return _("laying down all your cards")
            case Take() as take:
                return _("laying down {melds}", melds=self._melds(take))
            case Give(card=card):
                return _("handing on {card}", card=card_name(card))
            case Discard(card=card):
                return _("discarding {card}", card=card_name(card))
            case Force(card=card, on=seat):
                return _("making {name} take {card}", card=card_name(card), name=player(seat))
        return _("passing")

    def chose(self, move: str) -> Phrase:
        return _("Your move was {other}.", other=self.name(move))

    def doing(self, move: str) -> object:
        return capitalised(self.name(move))

    def ahead_by(self, points: int) -> Phrase:
        return _("On average, {move} improves your chances by about {percent} in 100.", percent=points)

    def instruction(self, move: str) -> Phrase:
        match read_move(move):
            case Take() as take:
                return _("Take it, and lay down {melds}.", melds=self._melds(take))
            case Give(card=card):
                return _("Hand on {card}.", card=card_name(card))
            case Discard(card=card):
                return _("Discard {card}.", card=card_name(card))
            case Force(card=card, on=seat):
                return _("Make {name} take {card}.", card=card_name(card), name=player(seat))
        return _("Pass.")

    def merits(self, move: str) -> list[Phrase]:
        return [each.said for each in merits(self._effect(move))]

    def drawbacks(self, move: str, better: str) -> Iterator[Phrase]:
        return (each.said for each in drawbacks(self._effect(move), self._effect(better)))

    def _effect(self, move: str) -> Effect:
        return Effect(self.position, read_move(move))

    def _melds(self, take: Take) -> object:
        """Those that it makes or changes."""
        first, *rest = (
            cards_name(meld) for meld in take.table if meld not in self.position.tables[self.position.seat]
        )
        return _("{meld}, and also {melds}", meld=first, melds=listed(rest)) if rest else first


class Coach(coach.Coach[View]):
    playouts = 6000

    def warm_up(self) -> None:
        from sobremesa.games.conquian.bots.kernel import trial

        trial.warm_up()

    def read(self, view: View) -> Explainer:
        return Explainer(view)

    def judge(self, view: View, playouts: int) -> Judge:
        from sobremesa.games.conquian.bots import master

        return master.judge(Position(view), 0, playouts)

    def luck(self, view: View, scores: list[int], effort: float) -> list[Phrase]:
        position, judge = Position(view), self._judge(view, effort)
        won = judge.scores([judge.best(judge.moves)])[..., position.seat].mean()
        said = _(
            "From your first turn, the best computer player would win about {percent}% "
            "of rounds like this one.",
            percent=round(100 * won),
        )
        return [luck.of_the_hand(position).said, said]
