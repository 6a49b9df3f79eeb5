"""One game of a family's. It has members' numbers and nobody's name, so there is none to delete."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel

from sobremesa.api import GAMES
from sobremesa.club.families.family import Family
from sobremesa.club.names import folded
from sobremesa.core.game import Game
from sobremesa.core.moves import Seat
from sobremesa.core.validation import Json


class Place(BaseModel):
    """How one player did. Whoever is neither a member nor a bot is a guest."""

    seat: Seat
    side: int
    member: int | None = None
    bot: bool = False
    place: int
    total: int
    won: bool
    scores: list[int] = []
    """Each round's score. It is empty for somebody who did not play them all, who so sets no record."""
    train: int = 0
    """The most tiles that their own train had in a round."""


class Result(BaseModel):
    id: str
    source: str
    """The id of its table or pad."""
    on_pad: bool = False
    at: float
    """When it first finished."""
    year: int
    game: str
    rulebook: str
    options: Json
    rounds: int
    cut_short: bool = False
    face_up: bool = False
    places: list[Place]
    over: bool = True
    """False while a pad that had finished is unfinished again."""
    struck: bool = False
    """Whether the organiser has said that it does not count."""

    def correcting(self, before: "Result | None") -> "Result":
        """Return this result with what no correction changes."""
        return self.model_copy(update=before.model_dump(include={"at", "year", "struck"})) if before else self

    @property
    def counts(self) -> bool:
        return self.over and not self.struck

    @property
    def game_rules(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def members(self) -> dict[int, Place]:
        return {place.member: place for place in self.places if place.member is not None}


def match_names(family: Family, names: Mapping[Seat, str], taken: Iterable[int | None]) -> dict[Seat, int]:
    """Find the member for each name, except those `taken`. Her own name comes before another spelling."""
    found: dict[Seat, int] = {}
    free = {member.number for member in family.roster}.difference(taken)
    named = [(seat, folded(name), member) for seat, name in names.items() if (member := family.named(name))]
    for seat, _name, member in sorted(named, key=lambda each: each[1] != folded(each[2].name)):
        if member.number in free:
            free.remove(member.number)
            found[seat] = member.number
    return found
