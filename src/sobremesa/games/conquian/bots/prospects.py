"""What a seat's cards could still become."""

from functools import cached_property

from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.cards import Pile, cards_in


class Prospects:
    def __init__(self, laid: Pile, hand: Pile, live: Pile, goal: int) -> None:
        self.laid, self.hand, self.live, self.goal = laid, hand, live, goal
        self.ready = melds.fullest(laid, hand)
        """The most cards that could be laid down as things stand."""

    @cached_property
    def gains(self) -> dict[Pile, int]:
        """Each live card that could be taken, with how many more cards would then be in melds."""
        found = {}
        for card in cards_in(melds.completing(self.laid | self.hand) & self.live):
            if after := melds.fullest(self.laid | card.bit, self.hand):
                found[card.bit] = after.bit_count() - self.ready.bit_count()
        return found

    @property
    def wanted(self) -> Pile:
        """The live cards that would bring more cards into melds."""
        return sum(card for card, gain in self.gains.items() if gain > 0)

    @property
    def winning(self) -> Pile:
        short = self.goal - self.ready.bit_count()
        return sum(card for card, gain in self.gains.items() if gain == short)
