"""The clues that twists add, and the moves of theirs that a replay must follow."""

from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import Pile, read_tile
from sobremesa.games.mexican_train.bots.clues import Replay
from sobremesa.games.mexican_train.rules.moves import KEEP, PASS, WILDS
from sobremesa.games.mexican_train.rules.twists import Twisted


class TwistedReplay(Replay, Twisted):
    def _replay(self) -> None:
        self.totals = self.view["totals"]
        super()._replay()

    def _marker_would_show(self, seat: Seat) -> bool:
        return super()._marker_would_show(seat) or seat in self.may_close

    def _next_was_skipped(self, led_to: set[str]) -> bool:
        return "wild-over" in led_to and self.in_force("skip-leader")

    def _saw_pass(self, seat: Seat, led_to: set[str]) -> None:
        if "free-pass" not in led_to:
            return super()._saw_pass(seat, led_to)
        self._saw_stuck(seat)
        self._expect_own_stuck(seat, led_to)
        return self._make_other(PASS)

    def _saw_other(self, seat: Seat, move: Move, seen: Pile, chain_goes_on: bool) -> None:
        if move is WILDS["draw-two"]:
            return self._saw_draw_two(seat, seen)
        self._answer = chain_goes_on
        if move is WILDS["peek"] and (peeked := self.view["peeked"]):
            self.glimpsed[len(self.draws)] = read_tile(peeked).bit
        if move is KEEP:
            self.choosing = False
            return self._go_on(seat)
        return self._make_other(move)

    def _saw_draw_two(self, seat: Seat, seen: Pile) -> None:
        if (wild := self.view["wild"]) and wild["choosing"]:
            return self._saw_take(seat, 2, seen)
        self.kept = len(self.draws)
        if returned := self.view["returned"]:
            self.glimpsed[-1] = read_tile(returned).bit
        return self._saw_take(seat, 1, seen & ~self.glimpsed.get(-1, 0))
