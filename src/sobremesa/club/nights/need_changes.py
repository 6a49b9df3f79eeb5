"""The changes to people's needs and fixed partners at one night, and how its seating falls short of them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.needs import Needs, TableNumber, Unmet, unmet_at
from sobremesa.club.nights.night import MOST_PEOPLE, Night, PersonId
from sobremesa.club.nights.people import known
from sobremesa.core.errors import BadInput
from sobremesa.words import _

People = Annotated[list[StrictInt], Field(max_length=MOST_PEOPLE)]


def not_oneself(name: str) -> BadInput:
    return BadInput("same-person", _("Choose somebody other than {name}.", name=name))


class SetNeeds(BaseModel):
    """Replace a person's needs, for the games still to be seated."""

    do: Literal["needs"] = "needs"
    person: StrictInt
    table: TableNumber | None = Field(None, description="The table at which they stay.")
    beside: People = Field([], description="The people who sit next to them.")
    apart: People = Field([], description="The people who sit at other tables.")

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        person = night.people[known(night, self.person)]
        beside, apart = ({known(night, who): None for who in each} for each in (self.beside, self.apart))
        if self.person in beside | apart:
            raise not_oneself(person.name)
        person.tonight = Needs(table=self.table, beside=tuple(beside), apart=tuple(apart))
        person.set_among = len(night.people)


class Pair(BaseModel):
    """Make two people partners in the games still to be seated. With null, a person's pair is parted."""

    do: Literal["pair"] = "pair"
    person: StrictInt
    other: StrictInt | None

    def apply(self, loaded: LoadedNight) -> None:
        pair_up(loaded.night, self.person, self.other)


def pair_up(night: Night, one: PersonId, other: PersonId | None) -> None:
    """Make a fixed pair. Whoever was the partner of either has none now."""
    both = [night.people[known(night, who)] for who in (one, other) if who is not None]
    if one == other:
        raise not_oneself(both[0].name)
    if not night.in_pairs:
        raise BadInput("no-partners", _("Fixed pairs need a game that is played with partners."))
    for person in both:
        if person.partner is not None:
            night.people[person.partner].partner = None
    for person, partner in zip(both, (other, one), strict=False):
        person.partner, person.partner_chosen = partner, True


def unmet(night: Night) -> Iterator[Unmet]:
    """What the game in play does not give to those who have a seat in it."""
    needs, partners = night.needs, night.partners
    for table in night.games[-1].tables if night.games else []:
        yield from (each for each in unmet_at(table.number, table.people, needs) if not _gone(night, each))
        for seats in night.sides(len(table.people)) if partners else []:
            side = [table.people[seat] for seat in seats]
            for who in side:
                if who in partners and partners[who] not in side and not night.people[partners[who]].left:
                    yield Unmet(who, "partner", partners[who])
        for who in table.people:  # a helper who is still in the seating, but has gone home
            gone = (to for to in night.people[who].needs.beside if night.people[to].left)
            yield from (Unmet(who, "beside", to) for to in gone if not night.people[who].left)


def _gone(night: Night, need: Unmet) -> bool:
    return any(who is not None and night.people[who].left for who in (need.person, need.other))
