"""Shuffling a round's tiles, and reading a deal from a record."""

from sobremesa.core.deals import Deal, dealt, read_deal
from sobremesa.core.game import Standing
from sobremesa.core.seals import Lots
from sobremesa.core.tiles import Tile, double, whole_set
from sobremesa.core.validation import Json
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.match import counted


def _tiles_to_deal(standing: Standing[Deal]) -> list[Tile]:
    rules = Rules(**standing.options)
    tiles = list(whole_set(rules.set))
    if rules.engine == "set-aside":
        tiles.remove(double(rules.engine_of(counted(standing))))
    return tiles


def shuffle(standing: Standing[Deal], lots: Lots) -> Deal:
    seats, size = standing.seats, standing.options["hand"]
    tiles = lots.shuffled(_tiles_to_deal(standing))
    first = (standing.previous.deal.first + 1) % seats if standing.previous else lots.below(seats)
    return dealt(first, tiles, seats, size)


def read(standing: Standing[Deal], data: Json) -> Deal:
    return read_deal(data, _tiles_to_deal(standing), standing.seats, standing.options["hand"])
