"""What tiles count, and who wins."""

from collections.abc import Sequence

from sobremesa.core.tiles import Tile
from sobremesa.games.mexican_train.rules import Rules


def points(rules: Rules, tile: Tile) -> int:
    if tile.high == 0:
        return rules.double_blank
    if (rules.doubles_twice and tile.is_double) or (rules.top_double and tile.low == rules.set):
        return 2 * tile.pips
    return tile.high + (rules.blank_side if tile.low == 0 else tile.low)


def rank(rules: Rules, scores: Sequence[int]) -> tuple[int, ...]:
    if rules.ties == "shared":
        return (sum(scores),)
    above_0 = [score for score in scores if score > 0]
    return sum(scores), len(above_0) - len(scores), min(above_0, default=0)
