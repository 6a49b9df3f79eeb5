"""A deal: the order of the deck, and each seat's boards."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Standing
from sobremesa.core.seals import Lots, Seal
from sobremesa.core.validation import Json, expect, required
from sobremesa.games.loteria.rules.boards import SIZE
from sobremesa.games.loteria.rules.cards import Card, in_use
from sobremesa.games.loteria.rules.options import MOST_SEATS
from sobremesa.words import _


@dataclass(frozen=True)
class Deal:
    boards: list[list[list[Card]]]
    deck: list[Card]

    def written(self) -> Json:
        return {"boards": [list(map(list, own)) for own in self.boards], "deck": list(self.deck)}


def shuffle(standing: Standing[Deal], lots: Lots) -> Deal:
    """Shuffle the deck and then each seat's boards, so that one more seat changes nothing that was dealt."""
    cards, each = in_use(standing.options["without"]), standing.options["boards"]
    deck = lots.shuffled(cards)
    different: dict[frozenset[Card], list[Card]] = {}
    while len(different) < standing.seats * each:
        board = lots.shuffled(cards)[:SIZE]
        different.setdefault(frozenset(board), board)
    boards = list(different.values())
    return Deal([boards[start : start + each] for start in range(0, len(boards), each)], deck)


@lru_cache(16)  # a whole room chooses its boards at once
def for_every_seat(seal: Seal, each: int, without: tuple[Card, ...]) -> list[set[frozenset[Card]]]:
    """The cards of the boards that a seal gives to each seat of the largest table."""
    full = shuffle(Standing(MOST_SEATS, {"boards": each, "without": without}, [], None), Lots(seal))
    return [set(map(frozenset, own)) for own in full.boards]


def read(standing: Standing[Deal], data: Json) -> Deal:
    cards, each = set(in_use(standing.options["without"])), standing.options["boards"]
    deck = _read_cards(required(data, "deck", list), cards)
    if missing := cards.difference(deck):
        raise BadInput("card-missing", _("The card {card} is missing from the deal.", card=min(missing)))
    seats = [expect(own, list, _("A seat's boards")) for own in required(data, "boards", list)]
    if len(seats) != standing.seats or any(len(own) != each for own in seats):
        why = _('"boards" must have a list for each of {seats} seats, with {boards} in each.')
        raise BadInput("wrong-boards", why.filled(seats=standing.seats, boards=each))
    boards = [[_read_cards(expect(board, list, _("A board")), cards) for board in own] for own in seats]
    if any(len(board) != SIZE for own in boards for board in own):
        raise BadInput("wrong-boards", _("A board must have 16 cards."))
    if not all_differ(boards):
        raise BadInput("wrong-boards", _("Two boards hold the same 16 cards."))
    return Deal(boards, deck)


def all_differ(boards: list[list[list[Card]]]) -> bool:
    every = [frozenset(board) for own in boards for board in own]
    return len(set(every)) == len(every)


def _read_cards(written: list[object], cards: set[Card]) -> list[Card]:
    found: dict[Card, None] = {}
    for card in written:
        if type(card) is not int or card not in cards:
            raise BadInput("not-a-card", _("{text} isn't a card in this deck.", text=shown(card)))
        if card in found:
            raise BadInput("card-twice", _("The card {card} is dealt twice.", card=card))
        found[card] = None
    return list(found)
