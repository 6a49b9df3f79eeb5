"""A round as one flat record, and the numbers that stand for its tiles and moves."""

import numpy as np

from sobremesa.core.tiles import HIGHEST, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import MOST_SEATS
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.search.compiled import Array

NUMBERS = HIGHEST + 1
TRAINS = MOST_SEATS + 1
"""The most trains. The Mexican train's index comes after the last seat's."""
TILES = len(whole_set(HIGHEST))
LONGEST_PLAN = 48

# A tile is its place in `whole_set`.
HIGH = np.array([tile.high for tile in whole_set(HIGHEST)], np.int8)
LOW = np.array([tile.low for tile in whole_set(HIGHEST)], np.int8)

# A lay is `train << 5 | far`, where `far` is the number that it leaves free. A catch adds its seat.
DRAW, PASS, DONE, CALL, CATCH = range(1024, 1029)

SET_ASIDE, DRAW_FOR, HIGHEST_HELD = range(3)
ANY_TIME, SECOND_TURN, AFTER_OWN, AFTER_ALL = range(4)
COVER, ANYWHERE, PLAY_AGAIN, PLAIN = range(4)
NO_FEET, OWN_FEET, PERSONAL_FEET, ALL_FEET = range(4)
RACING_POINTS = 12
"""What each tile counts in the players' plans in a race: as much as an average one does for points."""


def _options(rules: Rules) -> dict[str, int]:
    return {
        "top": rules.set,
        "dealt": rules.hand,
        "hunt": ["set-aside", "draw-for", "highest-held"].index(rules.engine),
        "chains": rules.opening == "chain",
        "own_first": rules.own_first,
        "mexican_start": ["any-time", "second-turn", "after-own", "after-all"].index(rules.mexican_start),
        "has_markers": rules.markers != "none",
        "own_stuck": rules.marker_on == "own-stuck",
        "any_play": rules.marker_off == "any-play" and rules.markers == "auto",
        "doubles": ["cover", "anywhere", "play-again", "plain"].index(rules.doubles),
        "per_tile": rules.draws == "per-tile",
        "out_on_double": rules.out_on_double,
        "last_tile": rules.last_tile,
        "catch_lapses": rules.catch_window == "next-turn",
        "feet": ["off", "own", "personal", "all"].index(rules.chicken_foot),
        "racing": rules.racing,
        "out_bonus": rules.out_bonus,
        "open_penalty": rules.open_penalty,
    }


def _integers(names: str) -> list[tuple[str, str]]:
    return [(name, "i4") for name in names.split()]


# A set of numbers, seats or trains is a bit for each. Tiles are such a set for each number: 5-3 is bit 3 of
# `hand[seat, 5]`, and bit 5 of `hand[seat, 3]`.
ROUND = np.dtype(
    [
        *_integers("seats top dealt hunt chains own_first mexican_start has_markers own_stuck any_play"),
        *_integers(
            "doubles per_tile out_on_double last_tile catch_lapses feet racing out_bonus open_penalty"
        ),
        ("points", "i1", (NUMBERS, NUMBERS)),
        # The table
        *_integers("engine over blocked turns drawn stock open_count toes"),
        *_integers("started markers opened silent exposed"),
        *_integers("all_open backward"),  # a wild card's, for the rest of the round
        ("end", "i1", TRAINS),
        ("open_doubles", "i1", TRAINS),
        ("unlaid", "i4", NUMBERS),
        ("boneyard", "u1", TILES),  # from `drawn` up to `stock`
        # The turn
        *_integers("seat owes may_draw chain laid_on_own covering doubles_count"),
        ("doubles_laid", "i1", TRAINS),
        # The hands
        ("held", "i4", MOST_SEATS),
        ("score", "i4", MOST_SEATS),
        ("numbers", "i4", MOST_SEATS),
        ("hand", "i4", (MOST_SEATS, NUMBERS)),
        # What the players have noticed: the numbers that each seat lacked when it was last stuck, and ever
        ("lacks", "i4", MOST_SEATS),
        ("lacked", "i4", MOST_SEATS),
        # Their plans. A plan's numbers run backward, so that `stops[seat, length]` is the train's end
        ("has_plan", "i4"),
        ("plan_length", "i4", MOST_SEATS),
        ("plan_points", "i4", MOST_SEATS),
        ("stops", "i1", (MOST_SEATS, LONGEST_PLAN + 1)),
        ("planned", "i4", (MOST_SEATS, NUMBERS)),
        # The sides. Without partners, a seat is its own
        ("partner", "i1", MOST_SEATS),
        ("open_to", "i4", MOST_SEATS),  # the trains that a seat may use with no marker on them
    ],
    align=True,
)


def blank(rules: Rules, seats: int) -> Array:
    """Make an array of one round, with its options and nothing dealt."""
    rounds = np.zeros(1, ROUND)
    for name, value in {"seats": seats, **_options(rules)}.items():
        rounds[name] = value
    partners = [rules.partner(seat, seats) for seat in range(seats)]
    rounds["partner"][0, :seats] = partners
    rounds["open_to"][0, :seats] = [1 << seat | 1 << partner for seat, partner in enumerate(partners)]
    tiles, worth = whole_set(rules.set), rounds["points"][0]
    high, low = HIGH[: len(tiles)], LOW[: len(tiles)]
    worth[high, low] = worth[low, high] = [
        RACING_POINTS if rules.racing else points(rules, tile) for tile in tiles
    ]
    return rounds
