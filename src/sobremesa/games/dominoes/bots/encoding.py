"""Moves and views as numbers, for programs that learn. docs/writing-bots.md has the layout."""

from sobremesa.core.tiles import texts
from sobremesa.games.dominoes.rules import SET, TOP
from sobremesa.games.dominoes.rules.moves import DRAW, ENDS, LAYS, PASS, Lay, moves_in
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.encoding import Encoding, flags

# A move's place here is its number for ever, so new ones go at the end.
ACTIONS = list(map(str, [DRAW, PASS, *LAYS.values()]))


def observe(view: View) -> list[float]:
    tiles, numbers, seats = texts(SET), range(TOP + 1), range(len(view["totals"]))
    lays = [(seat, move.tile.text) for seat, move in moves_in(view) if isinstance(move, Lay)]
    laid_by = [{tile for by, tile in lays if by == seat} for seat in seats]
    return [
        *flags(tiles, view["hand"]),
        *(flag for laid in laid_by for flag in flags(tiles, laid)),
        *(flag for end in ENDS for flag in flags(numbers, [view["ends"].get(end)])),
        *(len((view["counted"] or {}).get(end, [])) / 2 for end in ENDS),
        *(flag for lacks in view["lacks"] for flag in flags(numbers, lacks)),
        *flags(seats, [view["seat"]]),
        *flags(seats, view["waiting"]),
        *flags(seats, [view["leader"]]),
        *(size / len(tiles) for size in view["hand_sizes"]),
        *(min(total / view["options"]["target"], 1) for total in view["totals"]),
        view["boneyard_size"] / len(tiles),
    ]


ENCODING = Encoding(ACTIONS, observe)
