"""The changes that members make to their family. Each has `apply`, which is given whoever asks for it."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from sobremesa.api import find_bot, find_game
from sobremesa.club.families.family import MOST_MEMBERS, Family, FamilyMember, check_size
from sobremesa.club.families.preferences import FamilyRules, Weekly, read_call_link, read_zone
from sobremesa.club.names import folded, read_names
from sobremesa.club.nights.night import read_title
from sobremesa.core.errors import BadInput, shown
from sobremesa.tables.cast import CAST
from sobremesa.tables.errors import Conflict, TooMany
from sobremesa.tables.names import NewName
from sobremesa.words import _

MOST_MEMBERS_EVER = 200
SPELLINGS_KEPT = 10


def _called(family: Family, name: str) -> FamilyMember | None:
    """The member with this name, even one who was removed."""
    return next((each for each in family.members if folded(each.name) == folded(name)), None)


def _name_taken(member: FamilyMember) -> Conflict:
    why = _("This family already has somebody called {name}. Add an initial.", name=member.name)
    return Conflict("another-member", why)


def _free_spelling(family: Family, name: str) -> None:
    for member in family.members:
        member.also = [each for each in member.also if folded(each) != folded(name)]


class Add(BaseModel):
    """Add people. Somebody who was removed is put back with her results, and none of her devices."""

    do: Literal["add"]
    names: Annotated[list[NewName], Field(max_length=MOST_MEMBERS)]

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.require_organiser(by)
        for name in read_names(self.names):
            _free_spelling(family, name)
            if not (member := _called(family, name)):
                family.members.append(FamilyMember(name=name, number=len(family.members)))
            elif member.active:
                raise _name_taken(member)
            else:
                member.active, member.shut_out = True, []
        check_size(len(family.roster))
        if len(family.members) > MOST_MEMBERS_EVER:
            why = _("A family can have had up to {most} people in all.", most=MOST_MEMBERS_EVER)
            raise TooMany("too-many-members", why)


class Rename(BaseModel):
    """Change a name. Anybody may change her own."""

    do: Literal["rename"]
    member: StrictInt
    name: NewName

    def apply(self, family: Family, by: FamilyMember) -> None:
        member, [name] = family.member(self.member), read_names([self.name])
        if member is not by:
            family.require_organiser(by)
        if (other := _called(family, name)) and other is not member:
            raise _name_taken(other)
        member.name, member.also = name, [*member.also[1 - SPELLINGS_KEPT :], member.name]
        _free_spelling(family, name)


class Remove(BaseModel):
    """Remove a member. She gives up her seats, and her results stay."""

    do: Literal["remove"]
    member: StrictInt

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.require_organiser(by)
        if self.member == by.number:
            raise Conflict("organiser-stays", _("Make somebody else the organizer first."))
        family.remove(family.member(self.member))


class HandOn(BaseModel):
    """Make another member the organiser."""

    do: Literal["organiser"]
    member: StrictInt

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.require_organiser(by)
        if not (heir := family.member(self.member)).devices:
            why = _("{name} hasn't come in yet. Send their private link first.", name=heir.name)
            raise Conflict("no-device", why)
        family.organiser = heir.number


class Retitle(BaseModel):
    do: Literal["title"]
    title: str

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.require_organiser(by)
        family.title = read_title(self.title)


class Face(BaseModel):
    """Choose one's own portrait, as on a shared tablet, whose settings are nobody's."""

    do: Literal["face"]
    portrait: Annotated[str, Field(max_length=100)] | None

    def apply(self, family: Family, by: FamilyMember) -> None:
        if self.portrait is not None and self.portrait not in CAST:
            raise BadInput("bad-portrait", _("There is no face {name}.", name=shown(self.portrait)))
        by.settings["portrait"] = self.portrait


class SetRules(BaseModel):
    """Keep the family's rules for a game. Each table takes those of the options that suit its size."""

    do: Literal["rules"]
    game: Annotated[str, Field(max_length=100)]
    rules: FamilyRules

    def apply(self, family: Family, by: FamilyMember) -> None:
        game = find_game(self.game)
        game.house_rules.rulebook(self.rules.rulebook)
        find_bot(game, self.rules.strength)
        known = [option.name for option in game.house_rules.options]
        if unknown := [name for name in self.rules.options if name not in known]:
            why = _("There is no option {name}. Choose from: {known}.", known=", ".join(known))
            raise BadInput("unknown-option", why.filled(name=shown(unknown[0])))
        family.rules.pop(game.name, None)
        family.rules[game.name] = self.rules


class SetWeekly(BaseModel):
    do: Literal["weekly"]
    weekly: Weekly | None

    def apply(self, family: Family, by: FamilyMember) -> None:
        if self.weekly:
            family.zone = read_zone(self.weekly.zone)
        family.weekly, family.weekly_changes = self.weekly, family.weekly_changes + 1


class PinCall(BaseModel):
    do: Literal["call"]
    link: str | None

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.call = None if self.link is None else read_call_link(self.link)


Change = Annotated[
    Add | Rename | Remove | HandOn | Retitle | Face | SetRules | SetWeekly | PinCall,
    Field(discriminator="do"),
]
