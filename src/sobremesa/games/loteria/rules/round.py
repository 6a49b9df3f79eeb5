"""The referee: one round, from the first card to the claims."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sobremesa.core.errors import IllegalMove
from sobremesa.core.moves import Move, Seat
from sobremesa.games.loteria.rules import refusals, view
from sobremesa.games.loteria.rules.boards import Pattern, Progress, is_complete, nearest
from sobremesa.games.loteria.rules.cards import Card
from sobremesa.games.loteria.rules.deal import Deal
from sobremesa.games.loteria.rules.moves import CALLER, CLAIM, MARKS, NEXT, Mark, PaperClaim, read_move
from sobremesa.words import Phrase


class Claim(NamedTuple):
    """A winning claim, made by a seat or else for a board on paper."""

    seat: Seat | None
    paper: int | None
    made: Progress


class Round:
    scored: Sequence[int] = ()
    turns_taken = 0

    def __init__(self, pattern: Pattern, deal: Deal) -> None:
        self.pattern, self.boards, self.deck = pattern, deal.boards, list(deal.deck)
        self.seats = range(len(deal.boards))
        self.cards = [{card for board in own for card in board} for own in deal.boards]
        self.called: list[Card] = []
        self.marks: list[set[Card]] = [set() for _seat in self.seats]
        self.complete: set[Seat] = set()
        self.claims: list[Claim] = []
        self.on_paper: dict[object, PaperClaim] = {}
        """The latest claim for each paper board that has won, by the board's id."""
        self.over = False
        self.moves: list[str] = []

    @property
    def waiting(self) -> list[Seat]:
        return [] if self.over else [CALLER]

    def unmarked(self, seat: Seat) -> set[Card]:
        return self.cards[seat].intersection(self.called) - self.marks[seat]

    def has_claimed(self, seat: Seat) -> bool:
        return any(claim.seat == seat for claim in self.claims)

    def progress(self, seat: Seat) -> Progress:
        return nearest(self.boards[seat], self.pattern, self.marks[seat])

    def legal(self, seat: Seat) -> list[Move]:
        """The seat's moves, without claims for paper boards, since any printed set may be in the room."""
        if self.over:
            return []
        may_claim = seat in self.complete and not self.has_claimed(seat)
        return [
            *[NEXT] * (seat == CALLER),
            *(MARKS[card] for card in sorted(self.unmarked(seat))),
            *[CLAIM] * may_claim,
        ]

    def play(self, seat: Seat, text: str) -> None:
        move = read_move(text)
        if reason := refusals.against(self, seat, move):
            raise IllegalMove(*reason)
        self.moves.append(f"{seat}:{move}")
        if isinstance(move, Mark):
            self._mark(seat, move.card)
        elif isinstance(move, PaperClaim):
            if move.board_id not in self.on_paper:  # or it only names the board's holder
                self.claims.append(Claim(None, move.number, nearest([move.board], self.pattern, self.called)))
            self.on_paper[move.board_id] = move
        elif move is CLAIM:
            self.claims.append(Claim(seat, None, self.progress(seat)))
        elif self.claims or not self.deck:
            self.over = True
        else:
            self.called.append(self.deck.pop(0))

    def _mark(self, seat: Seat, card: Card) -> None:
        self.marks[seat].add(card)
        if is_complete(
            (board for board in self.boards[seat] if card in board), self.pattern, self.marks[seat]
        ):
            self.complete.add(seat)

    def is_closed_by(self, move: str) -> bool:
        return move not in MARKS.values() and bool(self.claims or not self.deck)

    def scores(self) -> list[int]:
        return [int(self.has_claimed(seat)) for seat in self.seats]

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        reason = refusals.against(self, seat, read_move(f"mark:{piece}"))
        return reason and reason[1]

    def may_remark(self) -> list[Seat]:
        return [seat for seat in self.seats if self.unmarked(seat) or seat in self.complete]

    def announcements(self) -> list[tuple[Seat, Move]]:
        said: list[tuple[Seat, Move]] = []
        for seat in self.may_remark():
            said += [(seat, MARKS[card]) for card in sorted(self.unmarked(seat))]
            if is_complete(self.boards[seat], self.pattern, set(self.called)) and not self.has_claimed(seat):
                said.append((seat, CLAIM))
        return said

    def public_view(self, face_up: bool) -> view.Public:
        return {
            "moves": list(self.moves),
            "called": list(self.called),
            "deck_size": len(self.deck),
            "claims": [
                {"seat": seat, "paper": paper, "board": list(made.board), "shape": list(made.shape)}
                for seat, paper, made in self.claims
            ],
            "everybody": [self.private_view(seat) for seat in self.seats] if face_up else None,
        }

    def private_view(self, seat: Seat | None) -> view.Private:
        if seat is None:
            return {"boards": [], "marks": []}
        return {"boards": list(map(list, self.boards[seat])), "marks": sorted(self.marks[seat])}
