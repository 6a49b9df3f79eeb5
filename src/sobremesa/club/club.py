"""A club: its roster, and the dates that divide its nights into seasons. The nights are filed under it."""

import time
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from sobremesa.club.documents import DocumentBody
from sobremesa.club.names import folded, read_names
from sobremesa.club.nights.night import read_title
from sobremesa.club.nights.results import NightResults
from sobremesa.core.errors import BadInput, shown
from sobremesa.tables.errors import Conflict
from sobremesa.words import _

MOST_MEMBERS = 2000
MOST_SEASONS = 200

Nights = Sequence[NightResults]


class Member(BaseModel):
    name: str
    also: list[str] = []
    """Other spellings, under which nights may know them."""
    active: bool = True
    """False: off the roster, though their results stand."""

    @property
    def spellings(self) -> set[str]:
        return set(map(folded, [self.name, *self.also]))


class Season(BaseModel):
    title: str
    began: float


class Club(DocumentBody):
    kind = "club"

    title: str
    members: list[Member] = []
    seasons: list[Season]

    @property
    def by_spelling(self) -> dict[str, Member]:
        return {spelling: member for member in self.members for spelling in member.spellings}

    def enrol(self, names: Iterable[str]) -> None:
        """Those who are not known yet."""
        known = set(self.by_spelling)
        for name in names:
            if folded(name) not in known:
                known.add(folded(name))
                self.members.append(Member(name=name))

    def meet(self, nights: Nights) -> None:
        """Whoever has played at a night is a member."""
        self.enrol(placed.name for night in nights for placed in night.standings)

    def member(self, name: str) -> Member:
        if not (found := self.by_spelling.get(folded(name))):
            raise BadInput("no-such-member", _("{name} is not on the roster.", name=shown(name)))
        return found


class Add(BaseModel):
    """Somebody who is known already is only put back on the roster."""

    do: Literal["add"]
    names: Annotated[list[str], Field(max_length=MOST_MEMBERS)]

    def make(self, club: Club, nights: Nights) -> None:
        club.enrol(names := read_names(self.names))
        if len(club.members) > MOST_MEMBERS:
            raise BadInput("too-many-names", _("A roster holds up to {most} people.", most=MOST_MEMBERS))
        known = club.by_spelling
        for name in names:
            known[folded(name)].active = True


class Remove(BaseModel):
    do: Literal["remove"]
    name: str

    def make(self, club: Club, nights: Nights) -> None:
        club.member(self.name).active = False


class Merge(BaseModel):
    """`name` is another spelling of `into`. If the club does not know `into`, this corrects the name."""

    do: Literal["merge"]
    name: str
    into: str

    def make(self, club: Club, nights: Nights) -> None:
        member, [name] = club.member(self.name), read_names([self.into])
        kept = club.by_spelling.get(folded(name), member)
        if kept is member:
            others = [each for each in [*member.also, member.name] if folded(each) != folded(name)]
            member.name, member.also = name, others
            return
        for night in nights:
            there = {folded(placed.name) for placed in night.standings}
            if there & member.spellings and there & kept.spellings:
                why = _(
                    "{one} and {other} both played at {night}, so they are two people.", night=night.title
                )
                raise Conflict("two-people", why.filled(one=member.name, other=kept.name))
        kept.also += [member.name, *member.also]
        kept.active |= member.active
        club.members.remove(member)


class Part(BaseModel):
    """Undo a merge: this spelling is somebody else after all."""

    do: Literal["part"]
    name: str

    def make(self, club: Club, nights: Nights) -> None:
        member = club.member(self.name)
        parted = [each for each in member.also if folded(each) == folded(self.name)]
        member.also = [each for each in member.also if each not in parted]
        club.enrol(parted)


class Retitle(BaseModel):
    do: Literal["title"]
    title: str

    def make(self, club: Club, nights: Nights) -> None:
        club.title = read_title(self.title)


class NewSeason(BaseModel):
    """Nights from now on count toward it. A season that has had no night is only renamed."""

    do: Literal["season"]
    title: str

    def make(self, club: Club, nights: Nights) -> None:
        title = read_title(self.title)
        if not any(night.date >= club.seasons[-1].began for night in nights):
            club.seasons[-1].title = title
        elif len(club.seasons) < MOST_SEASONS:
            club.seasons.append(Season(title=title, began=time.time()))
        else:
            raise Conflict("too-many-seasons", _("A club keeps up to {most} seasons.", most=MOST_SEASONS))


Change = Annotated[Add | Remove | Merge | Part | Retitle | NewSeason, Field(discriminator="do")]
