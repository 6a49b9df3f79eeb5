"""The computer players."""

import zlib
from abc import abstractmethod

from sobremesa.core.validation import Json as Json
from sobremesa.games.mexican_train.bots import steady, twist_tips
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.rules.moves import CALL, Catch, Lay, Wild, moves_in, read_move
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.bots import Bot, Remark

SECONDS_TO_CALL = 0.4
SECONDS_BEFORE_CATCHING = 6.0
"""A call comes after the tile, so a person needs time to make it, or to catch a forgetful bot first."""


class Player(Bot[View]):
    """The manners that all of them share. They differ in the tile they `pick`."""

    forgets = 0.0
    """How often it neglects to call, or to catch."""
    whimsical = False
    """It takes any wild card."""

    @abstractmethod
    def pick(self, position: Position) -> str: ...

    def choose(self, view: View) -> str:
        """It never catches: a program's loop gives the other seat no time to call."""
        legal = view["legal"]
        if CALL in legal and not self._overlooks(view, view["seat"]):
            return str(CALL)
        position = Position(view)
        if self.whimsical and (wilds := [move for move in position.legal if isinstance(move, Wild)]):
            return str(self.chance.choice(wilds))
        if position.rules.has_twists and (tip := twist_tips.tip(position)):
            return str(tip.move)
        if len(position.choices if self.searches else position.lays) > 1:  # the others never stop a chain
            return str(self.pick(position))
        return str([*position.choices, *legal][0])

    def remark(self, view: View) -> Remark | None:
        for move in map(read_move, view["legal"]):
            if move is CALL and not self._overlooks(view, view["seat"]):
                return Remark(str(move), SECONDS_TO_CALL)
            if isinstance(move, Catch) and not self._overlooks(view, move.seat):
                return Remark(str(move), SECONDS_BEFORE_CATCHING)
        return None

    def _overlooks(self, view: View, seat: int) -> bool:
        """Settled by that seat's last lay, so that being asked again is not a second chance to remember."""
        lays = [f"{by}:{move}" for by, move in moves_in(view) if by == seat and isinstance(move, Lay)]
        return zlib.crc32(f"{view['seat']} {len(lays)} {lays[-1:]}".encode()) % 100 < 100 * self.forgets


class Random(Player):
    whimsical = True

    def pick(self, position: Position) -> Lay:
        return self.chance.choice(position.lays)


class Greedy(Player):
    """A fixed yardstick: the tile with most pips, at random among equals."""

    def pick(self, position: Position) -> Lay:
        most = max(move.tile.pips for move in position.lays)
        return self.chance.choice([move for move in position.lays if move.tile.pips == most])


class Easy(Player):
    """A beginner. It likes its own train, closes it when it can, and looks just one tile ahead."""

    forgets = 0.25
    whimsical = True

    def pick(self, position: Position) -> Lay:
        return max(position.lays, key=lambda move: self._liking(position, move) + self.chance.uniform(0, 8))

    def _liking(self, position: Position, move: Lay) -> float:
        free = move.tile.beyond(position.view["ends"][move.train])
        can_follow = any(free in (tile.high, tile.low) for tile in position.without(move.tile))
        liking = position.points(move.tile) / 2
        if move.tile.is_double:
            liking += 6 if can_follow else -6
        if move.train == position.own:
            liking += 5 * can_follow + 25 * (
                position.seat in position.view["markers"] or position.view["may_chain"]
            )
        return liking


class Steady(Player):
    def pick(self, position: Position) -> Lay:
        return steady.best_lay(position)


class Master(Player):
    searches = True

    def pick(self, position: Position) -> str:
        from sobremesa.games.mexican_train.bots import master

        return master.best_move(
            position.view, self.chance.getrandbits(63), round(self.effort * master.PLAYOUTS)
        )


BOTS = {"random": Random, "greedy": Greedy, "easy": Easy, "steady": Steady, "master": Master}
