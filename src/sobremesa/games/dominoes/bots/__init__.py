"""The computer players of dominoes."""

from sobremesa.games.dominoes.bots import steady
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.rules.moves import Lay
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.player import BasePlayer, SearchSpec


class Player(BasePlayer[View, Position]):
    position_type = Position
    steady_move = staticmethod(steady.best_lay)

    def gains(self, position: Position) -> dict[str, int]:
        """A lay gains its pips, or with fives the points that it scores."""
        fives = position.rules.fives
        return {lay: position.line.after(lay).points if fives else lay.tile.pips for lay in position.lays}

    def easy_move(self, position: Position) -> Lay:
        """A beginner likes doubles, heavy tiles and points, and thinks of nobody else's hand."""

        def liking(lay: Lay) -> float:
            line = position.line.after(lay)
            can_follow = line.takes(position.hand ^ lay.tile.bit)
            return lay.tile.pips / 3 + 3 * lay.tile.is_double + 2 * can_follow + line.points

        return max(position.lays, key=lambda lay: liking(lay) + self.chance.uniform(0, 6))

    @staticmethod
    def search_spec() -> SearchSpec[Position]:
        from sobremesa.games.dominoes.bots.master import SEARCH

        return SEARCH
