"""What is wrong with a table, as one number. Each kind of fault outweighs any number of the next kind."""

from collections import Counter
from itertools import accumulate, combinations, permutations, product

from sobremesa.club.nights.needs import neighbours
from sobremesa.club.nights.task import Table, Tables, Task, bonds, both_ways

LEVEL = 10**8
"""How many times one kind of fault outweighs the next."""
NEED = LEVEL**4
NEVER = LEVEL**5
"""The cost of parting a fixed pair, or of mixing tiers."""

FAULTS = {
    "mix": ["partner", "rematch", "meeting"],
    "standing": ["distance", "partner"],
    "swiss": ["partner", "rematch", "meeting", "distance"],
}
"""What each way of seating avoids after unmet needs, the worst first: a partner again, an opponent again,
a table shared again in any role, and a table far from that of one's standing."""


class Costs:
    def __init__(self, task: Task) -> None:
        self.task, people = task, task.people
        self.weights = Counter({fault: LEVEL ** (3 - at) for at, fault in enumerate(FAULTS[task.how])})
        size = 1 + max([*people, *(who for table in task.earlier for who in table)])
        self._together = [[0] * size for _who in range(size)]
        self._partnered = [[0] * size for _who in range(size)]
        """What is added to `_together` for two who are partners."""
        self._placed = {who: [0] * len(task.sizes) for who in people}
        self.helpers = {
            who: [helper for helper in own.beside if helper in self._placed]
            for who, own in task.needs.items()
        }
        self.stays = {
            who: own.table - task.first
            for who, own in task.needs.items()
            if own.table and own.table - task.first in range(len(task.sizes))
        }
        """The index of the table at which each person stays, where there is such a table."""
        self._count_repeats()
        self._count_distances()
        self._count_needs()

    def _count_repeats(self) -> None:
        task, weights = self.task, self.weights
        met = Counter(pair for table in task.earlier for pair in permutations(table, 2))
        partnered = Counter(both_ways(task.pairs_at(task.earlier)))
        for pair in both_ways(bonds(task.partners, task.needs)):  # they are meant to meet
            del met[pair]
        for (one, other), times in met.items():
            opposed = times - (as_partners := partnered.get((one, other), 0))
            rematch = weights["rematch"] * (opposed if task.how == "mix" else opposed > 0)
            self._together[one][other] = rematch + weights["meeting"] * times
            self._partnered[one][other] = weights["partner"] * as_partners - rematch

    def _count_distances(self) -> None:
        sizes, weight = self.task.sizes, self.weights["distance"]
        spans = [(end - size, end - 1) for size, end in zip(sizes, accumulate(sizes), strict=True)]
        for rank, who in enumerate(self.task.people if weight else []):
            self._placed[who] = [weight * max(first - rank, rank - last, 0) ** 2 for first, last in spans]

    def _count_needs(self) -> None:
        task, people = self.task, self.task.people
        for who in people:
            if who in self.stays:
                costs = enumerate(self._placed[who])
                self._placed[who] = [cost + NEED * (index != self.stays[who]) for index, cost in costs]
            apart = task.needs[who].apart if who in task.needs else ()
            for one, other in both_ways((who, other) for other in apart if other in self._placed):
                self._together[one][other] += NEED
            for other in people if who in task.partners else []:
                if other != task.partners[who]:
                    self._partnered[who][other] = self._partnered[other][who] = NEVER
        for upper, lower in combinations(task.tiers, 2):
            for one, other in both_ways(product(upper.people, lower.people)):
                self._together[one][other] = NEVER

    def of(self, index: int, table: Table) -> int:
        """The cost of these people, in these seats, at the table with this index."""
        cost, together = 0, self._together
        for one, other in combinations(table, 2):
            cost += together[one][other]
        for one, other in self.task.sides.get(len(table), ()):
            cost += self._partnered[table[one]][table[other]]
        for who in table:
            cost += self._placed[who][index]
            for helper in self.helpers.get(who, ()):
                if helper not in neighbours(table, table.index(who)):
                    cost += NEED
        return cost

    def total(self, tables: Tables) -> int:
        return sum(self.of(index, table) for index, table in enumerate(tables))
