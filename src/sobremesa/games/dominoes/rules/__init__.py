"""The referee: `round.py` plays a round by the `Rules`, which are the options in force."""

from dataclasses import dataclass
from typing import Literal

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import pile_of, whole_set

TOP = 6
SET = whole_set(TOP)
WHOLE = pile_of(SET)


@dataclass(frozen=True, slots=True)
class Rules:
    teams: bool
    target: int
    hand: int
    drawing: bool
    reserve: int
    fives: bool
    forced_lead: Literal["always", "first-round", "never"]
    next_lead: Literal["rotate", "winner"]
    award: Literal["others", "difference", "all", "own"]
    capicua: int = 0
    pass_bonus: int = 0
    block: Literal["sides", "hands"] = "sides"
    block_tie: Literal["nobody", "leader"] = "nobody"

    @property
    def points_against(self) -> bool:
        return self.award == "own"

    def sides(self, seats: int) -> list[list[Seat]]:
        return [[0, 2], [1, 3]] if self.teams else [[seat] for seat in range(seats)]

    def side_of(self, seat: Seat) -> list[Seat]:
        return [seat % 2, seat % 2 + 2] if self.teams else [seat]

    def forces_the_lead(self, round_number: int) -> bool:
        return self.forced_lead == "always" or (self.forced_lead == "first-round" and round_number == 0)
