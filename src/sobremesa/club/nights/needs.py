"""What people need of a seating, and which of that a seating does not give them. Only organisers see it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, StrictInt

MOST_TABLES = 100

TableNumber = Annotated[StrictInt, Field(ge=1, le=MOST_TABLES)]


class Needs(BaseModel, frozen=True):
    table: int | None = None
    """The number of the table at which the person stays."""
    beside: tuple[int, ...] = ()
    """The people who must have the seats next to theirs."""
    apart: tuple[int, ...] = ()
    """The people who must be at other tables."""


class Unmet(NamedTuple):
    person: int
    need: Literal["table", "beside", "apart", "partner"]
    other: int | None = None


def neighbours(table: Sequence[int], seat: int) -> tuple[int, int]:
    return table[seat - 1], table[(seat + 1) % len(table)]


def unmet_at(number: int, table: Sequence[int], needs: Mapping[int, Needs]) -> Iterator[Unmet]:
    """The needs of a table's people that it does not meet."""
    for seat, who in enumerate(table):
        if own := needs.get(who):
            if own.table not in (None, number):
                yield Unmet(who, "table")
            yield from (Unmet(who, "beside", to) for to in own.beside if to not in neighbours(table, seat))
            yield from (Unmet(who, "apart", other) for other in own.apart if other in table)
