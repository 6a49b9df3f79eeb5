"""Moves and views as numbers, for programs that learn. docs/writing-bots.md has the layout."""

from collections.abc import Iterator

from sobremesa.core.tiles import HIGHEST, texts, whole_set
from sobremesa.games.mexican_train.rules.moves import (
    CALL,
    CATCHES,
    CLOSE,
    DONE,
    DRAW,
    EFFECTS,
    KEEPS,
    MEXICAN,
    MOST_SEATS,
    OPEN,
    PASS,
    WILDS,
)
from sobremesa.games.mexican_train.rules.twists.chicken_foot import TOES
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.encoding import Encoding, flags

# A move's place here is its number for ever, so new ones go at the end.
ACTIONS = [
    *map(str, [DRAW, PASS, DONE, CALL, *CATCHES]),
    *(f"{tile}>{train}" for tile in whole_set(HIGHEST) for train in [MEXICAN, *range(MOST_SEATS)]),
    *map(str, [OPEN, CLOSE, *WILDS.values(), *KEEPS.values()]),
]


def observe(view: View) -> list[float]:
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
        *(_squashed(total, options["out_bonus"] * options["rounds"]) for total in view["totals"]),
        view["boneyard_size"] / len(tiles),
        min(view.get("counted", view["round"]) / options["rounds"], 1),
        view["may_chain"],
        view["mexican_waits"],
        *_twists(view, tiles),
    ]


def _squashed(total: int, most_bonus: int) -> float:
    """Fit a total between 0 and 1, counting from the lowest that it could be."""
    return (total + most_bonus) / (total + most_bonus + 200)


def _twists(view: View, tiles: list[str]) -> Iterator[float]:
    if "feet" in view:
        yield sum(foot["wanted"] for foot in view["feet"]) / TOES
    if "wild" in view:
        yield from flags(EFFECTS, [wild["effect"]] if (wild := view["wild"]) and wild["lasts"] else [])
        yield from flags(tiles, [view["peeked"], view["returned"]])


ENCODING = Encoding(ACTIONS, observe)
