"""The computer players."""

from abc import abstractmethod

from sobremesa.core.validation import Json as Json
from sobremesa.games.dominoes.bots import steady
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.rules.moves import Lay
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.bots import Bot


class Player(Bot[View]):
    @abstractmethod
    def pick(self, position: Position) -> str:
        """Among several lays."""

    def choose(self, view: View) -> str:
        return str(self.pick(Position(view)) if len(view["legal"]) > 1 else view["legal"][0])


class Random(Player):
    def pick(self, position: Position) -> Lay:
        return self.chance.choice(position.lays)


class Greedy(Player):
    """A fixed yardstick: the tile with most pips, or with fives the one that scores most now."""

    def pick(self, position: Position) -> Lay:
        gains = {
            move: position.line.after(move).points if position.rules.fives else move.tile.pips
            for move in position.lays
        }
        return self.chance.choice([move for move, gain in gains.items() if gain == max(gains.values())])


class Easy(Player):
    """A beginner. It likes doubles, heavy tiles and points, and thinks of nobody else's hand."""

    def pick(self, position: Position) -> Lay:
        return max(position.lays, key=lambda move: self._liking(position, move) + self.chance.uniform(0, 6))

    def _liking(self, position: Position, move: Lay) -> float:
        line, rest = position.line.after(move), position.hand ^ move.tile.bit
        can_follow = line.takes(rest)
        return move.tile.pips / 3 + 3 * move.tile.is_double + 2 * can_follow + line.points


class Steady(Player):
    def pick(self, position: Position) -> Lay:
        return steady.best_lay(position)


class Master(Player):
    searches = True

    def pick(self, position: Position) -> str:
        if len(position.choices) == 1:
            return position.choices[0]
        from sobremesa.games.dominoes.bots import master

        return master.best_move(position, self.chance.getrandbits(63), round(self.effort * master.PLAYOUTS))


BOTS = {"random": Random, "greedy": Greedy, "easy": Easy, "steady": Steady, "master": Master}
