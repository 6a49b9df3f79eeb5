"""The hunt for the engine."""

from dataclasses import dataclass
from itertools import chain

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Tile
from sobremesa.games.mexican_train.rules import Rules


@dataclass(frozen=True)
class Hunt:
    engine: Tile
    holder: Seat
    drawn: list[int]
    """How many tiles each seat drew."""


def hunt(rules: Rules, wanted: Tile, first: Seat, hands: list[list[Tile]], boneyard: list[Tile]) -> Hunt:
    """Have everybody draw, a lap at a time, until somebody holds the engine, and take it from that hand."""
    lap = [*range(first, len(hands)), *range(first)]
    drawn = [0] * len(lap)
    any_double = rules.engine == "highest-held"
    while not (held := [t for t in chain(*hands) if t is wanted or (any_double and t.is_double)]):
        for seat in lap[: len(boneyard)]:
            hands[seat].append(boneyard.pop(0))
            drawn[seat] += 1
    engine = max(held, key=lambda tile: tile.high)
    holder = next(seat for seat in lap if engine in hands[seat])
    hands[holder].remove(engine)
    return Hunt(engine, holder, drawn)
