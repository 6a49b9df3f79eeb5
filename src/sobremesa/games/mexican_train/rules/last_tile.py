"""Calling a last tile, and catching somebody who has not."""

from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import Pile, Tile
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import CALL, CATCHES


class LastTiles:
    def __init__(self, rules: Rules, hands: list[Pile]) -> None:
        self.rules = rules
        self.silent: set[Seat] = set()
        """The seats that hold one tile and have not called."""
        self.exposed: set[Seat] = set()
        """The silent seats that can still be caught."""
        for seat, hand in enumerate(hands):
            self.hand_changed(seat, hand)

    def hand_changed(self, seat: Seat, hand: Pile) -> None:
        if hand.bit_count() == 1 and self.rules.last_tile:
            self.silent.add(seat)
            self.exposed.add(seat)
        elif self.silent:
            self.clear(seat)

    def clear(self, seat: Seat) -> None:
        self.silent.discard(seat)
        self.exposed.discard(seat)

    def turn_ended(self, seat: Seat) -> None:
        if self.rules.catch_window == "next-turn":
            self.exposed &= {seat}

    def legal(self, seat: Seat, boneyard: list[Tile]) -> list[Move]:
        calls = [CALL] if seat in self.silent else []
        catches = [CATCHES[other] for other in sorted(self.exposed) if other != seat and boneyard]
        return [*calls, *catches]
