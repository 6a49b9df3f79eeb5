"""Dealing, and the hunt for the engine."""

from dataclasses import dataclass
from itertools import chain

from sobremesa.core.deals import Deal, dealt, read_deal
from sobremesa.core.game import Seat, Standing
from sobremesa.core.seals import Lots
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import Tile, double, whole_set
from sobremesa.games.mexican_train.rules import Rules


def _tiles_to_deal(standing: Standing[Deal]) -> list[Tile]:
    rules = Rules(**standing.options)
    tiles = list(whole_set(rules.set))
    if rules.engine == "set-aside":
        tiles.remove(double(rules.engine_of(len(standing.scores))))
    return tiles


def shuffle(standing: Standing[Deal], lots: Lots) -> Deal:
    seats, size = standing.seats, standing.options["hand"]
    tiles = lots.shuffled(_tiles_to_deal(standing))
    first = (standing.previous.deal.first + 1) % seats if standing.previous else lots.below(seats)
    return dealt(first, tiles, seats, size)


def read(standing: Standing[Deal], data: Json) -> Deal:
    return read_deal(data, _tiles_to_deal(standing), standing.seats, standing.options["hand"])


@dataclass(frozen=True)
class Hunt:
    engine: Tile
    holder: Seat
    drawn: list[int]
    """How many tiles each seat drew."""


def hunt(rules: Rules, wanted: Tile, first: Seat, hands: list[list[Tile]], boneyard: list[Tile]) -> Hunt:
    """Everybody draws, a lap at a time, until somebody holds the engine. It leaves that hand."""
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
