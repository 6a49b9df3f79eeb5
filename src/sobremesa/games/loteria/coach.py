"""What the coach knows of Lotería: only what to do next, since there is never a choice."""

from collections.abc import Iterator

from sobremesa.core.validation import Json
from sobremesa.games.loteria.bots import Player
from sobremesa.games.loteria.rules.cards import name_of
from sobremesa.games.loteria.rules.moves import CLAIM, Mark, read_move
from sobremesa.search import coach
from sobremesa.words import Phrase, _


class Explainer(coach.Explainer):
    def __init__(self, view: Json) -> None:
        self.choices, self._ends = [Player().choose(view)], bool(view["claims"] or not view["deck_size"])

    def ways_to_play(self, piece: str) -> list[str]:
        return []

    def rule_of_thumb(self) -> str:
        return self.choices[0]

    def name(self, move: str) -> Phrase:
        return self.instruction(move)

    def instruction(self, move: str) -> Phrase:
        return self._words(move)[0]

    def merits(self, move: str) -> list[Phrase]:
        return [self._words(move)[1]]

    def drawbacks(self, move: str, better: str) -> Iterator[Phrase]:
        return iter(())

    def _words(self, move: str) -> tuple[Phrase, Phrase]:
        if isinstance(mark := read_move(move), Mark):
            return _("Lay a bean on {card}.", card=name_of(mark.card)), _("That card has been called.")
        if move == CLAIM:
            return _('Call out "¡Lotería!"'), _("Your beans make the pattern.")
        if self._ends:
            return _("End the round."), _("No more cards are called after a win, or once the deck is empty.")
        return _("Call the next card."), _("Nobody has won yet.")


class Coach(coach.Coach):
    def read(self, view: Json) -> Explainer:
        return Explainer(view)
