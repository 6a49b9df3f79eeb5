"""What tiles count, and who wins."""

from collections.abc import Sequence

from sobremesa.core.game import Seat
from sobremesa.core.tiles import Tile
from sobremesa.games.mexican_train.rules import Rules


def points(rules: Rules, tile: Tile) -> int:
    if tile.high == 0:
        return rules.double_blank
    return tile.high + (rules.blank_side if tile.low == 0 else tile.low)


def winners(rules: Rules, scores: Sequence[Sequence[int]]) -> list[Seat]:
    def rank(rounds: Sequence[int]) -> tuple[int, ...]:
        if rules.ties == "shared":
            return (sum(rounds),)
        return sum(rounds), -rounds.count(0), min((score for score in rounds if score > 0), default=0)

    ranks = [rank(column) for column in zip(*scores, strict=True)]
    return [seat for seat, mine in enumerate(ranks) if mine == min(ranks)]
