"""A deal of tiles: a hand for each seat, and a boneyard."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Seat
from sobremesa.core.shapes import Json, expect, required
from sobremesa.core.tiles import Tile, check_whole, read_tiles, texts
from sobremesa.words import _


@dataclass(frozen=True)
class Deal:
    first: Seat
    hands: list[list[Tile]]
    boneyard: list[Tile]

    def written(self) -> Json:
        return {"first": self.first, "hands": list(map(texts, self.hands)), "boneyard": texts(self.boneyard)}


def dealt(first: Seat, tiles: list[Tile], seats: int, size: int) -> Deal:
    hands = [tiles[seat * size : (seat + 1) * size] for seat in range(seats)]
    return Deal(first, hands, tiles[seats * size :])


def read_deal(data: Json, tiles: Sequence[Tile], seats: int, size: int) -> Deal:
    first = required(data, "first", int)
    if first not in range(seats):
        raise BadInput("no-such-seat", _('"first" is {seat}, and there is no such seat.', seat=shown(first)))
    hands = [read_tiles(expect(hand, list, _("A hand"))) for hand in required(data, "hands", list)]
    if len(hands) != seats:
        why = _("There must be a hand for each player: {seats}, not {found}.", seats=seats)
        raise BadInput("wrong-hands", why.filled(found=len(hands)))
    boneyard = read_tiles(required(data, "boneyard", list))
    check_whole([*chain(*hands), *boneyard], tiles)
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            why = _("The size of seat {seat}'s hand is {found}, not {size}.", seat=seat, found=len(hand))
            raise BadInput("wrong-hands", why.filled(size=size))
    return Deal(first, hands, boneyard)
