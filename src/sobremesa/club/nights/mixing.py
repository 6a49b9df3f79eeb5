"""Seating people with those whom they have not met: the social golfer problem, by tabu search."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from sobremesa.club.nights.task import Tables

Meetings = list[list[int]]
"""How often each two people have shared a table."""

EFFORT = 250_000
"""The number of swaps weighed for one seating. It is a count and not a time, so that a seed repeats."""
STEPS_A_PERSON = 12


def mix(people: tuple[int, ...], sizes: tuple[int, ...], earlier: Tables, seed: int) -> Tables:
    """Seat people at tables of these sizes with few repeat meetings, looking one game ahead in a tie."""
    place = {who: index for index, who in enumerate(people)}
    nobody = [[0] * len(people) for _who in people]
    met = _with_meetings(nobody, [[place[who] for who in table if who in place] for table in earlier])
    search, tried = _Search(sizes, Random(seed)), []
    while search.effort > 0:
        repeats, tables = search.run(met)
        tried.append((repeats, search.run(_with_meetings(met, tables))[0], tables))
        if tried[-1][:2] == (0, 0) or len(sizes) == 1:  # no other try could be better
            break
    return tuple(
        tuple(people[index] for index in table) for table in min(tried, key=lambda each: each[:2])[2]
    )


def _with_meetings(met: Meetings, tables: Sequence[Sequence[int]]) -> Meetings:
    met = [row[:] for row in met]
    for table in tables:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    return met


class _Search:
    def __init__(self, sizes: Sequence[int], chance: Random) -> None:
        self.sizes, self.chance, self.effort = sizes, chance, EFFORT

    def run(self, met: Meetings) -> tuple[int, list[list[int]]]:
        """Return the cost of the best seating found, and its tables.

        A third meeting costs twice as much as a second, which spreads out the repeats that cannot be avoided.
        """
        people, chance = range(len(met)), self.chance
        at = [table for table, size in enumerate(self.sizes) for _seat in range(size)]
        chance.shuffle(at)
        known = [[0] * len(met) for _table in self.sizes]  # each person's meetings with a table's people
        for who in people:
            known[at[who]] = [sum(both) for both in zip(known[at[who]], met[who], strict=True)]
        cost = sum(known[at[who]][who] for who in people) // 2
        best, tabu_until = (cost, at[:]), [0] * len(met)
        for step in range(min(STEPS_A_PERSON * len(met), EFFORT // 2 // len(met))):
            self.effort -= len(met)
            if not cost:
                break
            own = [known[at[who]][who] for who in people]
            one = chance.choice([who for who in people if own[who]])
            here, own_meetings = known[at[one]], met[one]
            swaps = [
                (known[at[who]][one] + here[who] - 2 * own_meetings[who] - own[who], chance.random(), who)
                for who in people
                if at[who] != at[one] and tabu_until[who] <= step
            ]
            if not swaps:
                continue
            change, luck, other = min(swaps)
            if (change := change - own[one]) > 0 and luck > 0.02 / change:
                continue
            there = known[at[other]]
            for who, (leaving, coming) in enumerate(zip(own_meetings, met[other], strict=True)):
                here[who] += coming - leaving
                there[who] += leaving - coming
            at[one], at[other] = at[other], at[one]
            tabu_until[one] = tabu_until[other] = step + 3
            if (cost := cost + change) < best[0]:
                best = cost, at[:]
        tables: list[list[int]] = [[] for _size in self.sizes]
        for who in chance.sample(people, len(people)):
            tables[best[1][who]].append(who)
        return best[0], tables
