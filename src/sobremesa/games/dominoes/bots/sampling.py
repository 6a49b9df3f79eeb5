"""Deals that fit what a seat has seen.

A deal puts a tile in each place: the hands in order, and then the boneyard. The moves say which tiles each
place could have had.
"""

from collections.abc import Iterator
from random import Random

from sobremesa.core.deals import Deal, dealt
from sobremesa.core.tiles import Pile, bearing, pile_of, read_tile, read_tiles, tiles_in
from sobremesa.games.dominoes.rules import SET, WHOLE, Rules
from sobremesa.games.dominoes.rules.moves import DRAW, Lay, moves_in
from sobremesa.games.dominoes.rules.round import rank
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.places import fill, shuffle


def places(view: View) -> list[Pile]:
    """Return the tiles that each place in the deal could have had."""
    rules, seats, viewer = Rules(**view["options"]), len(view["hand_sizes"]), view["seat"]
    size, allowed = rules.hand, [WHOLE] * len(SET)
    received = [list(range(seat * size, (seat + 1) * size)) for seat in range(seats)]
    known = [pile_of(read_tiles(hand)) for hand in view["hands"] or [[]] * seats]
    known[viewer] = pile_of(read_tiles(view["hand"]))
    stuck_on = {event["move"]: event.get("numbers", []) for event in view["events"]}
    laid, top = 0, seats * size

    def only_in(tiles: Pile, these: list[int]) -> None:
        for place in set(range(len(SET))).difference(these):
            allowed[place] &= ~tiles

    for index, (seat, move) in enumerate(moves_in(view)):
        if isinstance(move, Lay):
            only_in(move.tile.bit, received[seat])
            laid |= move.tile.bit
            continue
        for place in received[seat]:
            allowed[place] &= ~bearing(stuck_on[index]) | laid
        if move is DRAW:
            received[seat].append(top)
            if seat == viewer:
                allowed[top] &= pile_of(read_tiles(view["drawn"][str(index)]))
            top += 1
    for seat, tiles in enumerate(known):
        only_in(tiles, received[seat])
    if rules.forces_the_lead(view["round"]):
        _force_the_lead(view, allowed, size)
    return allowed


def _force_the_lead(view: View, allowed: list[Pile], size: int) -> None:
    """Bar from the hands every tile with a better claim to the forced lead than the one led."""
    lead = view["lead"] or (view["legal"][0] if view["legal"] else None)
    if lead:
        higher = pile_of(tile for tile in SET if rank(tile) > rank(read_tile(lead)))
        for place in range(size * len(view["hand_sizes"])):
            allowed[place] &= ~higher


def deals(view: View, chance: Random) -> Iterator[Deal]:
    """Yield random deals. Many lead to the view, and the referee has the last word."""
    allowed = places(view)
    while order := fill(allowed, chance):
        shuffle(order, allowed, [], chance)
        tiles = [tiles_in(bit)[0] for bit in order]
        yield dealt(view["leader"], tiles, len(view["hand_sizes"]), view["options"]["hand"])
