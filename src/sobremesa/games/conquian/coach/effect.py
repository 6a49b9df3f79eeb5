"""What a move would do to a seat's own cards, and what it would let the others have."""

from functools import cached_property
from typing import NamedTuple

from sobremesa.core.moves import Move, Seat
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.bots.prospects import Prospects
from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.cards import Pile, cards_in
from sobremesa.games.conquian.rules.moves import Force, Give, Parting, Take


class Use(NamedTuple):
    """A card that another seat can surely meld."""

    seat: Seat
    with_cards: Pile
    """The cards that the seat is known to hold and would need, if its table alone is not enough."""


class Effect:
    def __init__(self, position: Position, move: Move) -> None:
        self.position, self.move = position, move
        self.table = move.table if isinstance(move, Take) else position.tables[position.seat]
        self.card = (
            move.card.bit if isinstance(move, Parting) else 0 if isinstance(move, Take) else position.middle
        )
        """The card that the seat lets go. A take leaves that for its next move."""
        self.from_hand = bool(self.card & position.hand)
        self.laid = sum(self.table)
        self.after = position.prospects(self.laid, position.hand & ~self.laid & ~self.card)
        self.wins = self.laid.bit_count() == position.rules.goal

    @cached_property
    def before(self) -> Prospects:
        return self.position.prospects(self.position.laid, self.position.hand)

    @property
    def audience(self) -> list[Seat]:
        """The seats that get a chance at the card."""
        if isinstance(self.move, Force):
            return [self.move.on]
        if isinstance(self.move, Give):
            return self.position.others[:1]
        if self.from_hand:
            return self.position.others
        middle = self.position.view["middle"]
        return middle["offered"][1:] if middle and self.card else []

    @cached_property
    def use(self) -> Use | None:
        for seat in self.audience:
            laid = sum(self.position.tables[seat])
            for known in (0, self.position.known[seat]):
                if ways := list(map(sum, melds.tables(laid | self.card, known))):
                    return Use(seat, min(ways, key=int.bit_count) & known)
        return None

    @property
    def is_safe(self) -> bool:
        """Whether no seat that gets a chance at the card can meld it, whatever it holds."""
        position = self.position
        theirs = (position.live | position.known[seat] | sum(position.tables[seat]) for seat in self.audience)
        return bool(self.audience) and not any(self.card & melds.completing(cards) for cards in theirs)

    @property
    def missing(self) -> Pile:
        """The cards that would have made a meld of this one and another that the seat holds."""
        own, found = self.position.hand | self.position.laid, 0
        for other in cards_in(own & ~self.card):
            found |= melds.completing(self.card | other.bit)
        return found & ~own

    @property
    def is_melded(self) -> bool:
        """Whether the card makes a meld with two others that the seat holds."""
        return bool(self.card & melds.completing(self.position.hand | self.position.laid))

    @property
    def is_stranded(self) -> bool:
        """Whether the card has a partner, but no third card can come."""
        return bool(self.missing) and not self.missing & self.position.hidden and not self.is_melded

    @property
    def open_to(self) -> Pile:
        """The hidden cards that could be forced on the seat's table."""
        return melds.fits(self.table) & self.position.hidden if self.position.rules.forcing else 0
