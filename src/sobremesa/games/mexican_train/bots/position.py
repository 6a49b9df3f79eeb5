"""A seat's view of Mexican Train, parsed for the bots and the coach."""

from functools import cached_property

from sobremesa.core.tiles import TILES, Tile
from sobremesa.games.mexican_train.bots.planner import EFFORT, Plan, plan
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import DONE, DRAW, MEXICAN, PASS, Lay, read_move
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.games.mexican_train.rules.twists.chicken_foot import grows_on
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.position import BasePosition

TILE_WORTH = 12
"""What being rid of a tile is worth, in points, on top of its own: it is a step toward going out."""
STEPS_TO_A_BONUS = 5
"""Each tile is taken to earn this fraction of a bonus for going out: a fifth."""
NEARLY_OUT = 3
FULL_PLAN = 45
"""A tile takes longer to play out the larger its hand is, up to this size, where planning is cut short."""
USUAL_WORK = 1200
"""The work of a playout with five hands of 15, and a little more."""


class Position(BasePosition[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.rules = Rules(**view["options"])
        self.own = str(self.seat)
        self.partner = self.rules.partner(self.seat, len(view["totals"]))
        """The seat opposite, or this one if there are no partners."""
        self.end: int = view["ends"][self.own]
        self.hand = [TILES[text] for text in view["hand"]]
        self.legal = list(map(read_move, view["legal"]))
        self.lays = [move for move in self.legal if isinstance(move, Lay)]

    @cached_property
    def choices(self) -> list[str]:
        """Every legal move but the remarks, and those that only a twist has."""
        return [
            *map(str, self.lays),
            *(str(move) for move in (DRAW, PASS, DONE) if move in self.view["legal"]),
        ]

    @property
    def playout_cost(self) -> float:
        return max(1, sum(size * min(size, FULL_PLAN) for size in self.view["hand_sizes"]) / USUAL_WORK)

    @property
    def fewest_held(self) -> int:
        """The size of the smallest hand among the opponents."""
        return min((self.view["hand_sizes"][seat] for seat in self.opponents), default=99)

    @cached_property
    def opponents(self) -> list[int]:
        return [seat for seat in range(len(self.view["totals"])) if seat not in (self.seat, self.partner)]

    def on_partners(self, move: Lay) -> bool:
        return self.rules.teams and move.train == str(self.partner)

    def upsets_partner(self, move: Lay) -> bool:
        """Say if a lay moves the end of the partner's train, when no marker says that they are stuck."""
        keeps_the_end = move.tile.is_double and self.rules.doubles == "plain"
        return self.on_partners(move) and self.partner not in self.view["markers"] and not keeps_the_end

    def points(self, tile: Tile) -> int:
        return 0 if self.rules.racing else points(self.rules, tile)

    def worth(self, tile: Tile) -> int:
        """Return what being rid of a tile is worth. In a race, every tile counts as an average one."""
        step = TILE_WORTH + self.rules.out_bonus // STEPS_TO_A_BONUS
        return step + (TILE_WORTH if self.rules.racing else points(self.rules, tile))

    def plannable(self, hand: list[Tile]) -> list[Tile]:
        """Keep the tiles that a plan may use: no double whose foot would leave the train's end to others."""
        return hand if not self.rules.has_feet else [tile for tile in hand if not tile.is_double]

    def plan(self, hand: list[Tile], end: int, effort: int = EFFORT) -> Plan:
        return plan(self.plannable(hand), end, self.worth, effort)

    def best_train(self, effort: int = EFFORT) -> Plan:
        return self.plan(self.hand, self.end, effort)

    def sets_the_end(self, move: Lay) -> bool:
        """Say if a lay moves its train's end. A chicken foot's double does not, nor any toe but its last."""
        if not self.rules.has_feet:
            return True
        if move.tile.is_double:
            spared = move.train == self.own and self.in_force("no-foot")
            return spared or not grows_on(
                self.rules, self.seat, None if move.train == MEXICAN else int(move.train)
            )
        return not any(foot["wanted"] > 1 for foot in self.view.get("feet", ()))

    def in_force(self, effect: str) -> bool:
        wild = self.view.get("wild")
        return bool(wild and wild["lasts"] and wild["effect"] == effect)

    def closes(self, move: Lay) -> bool:
        """Say if a lay takes the seat's marker off, or earns the right to."""
        anywhere = self.rules.marker_off == "any-play" and self.rules.markers == "auto"
        return self.is_marked and (move.train == self.own or anywhere)

    def is_open(self, seat: int) -> bool:
        return seat in self.view["markers"] or self.in_force("open-all")

    @property
    def is_marked(self) -> bool:
        """Whether the seat's train is open, and would not be without its marker."""
        return self.seat in self.view["markers"] and not self.in_force("open-all")

    def without(self, tile: Tile) -> list[Tile]:
        return [other for other in self.hand if other is not tile]
