"""Hands and seats that several tests stack."""

import random
from itertools import pairwise

from sobremesa.core.tiles import texts, whole_set

ONE_DEVICE = {"seats": ["person", "person"], "names": ["Ana", "Luis"]}


# Mexican Train

HANDS = ["9-5 5-4 4-3 8-1 7-2", "9-2 2-0 6-0 6-6 10-6"]


def shuffled_hands(seats, size):
    tiles = [tile for tile in texts(whole_set(12)) if tile != "9-9"]
    random.Random(1).shuffle(tiles)
    return [" ".join(tiles[seat * size :][:size]) for seat in range(seats)]


# Dominoes


def named(first, second):
    """The text of the tile with these two numbers."""
    return f"{max(first, second)}-{min(first, second)}"


def chain(numbers):
    """The tiles that join each number to the next."""
    return [named(*pair) for pair in pairwise(numbers)]


EVERY_TILE = chain("66542144316022640325001155336")


# Conquián

HAND = "1o 3o 3c 3e 4b 5b 7c 10c 12e"


# These make no meld with any card that a test turns up or discards.
IDLE = "1c 2e 4o 5c 6e 7b 10o 11e 12b"
