"""A seat's view of dominoes, parsed for the bots and the coach."""

from functools import cached_property
from itertools import takewhile

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Pile, bearing, pile_of, read_tiles
from sobremesa.games.dominoes.rules import WHOLE, Rules
from sobremesa.games.dominoes.rules.line import Line
from sobremesa.games.dominoes.rules.moves import PASS, Lay, moves_in, read_move
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.position import BasePosition


class Position(BasePosition[View]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.rules = Rules(**view["options"])
        self.hand = pile_of(read_tiles(view["hand"]))
        self.lays = [move for move in map(read_move, view["legal"]) if isinstance(move, Lay)]
        seats = len(view["hand_sizes"])
        self.next = (self.seat + 1) % seats
        self.partner = (self.seat + 2) % seats if self.rules.teams else None
        self.opponents = [
            seat for step in range(1, seats) if (seat := (self.seat + step) % seats) != self.partner
        ]

    @cached_property
    def history(self) -> list[tuple[Seat, Lay, Line]]:
        """Every lay so far, with its seat and the line that it made."""
        line, found = Line(self.rules.fives), []
        for seat, move in moves_in(self.view):
            if isinstance(move, Lay):
                found.append((seat, move, line := line.after(move)))
        return found

    @property
    def line(self) -> Line:
        return self.history[-1][2] if self.history else Line(self.rules.fives)

    @cached_property
    def unseen(self) -> Pile:
        return WHOLE & ~self.hand & ~self.line.laid

    @cached_property
    def pass_bonus(self) -> int:
        """What any lay would score now for a pase corrido."""
        since = takewhile(lambda made: not isinstance(made[1], Lay), reversed(moves_in(self.view)))
        passes = sum(move is PASS for _seat, move in since)
        return self.rules.pass_bonus if passes == len(self.others) else 0

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in range(len(self.view["hand_sizes"])) if seat != self.seat]

    @property
    def can_draw(self) -> bool:
        return self.rules.drawing and self.view["boneyard_size"] > self.rules.reserve

    def might_hold(self, seat: Seat) -> Pile:
        """Return the unseen tiles, less those with a number that the seat has shown it lacks."""
        return self.unseen & ~bearing(self.view["lacks"][seat])

    def choice_for(self, move: str) -> str:
        lay = read_move(move)
        return str(self._alike[self._effect(lay)]) if isinstance(lay, Lay) else move

    @cached_property
    def choices(self) -> list[str]:
        return list(map(str, self._alike.values())) or list(self.view["legal"])

    @cached_property
    def _alike(self) -> dict[object, Lay]:
        return {self._effect(lay): lay for lay in sorted(self.lays, key=lambda lay: "DURL".find(lay.end))}

    def _effect(self, lay: Lay) -> object:
        line = self.line.after(lay)
        counted = line.counted() if self.rules.fives else {}
        ends = ((number, len(counted.get(end, ()))) for end, number in line.ends.items())
        return lay.tile, *sorted(ends)
