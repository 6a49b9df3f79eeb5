"""Finding the seating for a task: a first one, improved, and checked against the games to come."""

from dataclasses import replace

from sobremesa.club.nights.annealing import EFFORT, FEW, improve
from sobremesa.club.nights.costs import NEED, Costs
from sobremesa.club.nights.filling import fill, in_seats
from sobremesa.club.nights.mixing import mix
from sobremesa.club.nights.partners import safer_partners
from sobremesa.club.nights.task import Tables, Task, both_ways


def solve(task: Task) -> Tables:
    costs = Costs(task)
    if task.how == "standing":
        return improve(costs, fill(task))
    if task.how == "mix":
        return _looking_ahead(costs, _mix(costs))
    return _leaders_first(costs, _looking_ahead(costs, _swiss(costs)))


def _mix(costs: Costs) -> Tables:
    task = costs.task
    if task.partners or (task.needs and len(task.people) > FEW):  # too much for annealing to put right
        return improve(costs, fill(task))
    return improve(costs, _strangers(task)) if task.needs or task.sides else _strangers(task)


def _swiss(costs: Costs) -> Tables:
    """Start from the standings. If people still meet again in a small field, start from a mix too."""
    task = costs.task
    tables = improve(costs, fill(task))
    if task.partners or len(task.people) > FEW or costs.total(tables) < costs.weights["meeting"]:
        return tables
    return min(tables, improve(costs, _strangers(task), EFFORT // 4), key=costs.total)


def _strangers(task: Task) -> Tables:
    """Tables with few repeat meetings, whatever people's needs and partners."""
    tables = mix(tuple(task.people), task.sizes, task.earlier, task.seed)
    return tuple(in_seats(task, table) for table in tables)


def _looking_ahead(costs: Costs, tables: Tables) -> Tables:
    """Change partners who would force a repeat in a later game, unless that leaves more needs unmet."""
    task = costs.task
    if not (task.sides and (pairs := safer_partners(task, task.pairs_at(tables)))):
        return tables
    fixed = replace(task, partners={**task.partners, **dict(both_ways(pairs))})
    safer = improve(Costs(fixed), fill(fixed), EFFORT // 4)
    return min(safer, tables, key=lambda each: costs.total(each) // NEED)


def _leaders_first(costs: Costs, tables: Tables) -> Tables:
    """Number the tables by their best player, except those at which somebody stays."""
    rank = {who: rank for rank, who in enumerate(costs.task.people)}
    free = [table for at, table in enumerate(tables) if at not in map(costs.stays.get, table)]
    in_order = iter(sorted(free, key=lambda table: min(rank[who] for who in table)))
    return tuple(next(in_order) if table in free else table for table in tables)
