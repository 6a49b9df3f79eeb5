"""Fresh deals, and deals of the tiles that a seat cannot see."""

import numpy as np

from sobremesa.games.mexican_train.bots.kernel.referee import begin_turn, give, put_down, take
from sobremesa.games.mexican_train.bots.kernel.state import DRAW_FOR, HIGH, LOW, SET_ASIDE, TILES
from sobremesa.search.compiled import Record, jit_inline, randrange

BONEYARD = -1
SWAPS_A_PLACE = 3

# Each place is a tile that another seat has received, laid since or not, or one in the boneyard.
UNSEEN = np.dtype(
    [("places", "i4"), ("tile", "u1", TILES), ("seat", "i1", TILES), ("allows", "u1", (TILES, TILES))],
    align=True,
)


@jit_inline
def deal(r: Record, rng: Record, engine: int, first: int) -> None:
    """Deal a blank round. The whole shuffle stays in `boneyard`, with the hands at its head."""
    for tile in range((r.top + 1) * (r.top + 2) // 2):
        if not (r.hunt == SET_ASIDE and HIGH[tile] == engine == LOW[tile]):
            _shuffle_in(r, rng, tile)
    for number in range(r.top + 1):
        r.unlaid[number] = (2 << r.top) - 1
    for seat in range(r.seats):
        for _tile in range(r.dealt):
            take(r, seat)
    if r.hunt != SET_ASIDE:
        engine, first = _hunt(r, engine, first)
        put_down(r, first, engine, engine)
    r.engine = engine
    r.unlaid[engine] &= ~(1 << engine)
    for train in range(r.seats + 1):
        r.end[train] = engine
    begin_turn(r, first)


@jit_inline
def _shuffle_in(r: Record, rng: Record, tile: int) -> None:
    place = randrange(rng, r.stock + 1)
    r.boneyard[r.stock] = r.boneyard[place]
    r.boneyard[place] = tile
    r.stock += 1


@jit_inline
def _hunt(r: Record, wanted: int, first: int) -> tuple[int, int]:
    """Draw until a seat has the engine, and return the engine and that seat."""
    while True:
        for number in range(r.top, -1, -1):
            for seat in range(r.seats):
                if r.hand[seat, number] >> number & 1 and (number == wanted or r.hunt != DRAW_FOR):
                    return number, seat
        for step in range(min(r.seats, r.stock - r.drawn)):
            take(r, (first + step) % r.seats)


@jit_inline
def shuffle_unseen(unseen: Record, rng: Record) -> None:
    """Make swaps that keep to the clues. In the long run, every deal that fits is as likely."""
    for _swap in range(SWAPS_A_PLACE):
        for one in range(unseen.places):
            other = randrange(rng, unseen.places)
            this, that = unseen.tile[one], unseen.tile[other]
            fits = unseen.allows[one, that] & unseen.allows[other, this]
            unseen.tile[one], unseen.tile[other] = (that if fits else this), (this if fits else that)


@jit_inline
def deal_unseen(r: Record, unseen: Record, rng: Record) -> None:
    """Deal the unseen tiles into a round in which only one seat has its hand."""
    for place in range(unseen.places):
        seat, tile = int(unseen.seat[place]), int(unseen.tile[place])
        if seat == BONEYARD:
            _shuffle_in(r, rng, tile)
        elif r.unlaid[HIGH[tile]] >> LOW[tile] & 1:
            give(r, seat, HIGH[tile], LOW[tile])
