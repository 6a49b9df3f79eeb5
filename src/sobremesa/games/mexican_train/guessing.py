"""Deals that fit every clue."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Seat
from sobremesa.core.places import fill, stir
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import Pile, read_tiles, tiles_in
from sobremesa.games.mexican_train.clues import Clue, Retold


def places(retold: Retold) -> list[tuple[Seat | None, Pile]]:
    """A place for each tile that each seat has received, in order, and then for the boneyard's.

    Each comes with the tiles that could be there.
    """
    placed = [clue for clue in retold.clues if clue.is_one and clue.tiles.bit_count() == 1]
    free = retold.dealt & ~sum({clue.tiles for clue in placed})
    found: list[tuple[Seat | None, Pile]] = []
    for seat, received in enumerate(retold.received):
        barred, due = [0] * (received + 1), [0] * (received + 1)
        for clue in retold.clues:
            if clue.seat == seat and (not clue.is_one or clue.tiles.bit_count() == 1):
                (due if clue.is_one else barred)[clue.received] |= clue.tiles
        for place in reversed(range(received)):
            barred[place] |= barred[place + 1]
        to_come = sum({clue.tiles for clue in placed if clue.seat == seat})
        for place in range(received):
            to_come &= ~due[place]
            found.append((seat, (free | to_come) & ~barred[place + 1]))
    return found + [(None, free)] * (retold.dealt.bit_count() - len(found))


def deals(view: Json, chance: Random) -> Iterator[Deal]:
    """Nearly all of them lead to the view. The referee has the last word."""
    retold = Retold(view)
    for seat, hand in enumerate(view["hands"] or []):
        retold.clues += [Clue(seat, retold.received[seat], tile.bit, True) for tile in read_tiles(hand)]
    allowed = [tiles for _seat, tiles in places(retold)]
    starts = [sum(retold.received[:seat]) for seat in range(len(retold.received) + 1)]
    wishes = [
        (range(starts[clue.seat], starts[clue.seat] + clue.received), clue.tiles)
        for clue in retold.clues
        if clue.is_one and clue.tiles.bit_count() > 1
    ]
    while order := fill(allowed, chance):
        stir(order, allowed, wishes, chance)
        yield _deal(retold, view["hunt"], [order[start:] for start in starts])


def _deal(retold: Retold, hunt: list[int] | None, received: list[list[Pile]]) -> Deal:
    """`received` has each seat's tiles in order, and then what is left in the boneyard."""
    seats, size = len(retold.received), retold.options.hand
    hunt = hunt or [0] * seats
    # A lap that stopped short shows where it began. Otherwise only the next round could tell.
    first = next((seat for seat in range(seats) if hunt[seat] > hunt[seat - 1]), retold.starter)
    hunters = [(first + step) % seats for step in range(sum(hunt))]
    later = [iter(tiles[size:]) for tiles in received]
    boneyard = [next(later[seat]) for seat in [*hunters, *retold.draws]] + received[-1]
    hands = [tiles_in(sum(tiles[:size])) for tiles in received[:-1]]
    return Deal(first, hands, [tiles_in(bit)[0] for bit in boneyard])
