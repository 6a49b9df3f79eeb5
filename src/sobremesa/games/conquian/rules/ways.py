"""Of all the takes, the few that are worth showing to a person."""

from collections.abc import Sequence

from sobremesa.games.conquian.rules.cards import Pile
from sobremesa.games.conquian.rules.melds import Table, fits, of_its_rank
from sobremesa.games.conquian.rules.moves import Take


def simplest_first(takes: Sequence[Take], table: Table) -> list[Take]:
    """Sort takes by the cards laid, then by the melds broken up, and then by what could be forced on them."""

    def effort(take: Take) -> tuple[int, int, int, int, str]:
        broken = sum(all(old & ~new for new in take.table) for old in table)
        return take.cards.bit_count(), broken, len(take.table), fits(take.table).bit_count(), take

    return sorted(takes, key=effort)


def ways(takes: Sequence[Take], table: Table, goal: int) -> list[Take]:
    """The takes worth showing: those that lay fewest or most cards, and only one of any that look alike."""
    by_cards: dict[Pile, Take] = {}
    for take in simplest_first(takes, table):
        by_cards.setdefault(take.cards, take)

    def is_between(cards: Pile) -> bool:
        others = [other for other in by_cards if other != cards]
        return any(not other & ~cards for other in others) and any(not cards & ~other for other in others)

    by_look: dict[object, Take] = {}
    for cards, take in by_cards.items():
        if cards.bit_count() == goal:
            return [take]
        if not is_between(cards):
            by_look.setdefault(frozenset(map(_look, take.table)), take)
    return list(by_look.values())


def _look(meld: Pile) -> object:
    """A key that is equal for melds that look alike, such as any three cards of one rank."""
    rank = of_its_rank(meld)
    return meld if meld & ~rank else (rank, meld.bit_count())
