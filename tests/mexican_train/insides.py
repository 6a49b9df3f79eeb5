"""What the shared property test needs to know about this game's insides."""

import re

from sobremesa.core.tiles import double, pile_of, tiles_in, whole_set
from sobremesa.games.mexican_train.rules.moves import EFFECTS


def all_pieces(options):
    return sorted(map(str, whole_set(options["set"])))


def pieces(round_):
    held = [tile for hand in round_.hands for tile in tiles_in(hand)]
    laid = [tile for train in round_.yard.all for tile in train.tiles]
    return sorted(map(str, [*held, *laid, *round_.boneyard, double(round_.yard.engine)]))


def likely_moves(round_, seat, chance):
    """List moves to try: every word, and tiles from the hand and elsewhere on any train."""
    seats = len(round_.hands)
    held = tiles_in(round_.hands[seat])
    tiles = [*chance.sample(held, min(len(held), 6)), chance.choice(whole_set(round_.rules.set))]
    trains = {"M", seat, chance.randrange(seats + 1), chance.randrange(seats)}
    catches = [f"catch:{other}" for other in range(seats + 1)]
    return [
        "draw",
        "pass",
        "done",
        "call",
        "open",
        "close",
        *catches,
        *(f"wild:{effect}" for effect in chance.sample(EFFECTS, 2)),
        *(f"keep:{tile}" for tile in tiles[-2:]),
        *(f"{tile}>{train}" for tile in tiles for train in trains),
    ]


def shuffle_unseen(round_, seat, chance):
    """Deal again whatever `seat` cannot see, and what the others drew with it."""
    others = [other for other in range(len(round_.hands)) if other != seat]
    unseen = [*round_.boneyard, *(tile for other in others for tile in tiles_in(round_.hands[other]))]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def swapped(pile):
        return pile_of(swap.get(tile, tile) for tile in tiles_in(pile))

    round_.boneyard = [swap[tile] for tile in round_.boneyard]
    round_.hands = list(map(swapped, round_.hands))
    round_.events = [
        (move, kind, who, tiles if who == seat else swapped(tiles))
        for move, kind, who, tiles in round_.events
    ]
    if getattr(round_, "chooser", seat) not in (seat, None):
        round_.peeked, round_.returned = swap.get(round_.peeked), swap.get(round_.returned)
        round_.offered = [swap[tile] for tile in round_.offered]
        round_.moves = [re.sub("keep:.*", "keep:1-1", move) for move in round_.moves]
