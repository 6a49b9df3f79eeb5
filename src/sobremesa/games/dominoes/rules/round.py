"""The referee: one round, from the lead to the count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.core.deals import Deal
from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import Tile, pile_of, read_tile
from sobremesa.games.dominoes.rules import Rules, scoring, view
from sobremesa.games.dominoes.rules.line import Line
from sobremesa.games.dominoes.rules.moves import DRAW, LAYS, LEAD, PASS, Lay, read_move
from sobremesa.games.dominoes.rules.refusals import refusal, why_not
from sobremesa.games.dominoes.rules.scoring import Outcome
from sobremesa.words import Phrase


class Event(NamedTuple):
    """What a move led to, beyond what its text says: points, or a draw or pass on certain numbers."""

    move: int
    seat: Seat
    points: int = 0
    stuck_on: tuple[int, ...] = ()
    drawn: Tile | None = None
    pass_bonus: int = 0
    """The part of the points that is for a pase corrido."""


def rank(tile: Tile) -> tuple[bool, int, int]:
    """The sort key for a forced lead: the tile that ranks highest must be led."""
    return tile.is_double, tile.pips, tile.high


class Round:
    def __init__(self, rules: Rules, number: int, totals: Sequence[int], deal: Deal) -> None:
        self.rules, self.totals = rules, totals
        self.hands = list(map(pile_of, deal.hands))
        self.boneyard = list(deal.boneyard)
        self.line = Line(rules.fives)
        self.forced: Tile | None = None
        self.leader = deal.first
        if rules.forces_the_lead(number):
            self.forced = max((tile for hand in deal.hands for tile in hand), key=rank)
            self.leader = next(seat for seat, hand in enumerate(deal.hands) if self.forced in hand)
        self.seat = self.leader
        self.scored = [0] * len(self.hands)
        self.outcome: Outcome | None = None
        self.over = False
        self.turns_taken = 0
        self.passes = 0
        """How many seats have passed since the last tile."""
        self.moves: list[str] = []
        self.events: list[Event] = []

    @property
    def waiting(self) -> list[Seat]:
        return [] if self.over else [self.seat]

    @property
    def can_draw(self) -> bool:
        return self.rules.drawing and len(self.boneyard) > self.rules.reserve

    def legal(self, seat: Seat) -> list[Move]:
        if seat not in self.waiting:
            return []
        if self.forced and not self.moves:
            return [LAYS[self.forced, LEAD]]
        return [*self.line.lays(self.hands[seat])] or [DRAW if self.can_draw else PASS]

    def play(self, seat: Seat, text: str) -> None:
        move = read_move(text)
        if move not in self.legal(seat):
            raise refusal(self, seat, move)
        before = self.line
        if isinstance(move, Lay):
            self._lay(move)
        else:
            self._be_stuck(move)
        self.moves.append(f"{seat}:{move}")
        self.outcome = self._outcome(move, before)
        self.over = self.outcome is not None
        if move is not DRAW:
            self.seat = (seat + 1) % len(self.hands)
            self.turns_taken += 1

    def _lay(self, move: Lay) -> None:
        self.hands[self.seat] ^= move.tile.bit
        self.line = self.line.after(move)
        bonus = self.rules.pass_bonus if self.passes == len(self.hands) - 1 else 0
        self.passes = 0
        if points := self.line.points + bonus:
            self.events.append(Event(len(self.moves), self.seat, points, pass_bonus=bonus))
            for seat in self.rules.side_of(self.seat):
                self.scored[seat] += points

    def _be_stuck(self, move: Move) -> None:
        drawn = self.boneyard.pop(0) if move is DRAW else None
        self.hands[self.seat] |= drawn.bit if drawn else 0
        self.passes += move is PASS
        numbers = tuple(sorted(set(self.line.ends.values())))
        self.events.append(Event(len(self.moves), self.seat, stuck_on=numbers, drawn=drawn))

    def _outcome(self, move: Move, before: Line) -> Outcome | None:
        seat, side = self.seat, self.rules.side_of(self.seat)
        reached = self.totals[seat] + self.scored[seat] >= self.rules.target
        if not reached and self.hands[seat] and (self.can_draw or self.line.takes(sum(self.hands))):
            return None
        pips = list(map(scoring.pips_in, self.hands))
        if reached:
            return Outcome("target", seat, pips, side, 0)
        if not self.hands[seat]:
            bonus = self.rules.capicua if isinstance(move, Lay) and before.is_capicua(move.tile) else 0
            return Outcome("out", seat, pips, side, scoring.award(self.rules, pips, side) + bonus, bonus)
        return scoring.blocked(self.rules, seat, pips, self.leader)

    def scores(self) -> list[int]:
        return [
            points + (scoring.for_the_ending(self.rules, self.outcome, seat) if self.outcome else 0)
            for seat, points in enumerate(self.scored)
        ]

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        return why_not(self, seat, read_tile(piece))

    def may_remark(self) -> list[Seat]:
        return []

    def announcements(self) -> list[tuple[Seat, Move]]:
        return []

    def public_view(self, face_up: bool) -> view.Public:
        return view.public(self, face_up)

    def private_view(self, seat: Seat | None) -> view.Private:
        return view.private(self, seat)
