"""The train builder: the best train in a hand of real tiles."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.options import Options
from sobremesa.core.tiles import HIGHEST, Tile, pile_of, read_tiles, texts, tiles_in
from sobremesa.games.mexican_train.bots.planner import as_laid, plan
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.words import _

Goal = Literal["tiles", "points"]

EXACT = 25
"""The largest hand whose search is never cut short."""
PROOF = 1_000_000
"""The steps allowed to the search of a larger hand."""
FIRST = 10_000
"""The goal's weight. It is more than a whole set's tiles or points, so the other only breaks ties."""


class Built(NamedTuple):
    train: list[str]
    """The train as laid, each tile's touching half first."""
    left: list[str]
    best: bool
    """Whether the search proved that no train is better."""
    train_points: int
    left_points: int


def build(written: Sequence[str], start: int, goal: Goal = "tiles", scoring: Options | None = None) -> Built:
    """Find the best train, whatever the tiles' order. Tiles count their pips, or as `scoring` says."""
    if not 0 <= start <= HIGHEST:
        why = _("A train starts from a number between 0 and {highest}, not {number}.", highest=HIGHEST)
        raise BadInput("bad-start", why.filled(number=shown(start)))
    hand = _read_hand(written)
    options = {"blank_side": 0, "double_blank": 0, **(scoring or {})}
    count = partial(points, Rules(**HOUSE_RULES.settle(HOUSE_RULES.rulebook(), 2, options)))

    def worth(tile: Tile) -> int:
        return FIRST + count(tile) if goal == "tiles" else FIRST * count(tile) + 1

    train, _worth, proved = plan(hand, start, worth, proof=PROOF if len(hand) > EXACT else sys.maxsize)
    left = tiles_in(pile_of(hand) - pile_of(train))
    return Built(as_laid(train, start), texts(left), proved, sum(map(count, train)), sum(map(count, left)))


def _read_hand(written: Sequence[str]) -> list[Tile]:
    hand = Counter(read_tiles(written))
    for tile, times in hand.items():
        if times > 1:
            raise BadInput("tile-twice", _("The {tile} is in the hand more than once.", tile=tile))
    return tiles_in(pile_of(hand))
