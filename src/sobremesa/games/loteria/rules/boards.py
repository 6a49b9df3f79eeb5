"""A board of four by four, and the patterns that win on it."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from sobremesa.core.options import Options
from sobremesa.games.loteria.rules.cards import Card

SIDE = 4
SIZE = SIDE * SIDE

Board = Sequence[Card]
"""A board's cards, row by row."""

Pattern = Sequence[Sequence[int]]
"""The shapes that win, each as its places."""

_DIAGONALS = (0, 5, 10, 15), (3, 6, 9, 12)
_LINES = [
    *(range(row, row + SIDE) for row in range(0, SIZE, SIDE)),
    *(range(column, SIZE, SIDE) for column in range(SIDE)),
    *_DIAGONALS,
]
CORNERS, _CENTRE = (0, 3, 12, 15), (5, 6, 9, 10)

_PATTERNS: dict[str, Pattern] = {
    "line": _LINES,
    "corners": [CORNERS],
    "centre": [_CENTRE],
    "any": [*_LINES, CORNERS, _CENTRE],
    "full": [range(SIZE)],
    "x": [sorted(_DIAGONALS[0] + _DIAGONALS[1])],
    "frame": [[place for place in range(SIZE) if place not in _CENTRE]],
}


def pattern_of(options: Options) -> Pattern:
    return [options["shape"]] if options["pattern"] == "own" else _PATTERNS[options["pattern"]]


class Progress(NamedTuple):
    board: Board
    shape: Sequence[int]
    missing: list[Card]


def nearest(boards: Iterable[Board], pattern: Pattern, covered: Container[Card]) -> Progress:
    """The first of the ways to make the pattern that lack fewest cards."""
    ways = (
        Progress(board, shape, [board[place] for place in shape if board[place] not in covered])
        for board in boards
        for shape in pattern
    )
    return min(ways, key=lambda way: len(way.missing))


def is_complete(boards: Iterable[Board], pattern: Pattern, covered: Container[Card]) -> bool:
    places = ({place for place, card in enumerate(board) if card in covered} for board in boards)
    return any(done.issuperset(shape) for done in places for shape in pattern)
