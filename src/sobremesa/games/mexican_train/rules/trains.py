"""The tiles that lie face up: the engine and the trains."""

from dataclasses import dataclass, field

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import SUITS, Pile, Tile
from sobremesa.games.mexican_train.rules.moves import MEXICAN


@dataclass(slots=True, eq=False)
class Train:
    name: str
    owner: Seat | None
    end: int
    tiles: list[Tile] = field(default_factory=list)
    marker: bool = False


class Yard:
    def __init__(self, engine: Tile, seats: int, unlaid: Pile) -> None:
        self.engine = engine.high
        self.own = [Train(str(seat), seat, self.engine) for seat in range(seats)]
        self.mexican = Train(MEXICAN, None, self.engine)
        self.all = [*self.own, self.mexican]
        self.trains = {train.name: train for train in self.all}
        self.unlaid = unlaid

    def is_dead(self, number: int) -> bool:
        """Whether every tile with this number is on the table."""
        return not self.unlaid & SUITS[number]
