"""What cards can be laid together."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sobremesa.games.conquian.rules.cards import DECK, WHOLE, Pile, pile_of

Table = tuple[Pile, ...]
"""One seat's melds, in the order of their first cards."""

SETS = [
    pile_of(cards)
    for at in range(0, len(DECK), 4)
    for size in (3, 4)
    for cards in combinations(DECK[at : at + 4], size)
]
RUNS = [
    pile_of(DECK[first : last + 1 : 4])
    for first in range(len(DECK))
    for last in range(first + 8, len(DECK), 4)
]


def first_card(pile: Pile) -> Pile:
    return pile & -pile


def of_its_rank(pile: Pile) -> Pile:
    """The four cards that share the rank of a pile's highest card."""
    return 0b1111 << (pile.bit_length() - 1 & ~3)


def neighbours(pile: Pile) -> Pile:
    """The next cards up and down in their suits. No run turns the corner."""
    return (pile << 4 | pile >> 4) & WHOLE & ~pile


EXTENDED_BY = {meld: of_its_rank(meld) & ~meld for meld in SETS} | {meld: neighbours(meld) for meld in RUNS}
"""Every meld, with the cards that fit it as it lies."""

_STARTING_WITH = {card.bit: [meld for meld in EXTENDED_BY if first_card(meld) == card.bit] for card in DECK}
_ONE_SUIT = pile_of(DECK[::4])


def is_meld(pile: Pile) -> bool:
    return pile in EXTENDED_BY


def fits(table: Table) -> Pile:
    """The cards that could be forced on a seat's melds."""
    found = 0
    for meld in table:
        found |= EXTENDED_BY[meld]
    return found & ~sum(table)


def completing(pile: Pile) -> Pile:
    """The cards, in the pile or not, that make a meld with two others that are in it."""
    in_a_row = (pile << 4 & pile << 8 | pile << 4 & pile >> 4 | pile >> 4 & pile >> 8) & WHOLE
    o, c, e, b = pile & _ONE_SUIT, pile >> 1 & _ONE_SUIT, pile >> 2 & _ONE_SUIT, pile >> 3 & _ONE_SUIT
    return in_a_row | _two_of(c, e, b) | _two_of(o, e, b) << 1 | _two_of(o, c, b) << 2 | _two_of(o, c, e) << 3


def _two_of(one: Pile, two: Pile, three: Pile) -> Pile:
    return one & two | one & three | two & three


def tables(must: Pile, may: Pile) -> Iterator[Table]:
    """Every way to lay all the cards of `must`, with any of `may`."""
    cards = (must | may) & completing(must | may)
    if must & ~cards:
        return
    if not cards:
        yield ()
        return
    first = first_card(cards)
    for meld in _STARTING_WITH[first]:
        if not meld & ~cards:
            for rest in tables(must & ~meld, may & cards & ~meld):
                yield (meld, *rest)
    if not first & must:
        yield from tables(must, may & cards & ~first)


@lru_cache(4096)
def fullest(must: Pile, may: Pile) -> Pile:
    """The most cards that can be laid together, with all of `must`. It is empty if there is no way."""
    return max(map(sum, tables(must, may)), key=int.bit_count, default=0)
