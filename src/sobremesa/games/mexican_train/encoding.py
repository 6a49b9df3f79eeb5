"""Moves and views as numbers, for programs that learn. docs/writing-bots.md has the layout."""

from sobremesa.core.game import Encoding, flags
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import HIGHEST, texts, whole_set
from sobremesa.games.mexican_train.moves import CALL, CATCHES, DONE, DRAW, MEXICAN, MOST_SEATS, PASS

# A move's place here is its number for ever, so new ones go at the end.
ACTIONS = [
    *map(str, [DRAW, PASS, DONE, CALL, *CATCHES]),
    *(f"{tile}>{train}" for tile in whole_set(HIGHEST) for train in [MEXICAN, *range(MOST_SEATS)]),
]


def observe(view: Json) -> list[float]:
    options, trains = view["options"], view["trains"]
    tiles, numbers = texts(whole_set(options["set"])), range(options["set"] + 1)
    seats = range(len(view["totals"]))
    names = [*map(str, seats), MEXICAN]
    laid = {f"{view['engine']}-{view['engine']}"}.union(*trains.values())
    return [
        *flags(tiles, set(view["hand"])),
        *flags(tiles, laid),
        *(flag for name in names for flag in flags(numbers, [view["ends"][name]])),
        *(bool(trains[name]) for name in names),
        *flags(names, view["open_doubles"]),
        *flags(seats, [view["seat"]]),
        *flags(seats, view["waiting"]),
        *flags(seats, view["markers"]),
        *(size / len(tiles) for size in view["hand_sizes"]),
        *(total / (total + 200) for total in view["totals"]),
        view["boneyard_size"] / len(tiles),
        view["round"] / options["rounds"],
        view["may_chain"],
        view["mexican_waits"],
    ]


ENCODING = Encoding(ACTIONS, observe)
