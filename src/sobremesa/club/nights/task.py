"""All that decides a seating, as plain data, so that it can be searched for outside a transaction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from sobremesa.club.nights.needs import Needs

T = TypeVar("T")
Table = tuple[int, ...]
"""People, in the order of their seats."""
Tables = tuple[Table, ...]


class Tier(NamedTuple):
    """People who share tables only with each other, as a final's do. They are in order, the best first."""

    people: tuple[int, ...]
    sizes: tuple[int, ...]


@dataclass(frozen=True)
class Task:
    how: Literal["mix", "standing", "swiss"]
    tiers: tuple[Tier, ...]
    earlier: Tables
    """The tables of the night so far."""
    seed: int
    needs: Mapping[int, Needs]
    sides: Mapping[int, Sequence[Sequence[int]]]
    """The seats of partners at each size of table. It is empty in a game without partners."""
    partners: Mapping[int, int]
    """The fixed pairs, each both ways round."""
    coming: tuple[tuple[int, ...], ...] = ()
    """Who will have a seat in each later game, if nobody comes or goes."""
    first: int = 1
    """The number of the first table."""

    @property
    def people(self) -> list[int]:
        return [who for tier in self.tiers for who in tier.people]

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(size for tier in self.tiers for size in tier.sizes)

    def pairs_at(self, tables: Iterable[Table]) -> list[tuple[int, int]]:
        """The partners at these tables."""
        return [(table[a], table[b]) for table in tables for a, b in self.sides.get(len(table), ())]


class Solved(NamedTuple):
    """A seating that was found. It is good for as long as its task is the same."""

    task: Task
    tables: Tables


def groups(people: Sequence[int], links: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Gather the people who are linked, directly or not. Each group stands where its first member did."""
    group = {who: [who] for who in people}
    for one, other in links:
        if one in group and other in group and group[one] is not group[other]:
            joined = group[one] + group[other]
            group.update(dict.fromkeys(joined, joined))
    return list({group[who][0]: group[who] for who in people}.values())


def bonds(partners: Mapping[int, int], needs: Mapping[int, Needs]) -> list[tuple[int, int]]:
    """Each two people who belong at one table."""
    return [*partners.items(), *((who, helper) for who, own in needs.items() for helper in own.beside)]


def both_ways(pairs: Iterable[tuple[T, T]]) -> list[tuple[T, T]]:
    return [way for one, other in pairs for way in ((one, other), (other, one))]
