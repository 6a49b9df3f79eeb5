"""Positions that several files of tests start from."""

import json

from sobremesa.games.mexican_train.bots import Player
from tests.mexican_train.positions import Position

FIVES = "5-0 5-1 5-2 5-3 5-4 6-5 7-5 8-5 10-5 11-5 12-5"
HANDS = "9-0 0-0 1-0 1-1 2-1 8-8", "9-2 3-2 3-3 4-3 7-7", "9-4 5-4 6-5 6-6 7-6"


def double_left_open(second_hand, **more):
    return Position("9-5 5-5 1-0", f"9-2 {second_hand}", **more).play("0:9-5>0 1:9-2>1 0:5-5>0 0:draw")


def down_to_one(**options):
    return Position("9-5 5-4", "9-2 2-1 1-0", "9-3 3-1 7-6", **{"last_tile": 2, **options}).play("0:9-5>0")


def bare_double(**more):
    return Position("9-5 5-5 1-0", "9-2 2-1", free_pass=True, **more).play("0:9-5>0 1:9-2>1 0:5-5>0")


def manual(**more):
    return Position("9-5 5-4 4-3 9-1 8-8", "9-2 2-1 1-0 0-0 7-7", markers="manual", **more)


def blank_laid(*hands, **more):
    hands = hands or HANDS
    others = " ".join(f"{seat}:{hand.split()[0]}>{seat}" for seat, hand in enumerate(hands) if seat)
    return Position(*hands, wild_blank=True, **more).play(f"0:9-0>0 {others} 0:0-0>0")


def choices(name, game, seat=0):
    """Return the moves that a bot makes with different seeds."""
    view = json.loads(json.dumps(game.view(seat)))
    return {Player(name, seed).choose(view) for seed in range(30)}
