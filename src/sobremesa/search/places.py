"""Dealing hidden pieces to places, each of which allows only some. A set of pieces has a bit for each."""

from collections.abc import Sequence
from random import Random

from sobremesa.core.errors import BadInput
from sobremesa.words import Phrase

SWAPS_A_PLACE = 30
MOST_SWAPS = 100_000


def fill(allowed: Sequence[int], chance: Random) -> list[int] | None:
    """Find a different piece for each place, or None if there is no way. `shuffle` makes the draw fair."""
    order, taken, tried = [0] * len(allowed), 0, 0
    place_of: dict[int, int] = {}
    common = allowed[-1] if allowed else 0

    def find(place: int) -> bool:
        """Take a free piece, or one from a place that can find another."""
        nonlocal taken, tried
        free = allowed[place] & ~taken
        piece = _any_of(free & ~common or free, chance)  # pieces that few places want go first
        while not piece and (others := allowed[place] & ~tried):
            tried |= (other := _any_of(others, chance))
            piece = other if find(place_of[other]) else 0
        if piece:
            order[place], place_of[piece] = piece, place
            taken |= piece
        return bool(piece)

    for place in sorted(range(len(allowed)), key=lambda place: allowed[place].bit_count()):
        tried = 0
        if not find(place):
            return None
    return order


def _any_of(pieces: int, chance: Random) -> int:
    later = pieces & -(1 << int(chance.random() * pieces.bit_length()))
    return later & -later


def shuffle(
    order: list[int], allowed: Sequence[int], required: Sequence[tuple[range, int]], chance: Random
) -> None:
    """Swap pieces at random, and on until each of `required` has one of its pieces in one of its places."""
    held = {places: sum(order[place] for place in places) for places, _pieces in required}

    def unmet(held: dict[range, int]) -> int:
        return sum(not held[places] & pieces for places, pieces in required)

    failing = unmet(held)
    for swap in range(MOST_SWAPS):
        if not failing and swap >= SWAPS_A_PLACE * len(order):
            return
        one, other = int(chance.random() * len(order)), int(chance.random() * len(order))
        if allowed[one] & order[other] and allowed[other] & order[one]:
            both = order[one] ^ order[other]
            after = {
                each: pieces ^ both * ((one in each) != (other in each)) for each, pieces in held.items()
            }
            if (then := unmet(after)) <= failing:
                order[one], order[other], held, failing = order[other], order[one], after, then


def no_deal_fits() -> BadInput:
    return BadInput("bad-view", Phrase("No deal leads to this view."))
