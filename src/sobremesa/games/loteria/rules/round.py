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
from sobremesa.games.loteria.rules.moves import (
    CALLER,
    CLAIM,
    MARKS,
    NEXT,
    NO_NUMBER,
    Choose,
    Mark,
    OnPaper,
    PaperClaim,
    TakeBack,
    read_move,
)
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
        self.pattern, self.deck = pattern, list(deal.deck)
        self.boards = [list(own) for own in deal.boards]
        self.chosen: list[set[int]] = [set() for _own in deal.boards]
        """Which of each seat's boards it has chosen, in place of those dealt."""
        self.seats = range(len(deal.boards))
        self.cards = [{card for board in own for card in board} for own in deal.boards]
        self.called: list[Card] = []
        self.taken_back: list[view.TakenBack] = []
        self.marks: list[set[Card]] = [set() for _seat in self.seats]
        self.complete: set[Seat] = set()
        self.claims: list[Claim] = []
        self.on_paper: dict[object, OnPaper] = {}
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
        """The seat's moves of play. Paper claims, take-backs and choices of board are never listed."""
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
        elif isinstance(move, OnPaper):
            if move.board_id not in self.on_paper:  # or it only names the board's holder
                self.claims.append(self._claim_on_paper(move))
            self.on_paper[move.board_id] = move
        elif isinstance(move, TakeBack):
            self._take_back(move.card)
        elif isinstance(move, Choose):
            self.boards[seat][move.slot] = move.cards
            self.cards[seat] = {card for board in self.boards[seat] for card in board}
            self.chosen[seat].add(move.slot)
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

    def _take_back(self, card: Card) -> None:
        self.taken_back.append({"card": card, "step": len(self.called) + 2 * len(self.taken_back)})
        self.deck.insert(0, self.called.pop())
        for marks in self.marks:
            marks.discard(card)
        self.complete = {seat for seat in self.complete if not self.progress(seat).missing}

    def _claim_on_paper(self, move: OnPaper) -> Claim:
        if isinstance(move, PaperClaim):
            return Claim(None, move.number, nearest([move.board], self.pattern, self.called))
        return Claim(None, NO_NUMBER, Progress(move.cards, range(len(move.cards)), []))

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
            "taken_back": [each.copy() for each in self.taken_back],
            "claims": list(map(self._claim_view, self.claims)),
            "everybody": [self.private_view(seat) for seat in self.seats] if face_up else None,
        }

    def _claim_view(self, claim: Claim) -> view.ClaimView:
        seat, paper, (board, shape, _missing) = claim
        found: view.ClaimView = {"seat": seat, "paper": paper, "board": list(board), "shape": list(shape)}
        if seat is not None and any(self.boards[seat][slot] == board for slot in self.chosen[seat]):
            found["chosen"] = True
        return found

    def private_view(self, seat: Seat | None) -> view.Private:
        if seat is None:
            return {"boards": [], "marks": [], "chosen": []}
        return {
            "boards": list(map(list, self.boards[seat])),
            "marks": sorted(self.marks[seat]),
            "chosen": sorted(self.chosen[seat]),
        }
