"""The computer players of Conquián."""

from sobremesa.games.conquian.bots import steady
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.moves import Force, Parting, Take
from sobremesa.games.conquian.rules.view import View
from sobremesa.search.player import BasePlayer, SearchSpec


class Player(BasePlayer[View, Position]):
    position_type = Position
    steady_move = staticmethod(steady.best_move)

    def gains(self, position: Position) -> dict[str, int]:
        """A take gains its cards. Gifts and discards are all alike, and a force is worse than any."""
        return {
            move: move.cards.bit_count() if isinstance(move, Take) else -isinstance(move, Force)
            for move in position.legal
        }

    def easy_move(self, position: Position) -> str:
        """A beginner takes whatever it can, keeps cards that look alike, and never counts the dead."""

        def liking(card: int) -> int:
            alike = (melds.of_its_rank(card) | melds.neighbours(card)) & position.hand & ~card
            return alike.bit_count() + 3 * bool(card & melds.fullest(position.laid, position.hand))

        moves = [move for move in position.legal if isinstance(move, Parting) and not isinstance(move, Force)]
        if not moves:
            return self.greedy_move(position)
        return min(moves, key=lambda move: liking(move.card.bit) + self.chance.uniform(0, 1.5))

    def master_move(self, position: Position) -> str:
        return position.win or super().master_move(position)

    @staticmethod
    def search_spec() -> SearchSpec[Position]:
        from sobremesa.games.conquian.bots.master import SEARCH

        return SEARCH
