"""How a round ends, and what that is worth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Pile, tiles_in
from sobremesa.games.dominoes.rules import Rules


class Outcome(NamedTuple):
    how: Literal["out", "blocked", "target"]
    by: Seat
    """The seat that made the last move."""
    pips: list[int]
    winners: list[Seat]
    award: int


def pips_in(hand: Pile) -> int:
    return sum(tile.pips for tile in tiles_in(hand))


def lightest_side(rules: Rules, pips: Sequence[int]) -> list[Seat]:
    """The seats of the side that wins a blocked round, or none if sides tie."""
    (fewest, side), (next_fewest, _other), *_rest = sorted(
        (sum(pips[seat] for seat in side), side) for side in rules.sides(len(pips))
    )
    return side if fewest < next_fewest else []


def award(rules: Rules, pips: Sequence[int], winners: Sequence[Seat]) -> int:
    if not winners:
        return 0
    own = sum(pips[seat] for seat in winners)
    others = sum(pips) - own
    points = {"others": others, "difference": max(others - own, 0), "all": others + own}[rules.award]
    return (points + 2) // 5 * 5 if rules.fives else points
