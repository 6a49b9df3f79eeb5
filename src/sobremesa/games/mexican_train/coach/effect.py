"""What one lay would do, as far as the seat can know."""

from functools import cached_property

from sobremesa.core.tiles import SUITS, double, pile_of
from sobremesa.games.mexican_train.bots.clues import Replay
from sobremesa.games.mexican_train.bots.planner import Plan, longest_run
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.bots.sampling import replay_of
from sobremesa.games.mexican_train.rules.moves import Lay
from sobremesa.games.mexican_train.rules.twists.wild_blank import BLANK


class Effect:
    def __init__(self, position: Position, move: Lay) -> None:
        self.position, self.move, self.tile = position, move, move.tile
        self.far = move.tile.beyond(position.view["ends"][move.train])
        self.points = position.points(move.tile)
        self.on_own = move.train == position.own
        self.rest = position.without(move.tile)
        self.followers = [tile for tile in self.rest if tile.bit & SUITS[self.far]]
        self.closes = position.closes(move)
        self.sets_the_end = position.sets_the_end(move)

    @cached_property
    def run(self) -> Plan:
        """The longest run that could then be counted on for the seat's own train."""
        rest = [] if self.on_own and not self.sets_the_end else self.position.plannable(self.rest)
        return longest_run(rest, self._own_end)

    @cached_property
    def has_no_longer_run(self) -> bool:
        """Whether `run` is surely the longest. With chicken feet it has no doubles, though they may fit."""
        if not self.position.rules.has_feet:
            return self.run.proved
        with_doubles = longest_run(self.rest, self._own_end)
        end_is_known = self.sets_the_end or not self.on_own
        return end_is_known and with_doubles.proved and len(with_doubles.tiles) == len(self.run.tiles)

    @property
    def _own_end(self) -> int:
        return self.far if self.on_own else self.position.end

    @property
    def has_a_cost(self) -> bool:
        """Whether the tile's points would count against the seat if it were left with it."""
        position, totals = self.position, self.position.view["totals"]
        passed_on = position.in_force("swap-penalty") and totals[position.seat] < max(totals)
        return not position.rules.racing and not (passed_on and self.tile is double(position.rules.set))

    @cached_property
    def replay(self) -> Replay:
        return replay_of(self.position.view)

    @property
    def others_may_follow(self) -> bool:
        return bool(self.replay.yard.unlaid & SUITS[self.far] & ~pile_of(self.position.hand))

    @property
    def helps_partner(self) -> bool:
        """Whether a lay on the partner's train swaps a number that they lack for one that they may hold."""
        partner, view = self.position.partner, self.position.view
        lacks = self.replay.lacks[partner]
        stuck = partner in view["markers"] and lacks >> view["ends"][self.move.train] & 1
        return bool(stuck) and not lacks >> self.far & 1 and self.others_may_follow

    @property
    def owes(self) -> bool:
        dead = not self.followers and not self.others_may_follow
        doubles = self.position.rules.doubles
        return self.tile.is_double and doubles != "plain" and not (dead and doubles == "cover")

    @property
    def is_wild(self) -> bool:
        """Whether the lay is the wild blank, whose card is chosen before anything else happens."""
        return self.position.rules.wild_blank and self.on_own and self.tile is BLANK

    @property
    def makes_a_foot(self) -> bool:
        left = (self.replay.yard.unlaid & SUITS[self.far]).bit_count() - 1
        return self.tile.is_double and not self.sets_the_end and left > 1
