"""A club: its roster, and the dates that divide its nights into seasons. Nights are its child documents."""

import time
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from sobremesa.club.documents import DocumentBody
from sobremesa.club.names import folded, read_names
from sobremesa.club.nights.need_changes import not_oneself
from sobremesa.club.nights.needs import TableNumber
from sobremesa.club.nights.night import MOST_PEOPLE, read_title
from sobremesa.club.nights.summary import NightSummary
from sobremesa.core.errors import BadInput, shown
from sobremesa.tables.errors import Conflict
from sobremesa.tables.names import NewName
from sobremesa.words import _

MOST_MEMBERS = 2000
MOST_SEASONS = 200

Nights = Sequence[NightSummary]


class Member(BaseModel):
    name: str
    also: list[str] = []
    """Other spellings of the name, which nights may have used."""
    active: bool = True
    """Whether the member is on the roster. The results of one who was removed still stand."""
    respelt: bool = False
    """Whether the name was ever changed. A change of only case or accents leaves nothing in `also`."""

    @property
    def is_corrected(self) -> bool:
        return self.respelt or bool(self.also)

    @property
    def spellings(self) -> set[str]:
        return set(map(folded, [self.name, *self.also]))


class UsualNeeds(BaseModel):
    """What a member needs at every night. Other members are named in any of their spellings."""

    table: int | None = None
    beside: list[str] = []
    apart: list[str] = []


class Season(BaseModel):
    title: str
    began: float


class Club(DocumentBody):
    kind = "club"

    title: str
    members: list[Member] = []
    seasons: list[Season]
    needs: dict[str, UsualNeeds] = {}
    """Kept by the name under which they were set, so that undoing a merge gives them back."""
    pairs: list[tuple[str, str]] = []
    """Fixed partners. Where a merge has given somebody two, the earlier counts."""

    @property
    def by_spelling(self) -> dict[str, Member]:
        return {spelling: member for member in self.members for spelling in member.spellings}

    def add_members(self, names: Iterable[str]) -> None:
        """Add the names that the club does not know yet in any spelling."""
        known = set(self.by_spelling)
        for name in names:
            if folded(name) not in known:
                known.add(folded(name))
                self.members.append(Member(name=name))

    def add_players_of(self, nights: Nights) -> None:
        """Make a member of everybody who has played at these nights."""
        self.add_members(person.name for night in nights for person in night.standings)

    def member(self, name: str) -> Member:
        if not (found := self.by_spelling.get(folded(name))):
            raise BadInput("no-such-member", _("{name} isn't on the roster.", name=shown(name)))
        return found

    def needs_by_member(self) -> dict[str, UsualNeeds]:
        """The needs under all of each member's spellings, with everybody's name as it is now."""
        members, found = self.by_spelling, dict[str, UsualNeeds]()
        for written, needs in self.needs.items():
            own = found.setdefault(name := members[folded(written)].name, UsualNeeds())
            own.table = (needs.table or own.table) if written == name else (own.table or needs.table)
            for mine, more in (own.beside, needs.beside), (own.apart, needs.apart):
                mine[:] = sorted({*mine, *(members[folded(other)].name for other in more)} - {name})
        return found

    def partners(self) -> dict[str, str]:
        """The fixed pairs, each both ways round, with everybody's name as it is now."""
        members, found = self.by_spelling, dict[str, str]()
        for pair in self.pairs:
            one, other = (members[folded(name)].name for name in pair)
            if one != other and one not in found and other not in found:
                found |= {one: other, other: one}
        return found

    def move_needs(self, old: str, new: str) -> None:
        """Follow a corrected name, since its old spelling may later be given to somebody else."""

        def now(name: str) -> str:
            return new if name == old else name

        if old != new and old in self.needs and new in self.needs:  # `new` had been merged into `old`
            self.needs[new] = self.needs_by_member()[old]
            del self.needs[old]
        self.needs = {
            now(name): UsualNeeds(
                table=own.table, beside=[*map(now, own.beside)], apart=[*map(now, own.apart)]
            )
            for name, own in self.needs.items()
        }
        self.pairs = [(now(one), now(other)) for one, other in self.pairs]


class Add(BaseModel):
    """Add people to the roster. A member who was removed is put back."""

    do: Literal["add"]
    names: Annotated[list[NewName], Field(max_length=MOST_MEMBERS)]

    def apply(self, club: Club, nights: Nights) -> None:
        club.add_members(names := read_names(self.names))
        if len(club.members) > MOST_MEMBERS:
            raise BadInput("too-many-names", _("A roster can hold up to {most} people.", most=MOST_MEMBERS))
        known = club.by_spelling
        for name in names:
            known[folded(name)].active = True


