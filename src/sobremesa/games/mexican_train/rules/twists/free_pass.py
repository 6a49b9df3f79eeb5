"""The free pass: whoever cannot cover their own double may leave it, with no draw and no marker."""

from sobremesa.core.moves import Move
from sobremesa.games.mexican_train.rules.moves import PASS
from sobremesa.games.mexican_train.rules.round import Round


class FreePass(Round):
    @property
    def _left_a_double(self) -> bool:
        return self.rules.free_pass and bool(self.open_doubles) and self.turn.owes and not self.turn.covering

    def instead_of_laying(self, can_lay: bool) -> Move | None:
        instead = super().instead_of_laying(can_lay)
        return None if instead is PASS and self._left_a_double else instead

    def other_moves(self) -> list[Move]:
        return super().other_moves() + [PASS] * (self._left_a_double and not self.can_lay())

    def _make_other(self, move: Move) -> None:
        if move is not PASS:
            return super()._make_other(move)
        self.turn.owes = False
        self._note("free-pass", self.turn.seat)
        return self._end_turn()
