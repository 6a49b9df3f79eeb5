"""Deals of Mexican Train that fit every clue."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Played
from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Pile, Tile, pile_of, read_tiles, tiles_in
from sobremesa.games.mexican_train.bots.clues import Clue, Replay
from sobremesa.games.mexican_train.bots.twist_clues import TwistedReplay
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import KEEP, KEEPS, moves_in
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.places import fill, shuffle


def replay_of(view: View) -> Replay:
    return (TwistedReplay if Rules(**view["options"]).has_twists else Replay)(view)


def places(replay: Replay) -> list[tuple[Seat | None, Pile]]:
    """List a place for each tile that each seat has received, in order, and then for the boneyard's.

    Each place comes with its seat and the tiles that could be there.
    """
    placed = [clue for clue in replay.clues if clue.is_one and clue.tiles.bit_count() == 1]
    free = replay.dealt & ~sum({clue.tiles for clue in placed})
    found: list[tuple[Seat | None, Pile]] = []
    for seat, received in enumerate(replay.received):
        barred, due = [0] * (received + 1), [0] * (received + 1)
        for clue in replay.clues:
            if clue.seat == seat and (not clue.is_one or clue.tiles.bit_count() == 1):
                (due if clue.is_one else barred)[clue.received] |= clue.tiles
        for place in reversed(range(received)):
            barred[place] |= barred[place + 1]
        to_come = sum({clue.tiles for clue in placed if clue.seat == seat})
        for place in range(received):
            to_come &= ~due[place]
            found.append((seat, (free | to_come) & ~barred[place + 1]))
    found += [(None, free)] * (replay.dealt.bit_count() - len(found))
    for index, tile in replay.glimpsed.items():
        place = _as_drawn(replay, replay.draws)[index]
        found[place] = found[place][0], found[place][1] & tile
    return found


def _as_drawn(replay: Replay, drawers: list[Seat]) -> list[int]:
    """Return the places of the last draws, which these seats made, and then of the boneyard."""
    ends = list(accumulate(replay.received))
    drawn = [ends[seat] - drawers[index:].count(seat) for index, seat in enumerate(drawers)]
    return [*drawn, *range(ends[-1], replay.dealt.bit_count())]


def sample_rounds(view: View, chance: Random) -> Iterator[Played[Deal]]:
    """Yield random rounds. Nearly all lead to the view, and the referee has the last word."""
    replay = replay_of(view)
    for seat, hand in enumerate(view["hands"] or []):
        replay.clues += [Clue(seat, replay.received[seat], tile.bit, True) for tile in read_tiles(hand)]
    allowed = [tiles for _seat, tiles in places(replay)]
    starts = [sum(replay.received[:seat]) for seat in range(len(replay.received) + 1)]
    required = [
        (range(starts[clue.seat], starts[clue.seat] + clue.received), clue.tiles)
        for clue in replay.clues
        if clue.is_one and clue.tiles.bit_count() > 1
    ]
    while order := fill(allowed, chance):
        shuffle(order, allowed, required, chance)
        yield _round(replay, view, [tiles_in(bit)[0] for bit in order], starts)


def _round(replay: Replay, view: View, tiles: list[Tile], starts: list[int]) -> Played[Deal]:
    """Build the deal and its moves, given the tile in each place."""
    seats, size, moves = len(replay.received), replay.options.hand, view["moves"]
    hunt = view["hunt"] or [0] * seats
    # A lap that stopped short shows where it began. Otherwise only the next round could tell.
    first = next((seat for seat in range(seats) if hunt[seat] > hunt[seat - 1]), replay.starter)
    hunters = [(first + step) % seats for step in range(sum(hunt))]
    boneyard = [tiles[place] for place in _as_drawn(replay, [*hunters, *replay.draws])]
    if replay.kept is not None:
        kept = boneyard[at := len(hunters) + replay.kept]
        boneyard.insert(at, boneyard.pop())
        moves = [f"{seat}:{KEEPS[kept] if move is KEEP else move}" for seat, move in moves_in(view)]
    hands = [tiles_in(pile_of(tiles[start : start + size])) for start in starts[:-1]]
    return Played(Deal(first, hands, boneyard), moves=moves)