class Remove(BaseModel):
    do: Literal["remove"]
    name: str

    def apply(self, club: Club, nights: Nights) -> None:
        club.member(self.name).active = False


class Respelling(BaseModel):
    """A change of the member `name` to `into`. If no other member has that name, it is a correction."""

    name: str
    into: NewName

    def apply(self, club: Club, nights: Nights) -> None:
        member, [name] = club.member(self.name), read_names([self.into])
        kept = club.by_spelling.get(folded(name), member)
        if kept is member:
            others = [each for each in [*member.also, member.name] if folded(each) != folded(name)]
            club.move_needs(member.name, name)
            member.name, member.also, member.respelt = name, others, True
            return
        for night in nights:
            there = {folded(person.name) for person in night.standings}
            if there & member.spellings and there & kept.spellings:
                why = _(
                    "{one} and {other} both played at {night}, so they are two people.", night=night.title
                )
                raise Conflict("two-people", why.filled(one=member.name, other=kept.name))
        self.join(club, member, kept)

    def join(self, club: Club, member: Member, kept: Member) -> None:
        raise NotImplementedError


class Rename(Respelling):
    """Correct a member's name. It is refused if `into` is another member's."""

    do: Literal["rename"]

    def join(self, club: Club, member: Member, kept: Member) -> None:
        raise Conflict("another-member", _("The club already has a member called {name}.", name=kept.name))


class Merge(Respelling):
    """Make `name` another spelling of `into`. If the club does not know `into`, this corrects the name."""

    do: Literal["merge"]

    def join(self, club: Club, member: Member, kept: Member) -> None:
        kept.also += [member.name, *member.also]
        kept.active |= member.active
        club.members.remove(member)


class Part(BaseModel):
    """Undo a merge, so that this spelling is a member of its own again."""

    do: Literal["part"]
    name: str

    def apply(self, club: Club, nights: Nights) -> None:
        member = club.member(self.name)
        parted = [each for each in member.also if folded(each) == folded(self.name)]
        member.also = [each for each in member.also if each not in parted]
        club.add_members(parted)


class SetUsualNeeds(BaseModel):
    """Replace a member's needs, which then come to each night."""

    do: Literal["needs"]
    name: str
    table: TableNumber | None = None
    beside: Annotated[list[str], Field(max_length=MOST_PEOPLE)] = []
    apart: Annotated[list[str], Field(max_length=MOST_PEOPLE)] = []

    def apply(self, club: Club, nights: Nights) -> None:
        member = club.member(self.name)
        beside, apart = ([club.member(name).name for name in names] for names in (self.beside, self.apart))
        if member.name in beside + apart:
            raise not_oneself(member.name)
        club.needs = {name: own for name, own in club.needs.items() if folded(name) not in member.spellings}
        if self.table or beside or apart:
            club.needs[member.name] = UsualNeeds(table=self.table, beside=beside, apart=apart)


class UsualPair(BaseModel):
    """Make two members partners at each night that has partners. With null, a member's pair is parted."""

    do: Literal["pair"]
    name: str
    other: str | None

    def apply(self, club: Club, nights: Nights) -> None:
        both = [club.member(name) for name in (self.name, self.other) if name is not None]
        spellings = {spelling for member in both for spelling in member.spellings}
        club.pairs = [pair for pair in club.pairs if spellings.isdisjoint(map(folded, pair))]
        if self.other is not None:
            if both[0] is both[1]:
                raise not_oneself(both[0].name)
            club.pairs.append((both[0].name, both[1].name))


class Retitle(BaseModel):
    do: Literal["title"]
    title: str

    def apply(self, club: Club, nights: Nights) -> None:
        club.title = read_title(self.title)


class NewSeason(BaseModel):
    """Start a season, toward which later nights count. If the last has had no night, it is only renamed."""

    do: Literal["season"]
    title: str

    def apply(self, club: Club, nights: Nights) -> None:
        title = read_title(self.title)
        if not any(night.date >= club.seasons[-1].began for night in nights):
            club.seasons[-1].title = title
        elif len(club.seasons) < MOST_SEASONS:
            club.seasons.append(Season(title=title, began=time.time()))
        else:
            raise Conflict("too-many-seasons", _("A club keeps up to {most} seasons.", most=MOST_SEASONS))


Change = Annotated[
    Add | Remove | Rename | Merge | Part | SetUsualNeeds | UsualPair | Retitle | NewSeason,
    Field(discriminator="do"),
]
