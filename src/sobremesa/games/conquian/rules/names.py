"""What cards are called, in whichever deck the reader has chosen."""

from dataclasses import dataclass

from sobremesa.games.conquian.rules.cards import Card, Pile, cards_in
from sobremesa.words import Late, Phrase, Voice, _, n_
from sobremesa.words.lists import AND, listed

_SUITS = {
    "spanish": {"o": _("coins"), "c": _("cups"), "e": _("swords"), "b": _("cudgels")},
    "standard": {"o": _("diamonds"), "c": _("hearts"), "e": _("spades"), "b": _("clubs")},
}
_RANKS = {
    "spanish": {1: _("the ace"), 10: _("the sota (10)"), 11: _("the caballo (11)"), 12: _("the rey (12)")},
    "standard": {1: _("the ace"), 10: _("the jack"), 11: _("the queen"), 12: _("the king")},
}


def card_name(card: Card) -> Late:
    """A card's name with its article, as in "the 4 of cups"."""
    return cards_name(card.bit)


def cards_name(pile: Pile, joined: Phrase = AND) -> Late:
    """Several cards' names, which share a suit or rank where they can: "the 4 and the 5 of cups"."""
    return _Named(pile, joined)


@dataclass(frozen=True)
class _Named:
    """Cards to be named in the reader's deck. Equal cards compare equal, and so do their sentences."""

    pile: Pile
    joined: Phrase

    def __call__(self, voice: Voice) -> object:
        cards = cards_in(self.pile)
        ranks, suits = dict.fromkeys(card.rank for card in cards), dict.fromkeys(card.suit for card in cards)
        if len(ranks) > 1 and len(suits) > 1:
            return listed(list(map(card_name, cards)), self.joined)
        by_rank = [_RANKS[voice.deck].get(rank) or _("the {number}", number=rank) for rank in ranks]
        by_suit = [_SUITS[voice.deck][suit] for suit in suits]
        return _("{rank} of {suit}", rank=listed(by_rank, self.joined), suit=listed(by_suit, self.joined))


def how_many(cards: int) -> Phrase:
    return n_("{count} card", "{count} cards", cards)
