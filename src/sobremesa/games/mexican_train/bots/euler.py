"""The planner's exact search, which asks what to leave out of a train and not what to lay next.

By Euler's theorem, tiles make a train when they hang together with its start, and every number but the
train's two ends is on an even count of their halves. The cheapest way to make the counts even is a minimum
T-join, and no train leaves out less. Only where that breaks the hand in pieces is there anything to search.
"""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from heapq import heappop, heappush
from operator import xor

from sobremesa.core.tiles import HIGHEST, SUITS, Pile, Tile, bearing, double, pile_of, tiles_in, whole_set

_EVERY_TILE = pile_of(whole_set(HIGHEST))
_PLACES = _EVERY_TILE.bit_length()
_NO_WAY = 1 << 2 * _PLACES


def improve(
    train: list[Tile], start: int, worths: Mapping[Tile, int], effort: int
) -> tuple[list[Tile], bool]:
    """Find the best train in `effort` steps, no worse than `train`, and say whether none is better."""

    def worth(pile: Pile) -> int:
        return sum(map(worths.__getitem__, tiles_in(pile)))

    best, hand = pile_of(train), pile_of(worths)
    most = worth(best)
    # Each case: the most that it could be worth (negated), the tiles that it may lay, and those that it must.
    cases = [(-worth(hand), hand, 0)]
    while cases and -cases[0][0] > most and effort > 0:
        _ceiling, may, must = heappop(cases)
        may = _joined(may, start)
        if must & ~may:
            continue
        spare, steps = _cheapest_to_spare(may, must, start, worths)
        effort -= steps
        if spare is None:
            continue
        kept = may ^ spare
        if worth(laid := _joined(kept, start)) > most:
            best, most = laid, worth(laid)
        if (ceiling := worth(kept)) > most:
            # A train either crosses a gap by one of its tiles, or never does.
            for tile in tiles_in(min(_gaps(kept, spare, start), key=int.bit_count)):
                heappush(cases, (-ceiling, may, must | tile.bit))
                may ^= tile.bit
            heappush(cases, (-ceiling, may, must))
    return _in_order(best, start), not cases or -cases[0][0] <= most


def _numbers(pile: Pile) -> list[int]:
    return [number for number, suit in enumerate(SUITS) if pile & suit]


def _joined(pile: Pile, number: int) -> Pile:
    """Return the tiles of a pile that are connected to `number`."""
    joined = pile & SUITS[number]
    while (more := pile & bearing(_numbers(joined))) != joined:
        joined = more
    return joined


def _gaps(kept: Pile, spare: Pile, start: int) -> Iterator[Pile]:
    """Yield, for each connected part of `kept`, the spare tiles that lead out of it."""
    while True:
        piece = _joined(kept, start)
        # A tile with both halves in the piece cancels itself.
        yield spare & reduce(xor, (SUITS[number] for number in {start, *_numbers(piece)}))
        kept ^= piece
        if not kept:
            return
        start = _numbers(kept)[0]


def _cheapest_to_spare(
    may: Pile, must: Pile, start: int, worths: Mapping[Tile, int]
) -> tuple[Pile | None, int]:
    """Find the tiles of least worth without which only a train's ends are odd, and count the steps taken.

    They form chains that pair off the odd numbers, but for the one where the train will end.
    """
    numbers = _numbers(may)
    odd = [
        index
        for index, number in enumerate(numbers)
        if (may & SUITS[number] & ~double(number).bit).bit_count() % 2 != (number == start)
    ]
    chains = _cheapest_chains(may ^ must, numbers, worths)
    partners = {1 << one: [(1 << other, chains[one][other]) for other in odd if other > one] for one in odd}
    steps = len(numbers) ** 3 // 2

    @cache
    def pair_off(unpaired: int) -> int:
        nonlocal steps
        if not unpaired:
            return 0
        first = unpaired & -unpaired
        others = unpaired ^ first
        steps += len(partners[first]) + 5
        least = pair_off(others) if unpaired.bit_count() % 2 else _NO_WAY
        for other, chain in partners[first]:
            if others & other and chain < least and (cost := chain + pair_off(others ^ other)) < least:
                least = cost
        return least

    cost = pair_off(sum(partners))
    return (cost & _EVERY_TILE if cost < _NO_WAY else None), steps


def _cheapest_chains(pile: Pile, numbers: list[int], worths: Mapping[Tile, int]) -> list[list[int]]:
    """Find the cost of the cheapest chain between any two numbers, by Floyd and Warshall.

    A cost has the worth in its high bits and the pile in its low ones, so a sum of costs names its own tiles.
    """
    chains = [[_NO_WAY] * len(numbers) for _number in numbers]
    for tile in tiles_in(pile):
        high, low = numbers.index(tile.high), numbers.index(tile.low)
        chains[high][low] = chains[low][high] = worths[tile] << _PLACES | tile.bit
    for via, onward in enumerate(chains):
        for row in chains:
            if (there := row[via]) < _NO_WAY:
                row[:] = [
                    old if old < there + on else there + on for old, on in zip(row, onward, strict=True)
                ]
    return chains


def _in_order(pile: Pile, start: int) -> list[Tile]:
    """Order a train's tiles by Hierholzer's method: lay until stuck, then back up to a branch."""
    laid: list[Tile] = []

    def lay_from(end: int) -> None:
        nonlocal pile
        while fitting := tiles_in(pile & double(end).bit or pile & SUITS[end]):
            pile ^= fitting[0].bit
            lay_from(fitting[0].beyond(end))
            laid.append(fitting[0])

    lay_from(start)
    return laid[::-1]
