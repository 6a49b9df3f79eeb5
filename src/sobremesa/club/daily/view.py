"""What a person is shown of a day. Until her own try is over, that has no score in it."""

from datetime import date

from pydantic import BaseModel, Field

from sobremesa.club.daily import days
from sobremesa.club.daily.people import Membership, Person
from sobremesa.club.daily.tries import Tries, check_current
from sobremesa.storage.daily import Try
from sobremesa.tables.keys import member_key


class Member(BaseModel):
    family: str
    member: int
    name: str
    colour: str | None
    portrait: str | None


class Played(Member):
    score: int | None


class FamilysDay(BaseModel):
    family: str
    title: str
    me: int
    played: list[Played] = Field(description="Those who have finished, the lowest score first.")


class Day(BaseModel):
    people: list[Member] = Field(description="Who uses this device, if it is in a family.")
    me: int | None = Field(
        default=None, description="Her place in `people`. It is null until a shared device says."
    )
    started: bool = False
    score: int | None = None
    master: int | None = Field(
        default=None, description="Null before her try is over, and while it is worked out."
    )
    streak: int = 0
    unfinished: list[date] = Field(default=[], description="Other days whose tries can still be finished.")
    families: list[FamilysDay] = []


def view(tries: Tries, day: date, people: list[Person], person: Person | None) -> Day:
    if day not in (hers := tries.of(person) if person else {}):
        check_current(day)
    listed = [_member(each.memberships[0]) for each in people if each.memberships]
    if not person:
        return Day(people=listed)
    score = hers[day].score if day in hers else None
    with tries.reading() as rows:
        played = {each.player: each for each in rows.in_families([it.id for it in person.memberships], day)}
    return Day(
        people=listed,
        me=people.index(person),
        started=day in hers,
        score=score,
        master=None if score is None else tries.masters_score(day),
        streak=days.streak_on(day, hers.values()),
        unfinished=sorted(other for other, each in hers.items() if each.score is None and other != day),
        families=[_family(each, played, with_scores=score is not None) for each in person.memberships],
    )


def _family(hers: Membership, tries: dict[str, Try], with_scores: bool) -> FamilysDay:
    played = [
        Played(**dict(_member(hers._replace(member=member))), score=found.score if with_scores else None)
        for member in hers.family.roster
        if (found := tries.get(member_key(hers.id, member.number))) and found.score is not None
    ]
    played.sort(key=lambda each: each.score or 0)
    return FamilysDay(family=hers.id, title=hers.family.title, me=hers.member.number, played=played)


def _member(membership: Membership) -> Member:
    member = membership.member
    colour, portrait = map(member.settings.get, ("colour", "portrait"))
    return Member(
        family=membership.id, member=member.number, name=member.name, colour=colour, portrait=portrait
    )
