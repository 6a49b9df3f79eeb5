"""A round as one NumPy record. A set of tiles is a bit for each, as in `Pile`, and so is a set of numbers."""

from collections.abc import Sequence

import numpy as np

from sobremesa.core.tiles import SUITS, double
from sobremesa.games.dominoes.rules import SET, TOP, WHOLE, Rules
from sobremesa.games.dominoes.rules.moves import ENDS, Lay, read_move
from sobremesa.search.compiled import Array

TILES = len(SET)
CLOSED = TOP + 1
"""The number of an end that is not open. No tile has it."""

HIGH = np.array([tile.high for tile in SET])
LOW = np.array([tile.low for tile in SET])
SUIT = np.array([*(suit & WHOLE for suit in SUITS[:CLOSED]), 0])
DOUBLE = np.array([*(double(number).bit for number in range(CLOSED)), 0])

# A lay is `tile << 3 | end`. A seat that cannot lay has the one move STUCK: it draws if it can, or passes.
LEAD = len(ENDS)
STUCK = TILES << 3
MOST_MOVES = 32
OTHERS, DIFFERENCE, ALL, OWN = range(4)

ROUND = np.dtype(
    [
        *((name, "i1") for name in ("seats", "size", "teams", "fives", "award", "forced", "first")),
        *((name, "i1") for name in ("capicua", "pass_bonus", "by_hands", "tie_to_leader")),
        ("last", "i1"),  # where drawing stops, in the deal
        ("deal", "i1", TILES),  # the hands in order, and then the boneyard
        ("need", "i2", 4),  # to reach the target
        *((name, "i1") for name in ("seat", "top", "over", "spinner", "just_drew", "leader", "passes")),
        ("waits", "i1"),  # the ends at which the spinner still needs a tile
        ("end", "i1", 4),
        ("halves", "i1", 4),  # how many times each end counts
        ("laid", "i4"),
        ("hand", "i4", 4),
        ("pips", "i2", 4),
        ("score", "i2", 4),
        # What everybody has noticed of each seat, as numbers.
        ("lacks", "i2", 4),
        ("brought", "i2", 4),
        ("covered", "i2", 4),
    ],
    align=True,
)


def blank(rules: Rules, totals: Sequence[int], forced: bool, first: int = 0) -> Array:
    """Make an array of one round, with its options and nothing dealt."""
    rounds = np.zeros(1, ROUND)
    r, seats = rounds[0], len(totals)
    r["seats"], r["size"], r["teams"], r["fives"] = seats, rules.hand, rules.teams, rules.fives
    r["award"] = ["others", "difference", "all", "own"].index(rules.award)
    r["capicua"], r["pass_bonus"] = rules.capicua, rules.pass_bonus
    r["by_hands"], r["tie_to_leader"] = rules.block == "hands", rules.block_tie == "leader"
    r["forced"], r["first"], r["last"] = forced, first, (TILES - rules.reserve) * rules.drawing
    r["need"][:seats] = [min(rules.target - total, 10_000) for total in totals]
    r["deal"] = range(TILES)
    return rounds


def code_of(text: str) -> int:
    """Turn a move into the integer that stands for it in the kernel."""
    if not isinstance(move := read_move(text), Lay):
        return STUCK
    return SET.index(move.tile) << 3 | (ENDS.index(move.end) if move.end else LEAD)
