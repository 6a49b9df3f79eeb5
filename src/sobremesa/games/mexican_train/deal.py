"""Dealing, and the hunt for the engine."""

from dataclasses import dataclass
from itertools import chain

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.game import Seat, Standing
from sobremesa.core.seals import Lots
from sobremesa.core.shapes import Json, expect, required
from sobremesa.core.tiles import Tile, check_whole, double, read_tiles, texts, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.words import _


@dataclass(frozen=True)
class Deal:
    """As dealt, before any hunt."""

    first: Seat
    hands: list[list[Tile]]
    boneyard: list[Tile]

    def written(self) -> Json:
        return {"first": self.first, "hands": list(map(texts, self.hands)), "boneyard": texts(self.boneyard)}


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
    return Deal(
        first, [tiles[seat * size : (seat + 1) * size] for seat in range(seats)], tiles[seats * size :]
    )


def read(standing: Standing[Deal], data: Json) -> Deal:
    first = required(data, "first", int)
    if first not in range(standing.seats):
        raise BadInput("no-such-seat", _('"first" is {seat}, and there is no such seat.', seat=shown(first)))
    hands = [read_tiles(expect(hand, list, _("A hand"))) for hand in required(data, "hands", list)]
    if len(hands) != standing.seats:
        why = _("There must be a hand for each player: {seats}, not {found}.", seats=standing.seats)
        raise BadInput("wrong-hands", why.filled(found=len(hands)))
    boneyard = read_tiles(required(data, "boneyard", list))
    check_whole([*chain(*hands), *boneyard], _tiles_to_deal(standing))
    for seat, hand in enumerate(hands):
        if len(hand) != standing.options["hand"]:
            why = _("The size of seat {seat}'s hand is {found}, not {size}.", seat=seat, found=len(hand))
            raise BadInput("wrong-hands", why.filled(size=standing.options["hand"]))
    return Deal(first, hands, boneyard)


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
