"""Nights of many games, seated with no store, and the best seatings by brute force."""

from collections import Counter
from itertools import combinations
from random import Random

from sobremesa.club.nights.search import solve
from sobremesa.club.nights.seating import table_sizes
from sobremesa.club.nights.task import Task, Tier

OPPOSITE = {size: [[seat, seat + size // 2] for seat in range(size // 2)] for size in (4, 6, 8)}


def games(how, people, count, seed, size=4, pairs=False, fixed=False, needs=None):
    """Yield each game's task and tables. The standings are drawn by lot."""
    earlier, chance = (), Random(seed)
    sizes = tuple(table_sizes(people, size, range(4, 9, 2) if pairs or fixed else range(2, 9)))
    for game in range(count):
        order = tuple(chance.sample(range(people), people))
        sides = OPPOSITE if pairs or fixed else {}
        partners = {who: who ^ 1 for who in order if fixed}
        coming = (order,) * (19 - game)
        task = Task(
            how, (Tier(order, sizes),), earlier, seed * 100 + game, needs or {}, sides, partners, coming
        )
        yield task, (tables := solve(task))
        earlier += tables


def partners_in(task, tables):
    return Counter(map(frozenset, task.pairs_at(tables)))


def opponents_in(task, tables):
    met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
    return met - partners_in(task, tables)


def splits(units, sizes):
    """Every way to share out `units` among tables of these sizes, whatever the tables' order."""
    if not units:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(units[1:], size - 1):
            for more in splits([each for each in units[1:] if each not in others], rest):
                yield [(units[0], *others), *more]


def avoidable_rematches(task, tables):
    """How many more rematches a seating has than the best one. A fixed pair counts as its even half."""
    met, per = opponents_in(task, task.earlier), 2 if task.partners else 1

    def rematches(way):
        return sum(frozenset(pair) in met for table in way for pair in combinations(table, 2))

    ways = splits([who for who in task.people if who % per == 0], [size // per for size in task.sizes])
    return rematches([who for who in table if who % per == 0] for table in tables) - min(map(rematches, ways))
