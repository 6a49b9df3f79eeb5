"""The referee: `round.py` plays a round by the `Rules`, which are the options in force."""

from dataclasses import dataclass
from typing import Literal

from sobremesa.core.moves import Seat


@dataclass(slots=True)
class Rules:
    set: int
    hand: int
    engine: Literal["set-aside", "draw-for", "highest-held"]
    first_engine: int
    rounds: int
    opening: Literal["one", "chain"]
    own_first: bool
    mexican_start: Literal["any-time", "second-turn", "after-own", "after-all"]
    markers: Literal["auto", "none", "manual"]
    marker_on: Literal["pass", "own-stuck"]
    marker_off: Literal["own-train", "any-play"]
    doubles: Literal["cover", "anywhere", "play-again", "plain"]
    draws: Literal["per-turn", "per-tile"]
    out_on_double: bool
    last_tile: int
    catch_window: Literal["until-out", "next-turn"]
    blank_side: int
    double_blank: int
    ties: Literal["shared", "most-zeros"]
    chicken_foot: Literal["off", "own", "personal", "all"] = "off"
    top_double: bool = False
    free_pass: bool = False
    objective: Literal["points", "go-out"] = "points"
    wins: int = 0
    whistle: bool = False
    wild_blank: bool = False
    teams: bool = False
    engine_order: Literal["down", "up"] = "down"
    doubles_twice: bool = False
    out_bonus: int = 0
    open_penalty: int = 0

    @property
    def racing(self) -> bool:
        return self.objective == "go-out"

    @property
    def has_feet(self) -> bool:
        return self.chicken_foot != "off"

    @property
    def has_twists(self) -> bool:
        """Whether any option is on that needs the referee in `twists/`."""
        return any(
            (
                self.has_feet,
                self.markers == "manual",
                self.free_pass,
                self.racing,
                self.whistle,
                self.wild_blank,
                self.teams,
            )
        )

    def engine_of(self, round_number: int) -> int:
        if self.engine_order == "up":
            return round_number % (self.first_engine + 1)
        return (self.first_engine - round_number) % (self.set + 1)

    def partner(self, seat: Seat, seats: int) -> Seat:
        """The seat opposite. Without partners, a seat is its own."""
        return (seat + seats // 2) % seats if self.teams else seat

    def sides(self, seats: int) -> list[list[Seat]]:
        if self.teams:
            return [[seat, self.partner(seat, seats)] for seat in range(seats // 2)]
        return [[seat] for seat in range(seats)]
