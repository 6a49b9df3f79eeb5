"""A deal of tiles, and the steps that any deal of hands has in common with it."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Tile, check_whole, read_tiles, texts
from sobremesa.core.validation import Json, expect, required
from sobremesa.words import _

T = TypeVar("T")


@dataclass(frozen=True)
class Deal:
    first: Seat
    hands: list[list[Tile]]
    boneyard: list[Tile]

    def written(self) -> Json:
        return {"first": self.first, "hands": list(map(texts, self.hands)), "boneyard": texts(self.boneyard)}


def dealt(first: Seat, tiles: list[Tile], seats: int, size: int) -> Deal:
    return Deal(first, *shared_out(tiles, seats, size))


def read_deal(data: Json, tiles: Sequence[Tile], seats: int, size: int) -> Deal:
    first, hands = read_first(data, seats), list(map(read_tiles, written_hands(data, seats)))
    boneyard = read_tiles(required(data, "boneyard", list))
    check_whole([*chain(*hands), *boneyard], tiles)
    check_sizes(hands, size)
    return Deal(first, hands, boneyard)


def shared_out(pieces: list[T], seats: int, size: int) -> tuple[list[list[T]], list[T]]:
    """Deal `size` pieces to each seat. Return the hands, and the pieces that are left."""
    return [pieces[seat * size : (seat + 1) * size] for seat in range(seats)], pieces[seats * size :]


def read_first(data: Json, seats: int) -> Seat:
    first = required(data, "first", int)
    if first not in range(seats):
        raise BadInput("no-such-seat", _('"first" is {seat}, and there is no such seat.', seat=shown(first)))
    return first


def written_hands(data: Json, seats: int) -> list[list[object]]:
    hands = [expect(hand, list, _("A hand")) for hand in required(data, "hands", list)]
    if len(hands) != seats:
        why = _("There must be a hand for each player: {seats}, not {found}.", seats=seats)
        raise BadInput("wrong-hands", why.filled(found=len(hands)))
    return hands


def check_sizes(hands: Sequence[Sized], size: int) -> None:
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            why = _("The size of seat {seat}'s hand is {found}, not {size}.", seat=seat, found=len(hand))
            raise BadInput("wrong-hands", why.filled(size=size))
