"""Manual markers: a seat puts its own on when it likes, and takes it off once it has earned that."""

from sobremesa.core.deals import Deal
from sobremesa.core.moves import Move, Seat
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import CLOSE, OPEN
from sobremesa.games.mexican_train.rules.round import Bar, Round
from sobremesa.games.mexican_train.rules.trains import Train


class ManualMarkers(Round):
    def __init__(self, rules: Rules, number: int, deal: Deal) -> None:
        super().__init__(rules, number, deal)
        self.may_close: set[Seat] = set()
        """The seats that have laid on their own open train since its marker last went on."""
        self.marker_moved = False
        self.closing = False
        """Whether the turn waits only for `close` or `done`."""

    def _marker_move(self) -> Move | None:
        seat = self.turn.seat
        if self.rules.markers != "manual" or self.marker_moved:
            return None
        return CLOSE if seat in self.may_close else None if self.yard.own[seat].marker else OPEN

    def other_moves(self) -> list[Move]:
        move = self._marker_move()
        return super().other_moves() + ([move] if move else [])

    def bar(self, train: Train) -> Bar | None:
        return "choose-first" if self.closing else super().bar(train)

    def _make_other(self, move: Move) -> None:
        if move not in (OPEN, CLOSE):
            return super()._make_other(move)
        self.marker_moved = True
        self._set_marker(self.turn.seat, move is OPEN)
        return self._end_turn() if self.closing else None

    def _laid_while_open(self, seat: Seat, on_own: bool) -> None:
        if self.rules.markers != "manual":
            super()._laid_while_open(seat, on_own)
        elif on_own:
            self.may_close.add(seat)

    def _set_marker(self, seat: Seat, on: bool) -> None:
        if on and seat in self.may_close:
            self._note("marker-stays", seat)
        self.may_close.discard(seat)
        super()._set_marker(seat, on)

    def _finish_laying(self) -> None:
        self.closing = self._marker_move() is CLOSE and not self._stuck_on_own()
        if self.closing:
            self._note("may-close", self.turn.seat)
        else:
            super()._finish_laying()

    def _stuck_on_own(self) -> bool:
        return not self.closing and super()._stuck_on_own()

    def _end_turn(self) -> None:
        super()._end_turn()
        self.marker_moved = self.closing = False
