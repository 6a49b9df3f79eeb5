"""A seat's view of Conquián, parsed for the bots and the coach."""

from functools import cached_property

from sobremesa.core.moves import Move
from sobremesa.games.conquian.bots.prospects import Prospects
from sobremesa.games.conquian.rules import Rules, melds
from sobremesa.games.conquian.rules.cards import WHOLE, Pile, read_pile
from sobremesa.games.conquian.rules.moves import Take, read_move
from sobremesa.games.conquian.rules.view import View
from sobremesa.games.conquian.rules.ways import simplest_first
from sobremesa.search.position import BasePosition


class Position(BasePosition[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.rules = Rules(**view["options"])
        self.hand = read_pile(view["hand"])
        self.tables = [tuple(map(read_pile, table)) for table in view["tables"]]
        self.laid = sum(self.tables[self.seat])
        self.middle = read_pile([view["middle"]["card"]] if view["middle"] else [])
        self.legal = list(map(read_move, view["legal"]))
        self.takes = simplest_first(
            [move for move in self.legal if isinstance(move, Take)], self.tables[self.seat]
        )
        seats = len(self.tables)
        self.others = [(self.seat + step) % seats for step in range(1, seats)]

    @cached_property
    def hidden(self) -> Pile:
        """The cards in the stock and in the other hands."""
        return WHOLE & ~(self.hand | self.middle | self.dead | sum(map(sum, self.tables)))

    @cached_property
    def dead(self) -> Pile:
        return read_pile(self.view["dead"])

    @cached_property
    def known(self) -> list[Pile]:
        """What the seat knows to be in each hand: the card that it gave, or all if hands are face up."""
        view = self.view
        found = list(map(read_pile, view["hands"] or [[]] * len(self.tables)))
        found[self.seat] = self.hand
        found[self.others[0]] |= read_pile([view["gave"]] if view["gave"] else []) & self.hidden
        return found

    @cached_property
    def live(self) -> Pile:
        """The cards that may still be in the stock."""
        return self.hidden & ~sum(self.known)

    def prospects(self, laid: Pile, hand: Pile) -> Prospects:
        return Prospects(laid, hand, self.live, self.rules.goal)

    def choice_for(self, move: str) -> Move:
        found = read_move(move)
        return self._alike[self._effect(found)] if isinstance(found, Take) else found

    @cached_property
    def choices(self) -> list[Move]:
        return [*self._alike.values(), *(move for move in self.legal if not isinstance(move, Take))]

    @property
    def win(self) -> Take | None:
        return next((take for take in self.takes if take.cards.bit_count() == self.rules.goal), None)

    @cached_property
    def _alike(self) -> dict[object, Take]:
        found: dict[object, Take] = {}
        for take in self.takes:
            found.setdefault(self._effect(take), take)
        return found

    def _effect(self, take: Take) -> object:
        """Tell takes apart by their cards, and by what can be forced on them until the next take."""
        if not self.rules.forcing or take.cards.bit_count() == self.rules.goal:
            return take.cards
        return take.cards, melds.fits(take.table) & (self.hidden | self.hand)
