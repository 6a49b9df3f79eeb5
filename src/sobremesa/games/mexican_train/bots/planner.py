"""Finds the best train in a hand: the heaviest trail through a graph whose edges are tiles."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from sobremesa.core.tiles import HIGHEST, Tile
from sobremesa.games.mexican_train.bots.euler import improve

EFFORT = 3000
EFFORT_FOR_A_RUN = 4000


class Plan(NamedTuple):
    tiles: list[Tile]
    worth: int
    proved: bool
    """Whether no train is better. It is false if the search ran out of effort."""


def plan(
    hand: Iterable[Tile], start: int, worth: Callable[[Tile], int], effort: int = EFFORT, proof: int = 0
) -> Plan:
    """Find the train from `start` whose tiles are worth most. Every tile must be worth more than 0.

    A quick search visits at most `effort` positions. If that proves nothing, the exact one goes on for about
    `proof` steps. Neither counts seconds, so the same hand always gives the same plan.
    """
    bearing, ceiling = _reachable(hand, start, worth)
    best: list[Tile] = []
    most = 0
    train: list[Tile] = []
    seen: set[int] = set()

    def extend(end: int, used: int, total: int) -> None:
        nonlocal best, most
        if total > most:
            best, most = list(train), total
        for tile, value in bearing[end]:
            if used & tile.bit or most == ceiling or len(seen) >= effort:
                continue
            # The tiles used settle both the worth and the end, whatever their order.
            if used | tile.bit not in seen:
                seen.add(used | tile.bit)
                train.append(tile)
                extend(tile.beyond(end), used | tile.bit, total + value)
                train.pop()
            if tile.is_double:  # it keeps the end, so leaving it for later gains nothing
                break

    extend(start, 0, 0)
    proved = most == ceiling or len(seen) < effort
    if proof and not proved:
        best, proved = improve(best, start, dict(chain(*bearing)), proof)
        most = sum(map(worth, best))
    return Plan(best, most, proved)


def longest_run(hand: Iterable[Tile], start: int) -> Plan:
    return plan(hand, start, lambda tile: 1, EFFORT_FOR_A_RUN)


def as_laid(train: Iterable[Tile], end: int) -> list[str]:
    written = []
    for tile in train:
        written.append(f"{end}-{tile.beyond(end)}")
        end = tile.beyond(end)
    return written


def _reachable(
    hand: Iterable[Tile], start: int, worth: Callable[[Tile], int]
) -> tuple[list[list[tuple[Tile, int]]], int]:
    """Return the tiles that bear each number, best first, and the worth of all that join `start`."""
    bearing: list[list[tuple[Tile, int]]] = [[] for _number in range(HIGHEST + 1)]
    for tile in hand:
        for number in {tile.high, tile.low}:
            bearing[number].append((tile, worth(tile)))
    joined: dict[Tile, int] = {}
    numbers = [start]
    for number in numbers:
        tiles = bearing[number] = sorted(
            bearing[number],
            key=lambda each: (not each[0].is_double, -len(bearing[each[0].beyond(number)]), -each[1]),
        )
        joined.update(tiles)
        numbers += [tile.beyond(number) for tile, _worth in tiles if tile.beyond(number) not in numbers]
    return bearing, sum(joined.values())
