"""Improving a seating by simulated annealing: one kind of fault at a time, at the tables that have it."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import exp
from random import Random

from sobremesa.club.nights.costs import LEVEL, NEED, Costs
from sobremesa.club.nights.filling import in_seats
from sobremesa.club.nights.needs import neighbours
from sobremesa.club.nights.task import Table, Tables

EFFORT = 12_000
"""About how many swaps are weighed for one seating. It is a count and not a time, so that a seed repeats."""
FEW = 48
"""Among so few people a good seating can be rare, so the search starts over until its effort is spent."""
STEPS_A_PERSON = 30
MOST_STEPS = 4_000
"""The most swaps that are weighed against one kind of fault in one try."""
HEAT = 0.35


def improve(costs: Costs, start: Tables, effort: int = EFFORT) -> Tables:
    """Return the cheapest seating found. It is never dearer than `start`."""
    people, best = len(costs.task.people), start
    search = _Search(costs, min(effort, 60 * people**2) if people <= FEW else 1)
    weights = {"need": NEED, **costs.weights}
    if not costs.task.sides:  # then every meeting is a rematch, and nobody has a partner
        weights.pop("partner")
        weights.pop("meeting", None)
    steps = min(STEPS_A_PERSON * people, MOST_STEPS)
    while search.effort > 0 and costs.total(best):
        tables = start
        for fault, weight in weights.items():
            tables = search.run(tables, weight, steps, cold=fault == "distance")
        best = min(best, tables, key=costs.total)
        search.effort -= 1  # a try counts even if it found nothing to do
    return tuple(_tidied(costs, index, table) for index, table in enumerate(best))


def _tidied(costs: Costs, index: int, table: Table) -> Table:
    """Put a table in its usual order if that costs no more, and make the swaps in it that help."""
    task = costs.task
    cost = partial(costs.of, index)
    table = min(in_seats(task, sorted(table, key=task.people.index)), table, key=cost)
    for one, other in combinations(range(len(table)), 2):
        table = min(table, _swapped(table, [one], table, [other], same=True)[0], key=cost)
    # A latecomer's seat is between the last and the first, so that is no place for a helper.
    turns = (table[seat:] + table[:seat] for seat in range(len(table)))
    return next((way for way in turns if not _helps(costs, way[0], way[-1])), table)


def _helps(costs: Costs, one: int, other: int) -> bool:
    return one in costs.helpers.get(other, ()) or other in costs.helpers.get(one, ())


def _swapped(
    one: Table, seats: Sequence[int], other: Table, theirs: Sequence[int], same: bool
) -> tuple[Table, Table]:
    """Two tables, which may be the `same`, after the people in some of their seats have changed places."""
    here = list(one)
    there = here if same else list(other)
    for seat, to in zip(seats, theirs, strict=True):
        here[seat], there[to] = there[to], here[seat]
    return tuple(here), tuple(there)


class _Search:
    def __init__(self, costs: Costs, effort: int) -> None:
        self.costs, self.effort, self.random = costs, effort, Random(costs.task.seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)  # several times as fast as `randrange`

    def run(self, start: Tables, weight: int, steps: int, cold: bool) -> Tables:
        """Lessen the faults of one weight. Heavier ones never grow, and lighter ones only break ties."""
        tables, cost_of = list(start), self.costs.of
        costs = [cost_of(index, table) for index, table in enumerate(tables)]
        faulty = {index: None for index, cost in enumerate(costs) if cost // weight % LEVEL}
        best, least = start, (total := sum(costs))
        for step in range(steps):
            if not faulty:
                break
            self.effort -= 1
            one = list(faulty)[self.below(len(faulty))]
            other, here, there = self._swap(tables, one)
            after = {one: cost_of(one, here), other: cost_of(other, there)}
            change = sum(after.values()) - costs[one] - (costs[other] if other != one else 0)
            if change > 0:
                # Lighter faults may grow more freely as time runs out, and this one less so.
                worse, left = round(change / weight), 1 - step / steps
                if cold or self.random() > (exp(-worse / HEAT / left) if worse else 1.2 - left):
                    continue
            tables[one], tables[other], total = here, there, total + change
            for index, cost in after.items():
                costs[index] = cost
                faulty.pop(index, None)
                if cost // weight % LEVEL:
                    faulty[index] = None
            if total < least:
                best, least = tuple(tables), total
        return best

    def _swap(self, tables: Sequence[Table], one: int) -> tuple[int, Table, Table]:
        """Choose a swap at random: of whole tables, two pairs, two rows of neighbours, or two people.

        Return the other table's index, and both tables as they would be.
        """
        here, costs, task = tables[one], self.costs, self.costs.task
        who = here[seat := self.below(len(here))]
        there = tables[other := self._other_table(tables, one, who)]
        to, kind = self.below(len(there)), self.random()
        if kind > 0.9 and costs.stays:
            return other, there, here
        seats, theirs = [seat], [to]
        if task.sides and (kind < 0.25 or who in task.partners or there[to] in task.partners):
            seats, theirs = self._side(here, seat), self._side(there, to)
        elif kind < 0.6 and task.needs and any(_helps(costs, who, each) for each in neighbours(here, seat)):
            steps = range(min(2 + (kind < 0.35), len(here), len(there)))
            seats = [(seat + step) % len(here) for step in steps]
            theirs = [(to + step) % len(there) for step in steps]
        return other, *_swapped(here, seats, there, theirs, one == other)

    def _other_table(self, tables: Sequence[Table], one: int, who: int) -> int:
        """Often one that a need points to. By standing, a near one is likelier than a far one."""
        costs, count = self.costs, len(tables)
        if who in costs.task.needs and self.random() < 0.5:
            if costs.stays.get(who, one) != one:
                return costs.stays[who]
            if helpers := costs.helpers[who]:
                helper = helpers[self.below(len(helpers))]
                return next(index for index, table in enumerate(tables) if helper in table)
        if costs.task.how == "mix" or count < 6:
            return self.below(count)
        far = int(count ** (self.random() ** 2) + 0.5) if self.random() < 0.9 else 0
        return (one + (far if self.random() < 0.5 else -far)) % count

    def _side(self, table: Table, seat: int) -> list[int]:
        one, other = next(side for side in self.costs.task.sides[len(table)] if seat in side)
        return [seat, one + other - seat]
