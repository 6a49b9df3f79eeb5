"""The computer players of Mexican Train."""

import zlib

from sobremesa.games.mexican_train.bots import steady, twist_tips
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.rules.moves import CALL, Catch, Lay, Wild, moves_in, read_move
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.bots import Remark
from sobremesa.search.player import BasePlayer, SearchSpec

SECONDS_TO_CALL = 0.4
SECONDS_BEFORE_CATCHING = 6.0
"""A call comes after the tile, so a person needs time to make it, or to catch a forgetful bot first."""
EASY_FORGETS = 25
"""How many of a hundred calls and catches `easy` overlooks."""


class Player(BasePlayer[View, Position]):
    position_type = Position
    steady_move = staticmethod(steady.best_lay)

    def choose(self, view: View) -> str:
        """Choose a move, but never a catch: a program's loop gives the other seat no time to call."""
        legal = view["legal"]
        if CALL in legal and not self._overlooks(view, view["seat"]):
            return str(CALL)
        position = Position(view)
        wilds = [move for move in position.legal if isinstance(move, Wild)]
        if wilds and self.level in ("random", "easy"):
            return str(self.chance.choice(wilds))
        if position.rules.has_twists and (tip := twist_tips.tip(position)):
            return str(tip.move)
        if len(position.choices if self.searches else position.lays) > 1:  # only `master` ever stops a chain
            return self.pick(position)
        return str([*position.choices, *legal][0])

    def remark(self, view: View) -> Remark | None:
        for move in map(read_move, view["legal"]):
            if move is CALL and not self._overlooks(view, view["seat"]):
                return Remark(str(move), SECONDS_TO_CALL)
            if isinstance(move, Catch) and not self._spares(view, move.seat):
                return Remark(str(move), SECONDS_BEFORE_CATCHING)
        return None

    def _spares(self, view: View, seat: int) -> bool:
        return seat == Position(view).partner or self._overlooks(view, seat)

    def _overlooks(self, view: View, seat: int) -> bool:
        """Say if the bot misses a seat's last tile. That seat's last lay settles it, however often asked."""
        if self.level != "easy":
            return False
        lays = [f"{by}:{move}" for by, move in moves_in(view) if by == seat and isinstance(move, Lay)]
        return zlib.crc32(f"{view['seat']} {len(lays)} {lays[-1:]}".encode()) % 100 < EASY_FORGETS

    def gains(self, position: Position) -> dict[str, int]:
        return {lay: lay.tile.pips for lay in position.lays}

    def easy_move(self, position: Position) -> Lay:
        """A beginner likes its own train, closes it when it can, and looks just one tile ahead."""
        return max(position.lays, key=lambda lay: _easy_liking(position, lay) + self.chance.uniform(0, 8))

    @staticmethod
    def search_spec() -> SearchSpec[Position]:
        from sobremesa.games.mexican_train.bots.master import SEARCH

        return SEARCH


def _easy_liking(position: Position, lay: Lay) -> float:
    view, free = position.view, lay.tile.beyond(position.view["ends"][lay.train])
    can_follow = any(free in (tile.high, tile.low) for tile in position.without(lay.tile))
    liking = position.points(lay.tile) / 2 - 8 * position.upsets_partner(lay)
    if lay.tile.is_double and position.rules.doubles != "plain":
        liking += 6 if can_follow else -6
    if lay.train == position.own:
        liking += 5 * can_follow + 25 * (position.seat in view["markers"] or view["may_chain"])
    return liking
