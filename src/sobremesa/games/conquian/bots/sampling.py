"""Deals that fit what a seat has seen. Anybody may pass anything, so every hidden card could be anywhere."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sobremesa.core.game import Played
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules.cards import Card, Pile, cards_in, pile_of, read_card
from sobremesa.games.conquian.rules.deal import Deal
from sobremesa.games.conquian.rules.moves import GIVE, GIVES, moves_in
from sobremesa.games.conquian.rules.view import View


class SampledDeal(NamedTuple):
    hands: list[Pile]
    """The hands as they were once the cards had been handed on, or as dealt until then."""
    stock: list[Card]
    """The whole stock, beginning with the cards that have been turned."""
    gifts: list[Card]
    """The card that each seat hands on. One that is hidden, or yet to be chosen, is drawn at random."""

    def dealt(self, exchanged: bool) -> list[Pile]:
        if not exchanged:
            return self.hands
        return [
            hand ^ self.gifts[seat].bit ^ self.gifts[seat - 1].bit for seat, hand in enumerate(self.hands)
        ]


def shown_from_hands(position: Position) -> list[Pile]:
    """Return the cards that each seat has laid or put out from its hand."""
    shown, in_the_middle = list(map(sum, position.tables)), 0
    own = [0] * len(shown)
    for offer in position.view["offers"]:
        card = read_card(offer["card"]).bit
        if offer["taker"] is not None:
            shown[offer["taker"]] &= ~card
        if offer["how"] != "turned" and not card & in_the_middle:
            own[offer["from"]] |= card
        in_the_middle |= card
    return [laid | put_out for laid, put_out in zip(shown, own, strict=True)]


def sample_deal(position: Position, chance: Random) -> SampledDeal:
    view, seat = position.view, position.seat
    unseen, hands = chance.sample(cards_in(position.live), position.live.bit_count()), []
    for shown, known, size in zip(
        shown_from_hands(position), position.known, view["hand_sizes"], strict=True
    ):
        hands.append(shown | known | pile_of(unseen.pop() for _card in range(size - known.bit_count())))
    turned = [read_card(offer["card"]) for offer in view["offers"] if offer["how"] == "turned"]
    holders = [*hands[1:], hands[0]] if view["received"] else hands
    gifts = [chance.choice(cards_in(hand)) for hand in holders]
    for giver, card in ((seat, view["gave"]), (seat - 1, view["received"])):
        gifts[giver] = read_card(card) if card else gifts[giver]
    return SampledDeal(hands, turned + unseen, gifts)


def rounds(view: View, chance: Random) -> Iterator[Played[Deal]]:
    position = Position(view)
    while True:
        found = sample_deal(position, chance)
        hands = list(map(cards_in, found.dealt(bool(view["received"]))))
        moves = [
            f"{seat}:{GIVES[found.gifts[seat]] if move is GIVE else move}" for seat, move in moves_in(view)
        ]
        yield Played(Deal(view["first"], hands, found.stock), moves=moves)
