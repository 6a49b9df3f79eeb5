"""Finding the table in a page: where its names and its rounds are, whichever way round it was kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from sobremesa.club.sheets.cells import label, score
from sobremesa.club.sheets.grid import Grid

LOOKED_AT = 30
"""The table must begin within so many rows and columns that hold something."""


@dataclass(frozen=True)
class Layout:
    """The grid is turned if need be, so that players go across and rounds down."""

    grid: Grid
    heading: int
    labels: int | None
    """The column that names the rounds."""
    players: list[int]

    def label_of(self, row: int) -> str:
        return "" if self.labels is None else self.grid.text(row, self.labels)

    @property
    def body(self) -> Iterator[int]:
        return (row for row in self.grid.rows if row > self.heading)

    def has_scores(self, column: int) -> bool:
        """In a round, where rounds are named."""
        return any(
            score(text) is not None and (self.labels is None or label(self.label_of(row)).kind == "round")
            for row, text in self.grid.columns[column].items()
            if row > self.heading
        )

    def has_only_words(self, column: int) -> bool:
        """Two or more, since one may be a slip for a score."""
        texts = [text for row, text in self.grid.columns[column].items() if row > self.heading]
        return len(texts) > 1 and not any(map(str.isdigit, "".join(texts)))

    def names_rounds(self, column: int) -> bool:
        """A sheet may number its rounds in one column and give their engines in another."""
        numbers = [score(text) for row, text in self.grid.columns[column].items() if row > self.heading]
        return column < self.players[0] and bool(counts_on([n for n in numbers if isinstance(n, int)]))

    @property
    def fit(self) -> int:
        """How much speaks for this reading, less what speaks against it."""
        corner = self.label_of(self.heading)
        fit = len(self.players) + 3 * (bool(corner) and label(corner).kind == "corner")
        for row in islice(self.body, LOOKED_AT):
            head = label(self.label_of(row))
            cells = [text for column in self.players if (text := self.grid.text(row, column))]
            scores = sum(score(text) is not None for text in cells)
            if head.kind in ("round", "total"):
                fit += 2 - head.bare + 2 * scores - len(cells)
            elif head.kind == "corner":
                fit += 2 * scores - len(cells)
        return fit


def find(grid: Grid) -> Layout | None:
    readings = [
        layout
        for way in (grid, grid.turn())
        for row in islice(way.rows, LOOKED_AT)
        if (layout := _headed(way, row)) and _has_rounds(layout)
    ]
    return max(readings, key=lambda layout: layout.fit, default=None)


def _has_rounds(layout: Layout) -> bool:
    return any(
        label(layout.label_of(row)).kind == "round"
        or any(score(layout.grid.text(row, column)) is not None for column in layout.players)
        for row in islice(layout.body, LOOKED_AT)
    )


def _headed(grid: Grid, heading: int) -> Layout | None:
    names = [at for at, text in islice(grid.rows[heading].items(), LOOKED_AT) if label(text).kind == "name"]
    if not names:
        return None
    before = [column for column in islice(grid.columns, LOOKED_AT) if column < names[-1]]
    counts = {column: count for column in before if (count := _rounds_named(grid, heading, column))}
    labels = max(counts, key=counts.__getitem__, default=None)
    if labels is None:  # a title has no scores under it
        while len(names) > 1 and max(grid.columns[names[0]]) == heading:
            names.pop(0)
    return Layout(grid, heading, labels, [column for column in names if labels is None or column > labels])


def _rounds_named(grid: Grid, heading: int, column: int) -> int:
    """Plain numbers under what could be a name are scores, unless they count up or down."""
    head = label(grid.text(heading, column))
    below = (label(text) for row, text in grid.columns[column].items() if row > heading)
    rounds = [each for each in islice(below, LOOKED_AT) if each.kind == "round"]
    if head.kind in ("aside", "total"):
        return 0
    if head.kind == "corner" or 2 * sum(not each.bare for each in rounds) > len(rounds):
        return len(rounds)
    return len(rounds) if len(rounds) > 2 and counts_on([each.number or 0 for each in rounds]) else 0


def counts_on(numbers: list[int]) -> int:
    """The step, 1 or -1, or 0 if there is none."""
    steps = {after - before for before, after in pairwise(numbers)}
    return steps.pop() if steps in ({1}, {-1}) else 0
