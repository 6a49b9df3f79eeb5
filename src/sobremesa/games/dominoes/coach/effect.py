"""What one lay would do, as far as the seat can know."""

from functools import cached_property

from sobremesa.core.tiles import SUITS, Tile
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.bots.steady import replies
from sobremesa.games.dominoes.rules.line import Line
from sobremesa.games.dominoes.rules.moves import Lay


class Effect:
    def __init__(self, position: Position, move: Lay) -> None:
        self.position, self.move, self.tile = position, move, move.tile
        self.line = position.line.after(move)
        self.points = self.line.points + position.pass_bonus
        self.rest = position.hand ^ move.tile.bit
        before = set(position.line.ends.values())
        self.ends = set(self.line.ends.values())
        self.leaves = left_by(move, self.line)
        self.covers = sorted(before - self.ends)

    def lacked_by(self, seat: int | None) -> set[int]:
        return set() if seat is None else set(self.position.view["lacks"][seat])

    def held(self, number: int) -> int:
        return (self.rest & SUITS[number]).bit_count()

    @property
    def wins_the_game(self) -> bool:
        position = self.position
        return bool(position.view["totals"][position.seat] + self.points >= position.rules.target)

    @property
    def blocks_the_round(self) -> bool:
        return not self.line.takes(self.position.unseen | self.rest)

    @cached_property
    def _replies(self) -> list[tuple[int, Lay]]:
        return replies(self.position, self.line)

    @property
    def scoring_replies(self) -> set[Tile]:
        return {reply.tile for _points, reply in self._replies}

    @property
    def best_reply(self) -> tuple[int, Lay | None]:
        """The most that the next seat could score with a tile that is unseen."""
        return next(iter(self._replies), (0, None))


def left_by(move: Lay, line: Line) -> list[int]:
    """Return the numbers that a lay left showing, given the line just after it."""
    return [line.ends[move.end]] if move.end else sorted({move.tile.high, move.tile.low})
