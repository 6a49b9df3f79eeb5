"""A first seating for a search to improve: in order, with fixed pairs as partners, and most needs met."""

from collections.abc import Sequence

from sobremesa.club.nights.task import Table, Tables, Task, Tier, bonds, groups


def fill(task: Task) -> Tables:
    free = list(range(task.first, task.first + len(task.sizes)))
    tables: dict[int, list[int]] = {}
    for tier in task.tiers:  # each takes the tables at which its people stay, and leaves those of the others
        own = {task.needs[who].table for who in tier.people if who in task.needs}
        wanted = {needs.table for needs in task.needs.values()}
        free = [
            *(each for each in free if each in own),
            *sorted(set(free) - own, key=lambda at: (at in wanted, at)),
        ]
        numbers, free = sorted(free[: len(tier.sizes)]), free[len(tier.sizes) :]
        tables.update(zip(numbers, _fill_tier(task, tier, numbers), strict=True))
    return tuple(in_seats(task, tables[number]) for number in sorted(tables))


def _fill_tier(task: Task, tier: Tier, numbers: list[int]) -> list[list[int]]:
    tables: list[list[int]] = [[] for _size in tier.sizes]
    room, indexes = list(tier.sizes), range(len(tables))
    pairs_to_come = sum(who in task.partners for who in tier.people) // 2

    def stays_at(group: list[int]) -> list[int]:
        wanted = (task.needs[who].table for who in group if who in task.needs)
        return [numbers.index(number) for number in wanted if number in numbers]

    def fits(index: int, count: int) -> bool:
        """Whether a table has room, and two seats at one table are then left for each pair to come."""
        return room[index] >= count and pairs_to_come <= sum(
            (free - count * (at == index)) // 2 for at, free in enumerate(room)
        )

    together = groups(tier.people, bonds(task.partners, task.needs))
    for group in sorted(together, key=lambda group: not stays_at(group)):
        wanted = [*stays_at(group), *(index for index in indexes if room[index] >= len(group)), *indexes]
        for unit in groups(group, task.partners.items()):
            pairs_to_come -= len(unit) - 1
            index = next(index for index in wanted if fits(index, len(unit)))
            tables[index] += unit
            room[index] -= len(unit)
    return tables


def in_seats(task: Task, people: Sequence[int]) -> Table:
    """Give a table's people their seats. Of those without a fixed partner, the first is with the last."""
    if not task.sides:
        return tuple(people)
    units = groups(people, task.partners.items())
    alone = [unit[0] for unit in units if len(unit) == 1]
    pairs = [unit for unit in units if len(unit) == 2]
    pairs += [[alone[at], alone[-1 - at]] for at in range(len(alone) // 2)]
    sides = zip(task.sides[len(people)], pairs, strict=True)
    seated = {seat: who for side, pair in sides for seat, who in zip(side, pair, strict=True)}
    return tuple(seated[seat] for seat in sorted(seated))
