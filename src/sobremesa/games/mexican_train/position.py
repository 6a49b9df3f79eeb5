"""A view, read into the things that a bot thinks about."""

from sobremesa.core.shapes import Json
from sobremesa.core.tiles import TILES, Tile
from sobremesa.games.mexican_train.moves import DONE, DRAW, PASS, Lay, read_move
from sobremesa.games.mexican_train.planner import EFFORT, Plan, plan
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.scoring import points

TILE_WORTH = 12
"""What being rid of a tile is worth, in points, on top of its own: it is a step toward going out."""


class Position:
    def __init__(self, view: Json) -> None:
        self.view = view
        self.rules = Rules(**view["options"])
        self.seat: int = view["seat"]
        self.own = str(self.seat)
        self.end: int = view["ends"][self.own]
        self.hand = [TILES[text] for text in view["hand"]]
        self.lays = [move for move in map(read_move, view["legal"]) if isinstance(move, Lay)]
        self.choices = [
            *map(str, self.lays),
            *(str(move) for move in (DRAW, PASS, DONE) if move in view["legal"]),
        ]
        """Every move but the remarks."""

    @property
    def fewest_held(self) -> int:
        """The size of the smallest hand among the other seats."""
        sizes = self.view["hand_sizes"]
        return int(min(sizes[: self.seat] + sizes[self.seat + 1 :], default=99))

    def points(self, tile: Tile) -> int:
        return points(self.rules, tile)

    def worth(self, tile: Tile) -> int:
        return TILE_WORTH + points(self.rules, tile)

    def best_train(self, effort: int = EFFORT) -> Plan:
        return plan(self.hand, self.end, self.worth, effort)

    def without(self, tile: Tile) -> list[Tile]:
        return [other for other in self.hand if other is not tile]
