"""The changes to a family's customs, which any member may make."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from sobremesa.api import find_bot, find_game
from sobremesa.club.families.customs import HouseRules, Weekly, read_call_link
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.core.errors import BadInput, shown
from sobremesa.words import _


class SetRules(BaseModel):
    """Keep the family's rules for a game. Each table takes those of the options that suit its size."""

    do: Literal["rules"]
    game: Annotated[str, Field(max_length=100)]
    rules: HouseRules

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
            self.weekly.clock()
        family.weekly, family.weekly_changes = self.weekly, family.weekly_changes + 1


class PinCall(BaseModel):
    do: Literal["call"]
    link: str | None

    def apply(self, family: Family, by: FamilyMember) -> None:
        family.call = None if self.link is None else read_call_link(self.link)
