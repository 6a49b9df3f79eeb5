"""The computer players."""

from abc import abstractmethod

from sobremesa.core.moves import Move
from sobremesa.core.validation import Json as Json
from sobremesa.games.conquian.bots import steady
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.moves import Force, Parting, Take
from sobremesa.games.conquian.rules.view import View
from sobremesa.search.bots import Bot


class Player(Bot[View]):
    @abstractmethod
    def pick(self, position: Position) -> str:
        """Among several moves."""

    def choose(self, view: View) -> str:
        return str(self.pick(Position(view)) if len(view["legal"]) > 1 else view["legal"][0])


class Random(Player):
    def pick(self, position: Position) -> Move:
        return self.chance.choice(position.legal)


class Greedy(Player):
    """A fixed yardstick: it takes as many cards as it can, gives and discards at random, and never forces."""

    def pick(self, position: Position) -> Move:
        moves = [move for move in position.legal if not isinstance(move, Force)]
        laid = {move: move.cards.bit_count() if isinstance(move, Take) else 0 for move in moves}
        return self.chance.choice([move for move in moves if laid[move] == max(laid.values())])


class Easy(Greedy):
    """A beginner. It takes whatever it can, keeps cards that look alike, and never counts the dead."""

    def pick(self, position: Position) -> Move:
        moves = [move for move in position.legal if isinstance(move, Parting) and not isinstance(move, Force)]
        if not moves:
            return super().pick(position)
        return min(moves, key=lambda move: self._liking(position, move) + self.chance.uniform(0, 1.5))

    def _liking(self, position: Position, move: Parting) -> int:
        card = move.card.bit
        alike = (melds.of_its_rank(card) | melds.neighbours(card)) & position.hand & ~card
        return alike.bit_count() + 3 * bool(card & melds.fullest(position.laid, position.hand))


class Steady(Player):
    def pick(self, position: Position) -> Move:
        return steady.best_move(position)


class Master(Player):
    searches = True

    def pick(self, position: Position) -> str:
        if position.win or len(position.choices) == 1:
            return position.win or position.choices[0]
        from sobremesa.games.conquian.bots import master

        return master.best_move(position, self.chance.getrandbits(63), round(self.effort * master.PLAYOUTS))


BOTS = {"random": Random, "greedy": Greedy, "easy": Easy, "steady": Steady, "master": Master}
