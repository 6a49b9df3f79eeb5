"""The referee: one round, from the card that is handed on to a win or a tablas."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from sobremesa.core.moves import Move, Seat
from sobremesa.games.conquian.rules import Rules, melds, view
from sobremesa.games.conquian.rules.cards import Card, Pile, cards_in, pile_of, read_card
from sobremesa.games.conquian.rules.deal import Deal
from sobremesa.games.conquian.rules.moves import (
    DISCARDS,
    FORCES,
    GIVES,
    PASS,
    Discard,
    Force,
    Give,
    Take,
    read_move,
    take,
)
from sobremesa.games.conquian.rules.refusals import refusal, why_not
from sobremesa.words import Phrase

How = Literal["turned", "discarded", "forced"]


@dataclass
class Offer:
    """A card's stay in the middle."""

    move: int
    card: Card
    by: Seat
    how: How
    offered: list[Seat]
    """The seats that have yet to answer."""
    taker: Seat | None = None


class Round:
    scored = ()

    def __init__(self, rules: Rules, stake: int, deal: Deal) -> None:
        self.rules, self.stake, self.first = rules, stake, deal.first
        self.seats = range(len(deal.hands))
        self.hands = list(map(pile_of, deal.hands))
        self.tables: list[melds.Table] = [() for _seat in self.seats]
        self.stock = list(deal.stock)
        self.dead: list[Card] = []
        self.gifts: dict[Seat, Card] = {}
        self.offers: list[Offer] = []
        self.phase: Literal["give", "offer", "discard", "over"] = "give"
        self.winner: Seat | None = None
        self.over = False
        self.turns_taken = 0
        self.moves: list[str] = []
        if not rules.give:
            self._turn_up(self.first)

    @property
    def middle(self) -> Offer:
        return self.offers[-1]

    @property
    def waiting(self) -> list[Seat]:
        if self.phase == "give":
            return [seat for seat in self.seats if seat not in self.gifts]
        return [] if self.over else self.middle.offered[:1]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats, in the order that they play after this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    def legal(self, seat: Seat) -> list[Move]:
        if seat not in self.waiting:
            return []
        hand = self.hands[seat]
        if self.phase == "give":
            return [GIVES[card] for card in cards_in(hand)]
        if self.phase == "discard":
            return [*(DISCARDS[card] for card in cards_in(hand)), *self._forces(seat, hand)]
        if self.middle.how == "forced":
            return [*self.takes(seat)]
        return [*self.takes(seat), PASS, *self._forces(seat, self.middle.card.bit)]

    def takes(self, seat: Seat) -> list[Take]:
        must = sum(self.tables[seat]) | self.middle.card.bit
        return list(map(take, melds.tables(must, self.hands[seat])))

    def _forces(self, seat: Seat, cards: Pile) -> list[Force]:
        others = self.after(seat) if self.rules.forcing else []
        return [
            FORCES[card, other]
            for other in others
            for card in cards_in(cards & melds.fits(self.tables[other]))
        ]

    def play(self, seat: Seat, text: str) -> None:
        move = read_move(text)
        if move not in self.legal(seat):
            raise refusal(self, seat, move)
        self.moves.append(f"{seat}:{move}")
        self.turns_taken += not isinstance(move, Take)
        match move:
            case Give(card=card):
                self._give(seat, card)
            case Take():
                self._take(seat, move)
            case Discard(card=card):
                self._put_out(card, seat, "discarded", self.after(seat))
            case Force(card=card, on=other):
                self._put_out(card, seat, "forced", [other])
            case _:
                self._pass()

    def _give(self, seat: Seat, card: Card) -> None:
        self.gifts[seat] = card
        if not self.waiting:
            for giver, gift in self.gifts.items():
                self.hands[giver] ^= gift.bit
                self.hands[self.after(giver)[0]] ^= gift.bit
            self._turn_up(self.first)

    def _take(self, seat: Seat, move: Take) -> None:
        self.hands[seat] &= ~move.cards
        self.tables[seat] = move.table
        self.middle.taker, self.phase = seat, "discard"
        if move.cards.bit_count() == self.rules.goal:
            self._end(seat)

    def _pass(self) -> None:
        del self.middle.offered[0]
        if not self.middle.offered:
            self.dead.append(self.middle.card)
            self._turn_up(self.after(self.middle.by)[0])

    def _turn_up(self, seat: Seat) -> None:
        if self.stock:
            self._put_out(self.stock.pop(0), seat, "turned", [seat, *self.after(seat)])
        else:
            self._end(None)

    def _put_out(self, card: Card, seat: Seat, how: How, offered: list[Seat]) -> None:
        self.hands[seat] &= ~card.bit
        self.offers.append(Offer(len(self.moves), card, seat, how, offered))
        self.phase = "offer"

    def _end(self, winner: Seat | None) -> None:
        self.phase, self.over, self.winner = "over", True, winner

    def scores(self) -> list[int]:
        return [self.stake * (seat == self.winner) for seat in self.seats]

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        return why_not(self, seat, read_card(piece))

    def may_remark(self) -> list[Seat]:
        return []

    def announcements(self) -> list[tuple[Seat, Move]]:
        return []

    def public_view(self, face_up: bool) -> view.Public:
        return view.public(self, face_up)

    def private_view(self, seat: Seat | None) -> view.Private:
        return view.private(self, seat)
