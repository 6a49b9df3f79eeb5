"""Finding the table in a grid: where its names and its rounds are, whichever way round it was kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from sobremesa.club.sheets.cells import label, score
from sobremesa.club.sheets.grid import Grid

SEARCH_LIMIT = 30
"""The number of rows or columns, of those that hold something, within which the table must begin."""


@dataclass(frozen=True)
class Layout:
    """Where a table is. Its grid is transposed if need be, so that players go across and rounds down."""

    grid: Grid
    heading: int
    """The row of the players' names."""
    labels: int | None
    """The column that names the rounds, if there is one."""
    players: list[int]
    """The column of each player."""

    def label_of(self, row: int) -> str:
        return "" if self.labels is None else self.grid.text(row, self.labels)

    @property
    def body(self) -> Iterator[int]:
        return (row for row in self.grid.rows if row > self.heading)

    def has_scores(self, column: int) -> bool:
        """Whether a column has a score. Where rounds have labels, only one in a round counts."""
        return any(
            score(text) is not None and (self.labels is None or label(self.label_of(row)).kind == "round")
            for row, text in self.grid.columns[column].items()
            if row > self.heading
        )

    def has_only_words(self, column: int) -> bool:
        """Whether a column has several cells and no digit. A single word may be a mistyped score."""
        texts = [text for row, text in self.grid.columns[column].items() if row > self.heading]
        return len(texts) > 1 and not any(map(str.isdigit, "".join(texts)))

    def names_rounds(self, column: int) -> bool:
        """Whether a column numbers the rounds, as it may beside another that gives their engines."""
        numbers = [score(text) for row, text in self.grid.columns[column].items() if row > self.heading]
        return column < self.players[0] and bool(step_of([n for n in numbers if isinstance(n, int)]))

    @property
    def plausibility(self) -> int:
        """The evidence for this layout, less the evidence against it."""
        corner = self.label_of(self.heading)
        plausibility = len(self.players) + 3 * (bool(corner) and label(corner).kind == "corner")
        for row in islice(self.body, SEARCH_LIMIT):
            head = label(self.label_of(row))
            cells = [text for column in self.players if (text := self.grid.text(row, column))]
            scores = sum(score(text) is not None for text in cells)
            if head.kind in ("round", "total"):
                plausibility += 2 - head.bare + 2 * scores - len(cells)
            elif head.kind == "corner":
                plausibility += 2 * scores - len(cells)
        return plausibility


def find(grid: Grid) -> Layout | None:
    """Return the most plausible layout of a table in the grid, if there is any."""
    readings = [
        layout
        for way in (grid, grid.transpose())
        for row in islice(way.rows, SEARCH_LIMIT)
        if (layout := _with_heading(way, row)) and _has_rounds(layout)
    ]
    return max(readings, key=lambda layout: layout.plausibility, default=None)


def _has_rounds(layout: Layout) -> bool:
    return any(
        label(layout.label_of(row)).kind == "round"
        or any(score(layout.grid.text(row, column)) is not None for column in layout.players)
        for row in islice(layout.body, SEARCH_LIMIT)
    )


def _with_heading(grid: Grid, heading: int) -> Layout | None:
    """The layout in which this row holds the players' names, if it holds any."""
    names = [
        at for at, text in islice(grid.rows[heading].items(), SEARCH_LIMIT) if label(text).kind == "name"
    ]
    if not names:
        return None
    before = [column for column in islice(grid.columns, SEARCH_LIMIT) if column < names[-1]]
    counts = {column: count for column in before if (count := _count_round_labels(grid, heading, column))}
    labels = max(counts, key=counts.__getitem__, default=None)
    if labels is None:  # a title has no scores under it
        while len(names) > 1 and max(grid.columns[names[0]]) == heading:
            names.pop(0)
    return Layout(grid, heading, labels, [column for column in names if labels is None or column > labels])


def _count_round_labels(grid: Grid, heading: int, column: int) -> int:
    """Count a column's round labels. Plain numbers under a name are scores, unless they count up or down."""
    head = label(grid.text(heading, column))
    below = (label(text) for row, text in grid.columns[column].items() if row > heading)
    rounds = [each for each in islice(below, SEARCH_LIMIT) if each.kind == "round"]
    if head.kind in ("ignored", "total"):
        return 0
    if head.kind == "corner" or 2 * sum(not each.bare for each in rounds) > len(rounds):
        return len(rounds)
    return len(rounds) if len(rounds) > 2 and step_of([each.number or 0 for each in rounds]) else 0


def step_of(numbers: list[int]) -> int:
    """Return 1 if the numbers count up, -1 if they count down, and otherwise 0."""
    steps = {after - before for before, after in pairwise(numbers)}
    return steps.pop() if steps in ({1}, {-1}) else 0
