"""A deal of cards: a hand for each seat, and the stock."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from sobremesa.core import deals
from sobremesa.core.errors import BadInput
from sobremesa.core.game import Standing
from sobremesa.core.moves import Seat
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json, required
from sobremesa.games.conquian.rules.cards import DECK, Card, read_card
from sobremesa.words import _


@dataclass(frozen=True)
class Deal:
    first: Seat
    hands: list[list[Card]]
    stock: list[Card]

    def written(self) -> Json:
        hands = [list(map(str, hand)) for hand in self.hands]
        return {"first": self.first, "hands": hands, "stock": list(map(str, self.stock))}


def shuffle(standing: Standing[Deal], lots: Lots) -> Deal:
    cards, seats = lots.shuffled(DECK), standing.seats
    first = (standing.previous.deal.first + 1) % seats if standing.previous else lots.below(seats)
    return Deal(first, *deals.shared_out(cards, seats, standing.options["hand"]))


def read(standing: Standing[Deal], data: Json) -> Deal:
    first = deals.read_first(data, standing.seats)
    hands = [list(map(read_card, hand)) for hand in deals.written_hands(data, standing.seats)]
    stock = list(map(read_card, required(data, "stock", list)))
    times = Counter(chain(*hands, stock))
    for card in sorted(DECK, key=lambda card: -times[card]):
        if times[card] > 1:
            raise BadInput("card-twice", _("The card {card} is dealt twice.", card=card))
        if not times[card]:
            raise BadInput("card-missing", _("The card {card} is missing from the deal.", card=card))
    deals.check_sizes(hands, standing.options["hand"])
    return Deal(first, hands, stock)
