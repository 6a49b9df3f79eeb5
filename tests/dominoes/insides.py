"""What the shared property test needs to know about this game's insides."""

from sobremesa.core.tiles import pile_of, tiles_in
from sobremesa.games.dominoes.rules import SET


def all_pieces(options):
    return sorted(map(str, SET))


def pieces(round_):
    held = [tile for hand in round_.hands for tile in tiles_in(hand)]
    laid = [round_.line.lead, *(tile for arm in round_.line.arms.values() for tile in arm)]
    return sorted(map(str, [*held, *laid, *round_.boneyard]))


def likely_moves(round_, seat, chance):
    """List moves to try: every word, and tiles from the hand and elsewhere as a lead and on every end."""
    tiles = [*tiles_in(round_.hands[seat])[:5], chance.choice(SET)]
    return ["draw", "pass", *(f"{tile}{end}" for tile in tiles for end in ("", ">L", ">R", ">U", ">D"))]


def shuffle_unseen(round_, seat, chance):
    """Deal again whatever `seat` cannot see, and what the others drew with it."""
    others = [other for other in range(len(round_.hands)) if other != seat]
    unseen = [*round_.boneyard, *(tile for other in others for tile in tiles_in(round_.hands[other]))]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    round_.boneyard = [swap[tile] for tile in round_.boneyard]
    round_.hands = [pile_of(swap.get(tile, tile) for tile in tiles_in(hand)) for hand in round_.hands]
    round_.events = [event._replace(drawn=swap.get(event.drawn, event.drawn)) for event in round_.events]
    round_.forced = swap.get(round_.forced, round_.forced)
