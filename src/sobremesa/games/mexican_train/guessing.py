"""Deals that fit every clue."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Played, Seat
from sobremesa.core.places import fill, stir
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import Pile, Tile, pile_of, read_tiles, tiles_in
from sobremesa.games.mexican_train.clues import KEEP, Clue, Retold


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
    found += [(None, free)] * (retold.dealt.bit_count() - len(found))
    for index, tile in retold.glimpsed.items():
        place = _as_drawn(retold, retold.draws)[index]
        found[place] = found[place][0], found[place][1] & tile
    return found


def _as_drawn(retold: Retold, drawers: list[Seat]) -> list[int]:
    """The places of the last draws, which these seats made, and then of the boneyard."""
    ends = list(accumulate(retold.received))
    drawn = [ends[seat] - drawers[index:].count(seat) for index, seat in enumerate(drawers)]
    return [*drawn, *range(ends[-1], retold.dealt.bit_count())]


def rounds_like(view: Json, chance: Random) -> Iterator[Played[Deal]]:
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
        yield _round(retold, view, [tiles_in(bit)[0] for bit in order], starts)


def _round(retold: Retold, view: Json, tiles: list[Tile], starts: list[int]) -> Played[Deal]:
    """`tiles` has one for each place."""
    seats, size, moves = len(retold.received), retold.options.hand, view["moves"]
    hunt = view["hunt"] or [0] * seats
    # A lap that stopped short shows where it began. Otherwise only the next round could tell.
    first = next((seat for seat in range(seats) if hunt[seat] > hunt[seat - 1]), retold.starter)
    hunters = [(first + step) % seats for step in range(sum(hunt))]
    boneyard = [tiles[place] for place in _as_drawn(retold, [*hunters, *retold.draws])]
    if retold.kept is not None:
        kept = boneyard[at := len(hunters) + retold.kept]
        boneyard.insert(at, boneyard.pop())
        moves = [f"{entry}:{kept}" if entry.endswith(KEEP) else entry for entry in moves]
    hands = [tiles_in(pile_of(tiles[start : start + size])) for start in starts[:-1]]
    return Played(Deal(first, hands, boneyard), moves=moves)
