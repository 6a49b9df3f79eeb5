"""A board of four by four, and the patterns that win on it."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from sobremesa.games.loteria.rules.cards import Card

SIDE = 4
SIZE = SIDE * SIDE

Board = Sequence[Card]
"""A board's cards, row by row."""

_LINES = [
    *(range(row, row + SIDE) for row in range(0, SIZE, SIDE)),
    *(range(column, SIZE, SIDE) for column in range(SIDE)),
    (0, 5, 10, 15),
    (3, 6, 9, 12),
]
_CORNERS, _CENTRE = (0, 3, 12, 15), (5, 6, 9, 10)

SHAPES: dict[str, Sequence[Sequence[int]]] = {
    "line": _LINES,
    "corners": [_CORNERS],
    "centre": [_CENTRE],
    "any": [*_LINES, _CORNERS, _CENTRE],
    "full": [range(SIZE)],
}
"""For each pattern, the sets of places that make it."""


class Progress(NamedTuple):
    board: Board
    shape: Sequence[int]
    missing: list[Card]


def nearest(boards: Iterable[Board], pattern: str, covered: Container[Card]) -> Progress:
    """The first of the ways to make the pattern that lack fewest cards."""
    ways = (
        Progress(board, shape, [board[place] for place in shape if board[place] not in covered])
        for board in boards
        for shape in SHAPES[pattern]
    )
    return min(ways, key=lambda way: len(way.missing))


def is_complete(boards: Iterable[Board], pattern: str, covered: Container[Card]) -> bool:
    places = ({place for place, card in enumerate(board) if card in covered} for board in boards)
    return any(done.issuperset(shape) for done in places for shape in SHAPES[pattern])
