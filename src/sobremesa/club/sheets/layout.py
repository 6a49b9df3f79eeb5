"""Finding the table in a grid: where its names and its rounds are, whichever way round it was kept."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from sobremesa.club.sheets import series
from sobremesa.club.sheets.cells import Label, heads, is_a_time, label, score
from sobremesa.club.sheets.choices import Answer, Choices
from sobremesa.club.sheets.grid import Grid
from sobremesa.core.errors import shown
from sobremesa.words import _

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
    numbered: bool = True
    """Whether the rounds have numbers, so that a row without one is something else."""
    certain: bool = False
    """Whether the columns are known to be players, whatever their names and scores look like."""
    rival: "Layout | None" = None
    """The same table read the other way round, if nothing tells the two apart."""

    def label_of(self, row: int) -> str:
        return "" if self.labels is None else self.grid.text(row, self.labels)

    @cached_property
    def _heads(self) -> dict[int, Label]:
        return {} if self.labels is None else series.labels(self.grid.below(self.heading, self.labels))

    def head(self, row: int) -> Label:
        return self._heads.get(row, label(""))

    @property
    def body(self) -> Iterator[int]:
        return (row for row in self.grid.rows if row > self.heading)

    def may_be_a_round(self, row: int) -> bool:
        if self.grid.keeps_row(row):
            return True
        return self.head(row).kind == "round" if self.numbered else self.head(row).kind != "ignored"

    def has_scores(self, column: int) -> bool:
        """Whether a column has a score in a round."""
        cells = self.grid.below(self.heading, column)
        return any(score(text) is not None and self.may_be_a_round(row) for row, text in cells.items())

    @property
    def plausibility(self) -> int:
        """The evidence for this layout, less the evidence against it."""
        corner = self.label_of(self.heading)
        names = {self.grid.text(self.heading, column) for column in self.players}
        repeats = len(self.players) - len(names)  # such as "Points" under each name
        plausibility = len(names) - 5 * repeats + 3 * (bool(corner) and label(corner).kind == "corner")
        for row in islice(self.body, SEARCH_LIMIT):
            head = self.head(row)
            cells = [text for column in self.players if (text := self.grid.text(row, column))]
            scores = sum(score(text) is not None for text in cells)
            if head.kind in ("round", "total"):
                plausibility += 2 - head.bare + 2 * scores - len(cells)
            elif heads(self.label_of(row)) == "players":
                continue  # such as "Team" beside "Name"
            elif head.kind == "corner" or not self.numbered:
                plausibility += 2 * scores - len(cells)
        return plausibility

    @property
    def signs(self) -> tuple[bool, bool, int]:
        """What shows that the labels are rounds and not players, the strongest sign first."""
        kinds = {label(self.label_of(row)).kind for row in self.body}
        corner = heads(self.label_of(self.heading)) == ("players" if self.grid.transposed else "rounds")
        is_a_list = len(self.players) == 1 and bool(self.label_of(self.heading))  # such as "Who, Pips"
        return "round" in kinds, self.numbered, corner + ("total" in kinds and not is_a_list)

    def refuse_a_rival(self) -> None:
        if self.rival:
            answers = [
                Answer(
                    _("{name} is a player", name=shown(each.grid.text(each.heading, each.players[0]))),
                    {"players": "down" if each.grid.transposed else "across"},
                )
                for each in (self, self.rival)
            ]
            why = _("Are the players across the top, or down the side?")
            raise self.grid.refusal(self.heading, self.players[0], "ambiguous", why, *answers)


def find(grid: Grid, choices: Choices) -> Layout | None:
    """Return the most plausible layout of a table in the grid, if there is any."""
    rows, columns = (set(islice(lines, 2 * SEARCH_LIMIT)) for lines in (grid.rows, grid.columns))
    start = grid.only(lambda row, column: row in rows and column in columns)
    readings = [
        layout
        for way, turned in (("across", start), ("down", start.transpose()))
        if choices.names or choices.players in (None, way)
        for row in islice(turned.rows, SEARCH_LIMIT)
        if not choices.names or turned.row_name(row) in choices.names
        if (layout := _with_heading(turned, row, bool(choices.names))) and _has_rounds(layout)
    ]
    if not readings:
        return None
    best = max(readings, key=lambda layout: layout.plausibility)
    for other in readings:
        turned_over = other.grid.transposed != best.grid.transposed
        if turned_over and (other.heading, other.labels) == (best.labels, best.heading):
            if other.signs == best.signs:
                across, down = (other, best) if best.grid.transposed else (best, other)
                best = replace(across, rival=down)
            elif other.signs > best.signs:
                best = other
            break
    return replace(best, grid=grid.transpose() if best.grid.transposed else grid)


def _has_rounds(layout: Layout) -> bool:
    return any(
        layout.head(row).kind == "round"
        or any(score(layout.grid.text(row, column)) is not None for column in layout.players)
        for row in islice(layout.body, SEARCH_LIMIT)
    )


def _with_heading(grid: Grid, heading: int, chosen: bool) -> Layout | None:
    """The layout in which this row holds the players' names. If it was `chosen`, they may be numbers."""
    kinds = ("name", "round", "other") if chosen else ("name",)
    names = [at for at, text in islice(grid.rows[heading].items(), SEARCH_LIMIT) if label(text).kind in kinds]
    if not names:
        return None
    before = [
        column
        for column in islice(grid.columns, SEARCH_LIMIT)
        if column < names[-1] and not (column in names and grid.keeps_column(column))
    ]
    counts = {column: count for column in before if (count := _count_round_labels(grid, heading, column))}
    labels = max(counts, key=counts.__getitem__, default=None)
    if labels is None:
        filled = [rows for column in names if (rows := set(grid.below(heading, column)))]
        everybody_scores = len(filled) > 1 and filled[0] == filled[1]
        while everybody_scores and not grid.below(heading, names[0]):  # so that is a title
            names.pop(0)
        labels = next((at for at in before if at <= names[0] and _has_free_labels(grid, heading, at)), None)
    players = [column for column in names if labels is None or column > labels]
    return Layout(grid, heading, labels, players, numbered=bool(counts))


def _count_round_labels(grid: Grid, heading: int, column: int) -> int:
    """Count a column's round labels. Plain numbers under a name are scores, unless they count up or down."""
    head = label(grid.text(heading, column))
    below = series.labels(dict(islice(grid.below(heading, column).items(), SEARCH_LIMIT))).values()
    rounds = [each for each in below if each.kind == "round"]
    if head.kind in ("ignored", "total") or 2 * len(rounds) < sum(each.kind == "name" for each in below):
        return 0
    if head.kind == "corner" or 2 * sum(not each.bare for each in rounds) > len(rounds):
        return len(rounds)
    in_most_rows = 2 * len(rounds) >= min(sum(row > heading for row in grid.rows), SEARCH_LIMIT)
    counts = len(rounds) > 2 and in_most_rows and series.step_of([each.number or 0 for each in rounds])
    return len(rounds) if counts else 0


def _has_free_labels(grid: Grid, heading: int, column: int) -> bool:
    """Whether a column names its rows with words or dates. Under a name, one word may be a mistyped score."""
    texts = set(grid.below(heading, column).values())
    words = [text for text in texts if label(text).kind != "other" or is_a_time(text)]
    under_a_name = label(grid.text(heading, column)).kind == "name"
    heads_one_column = grid.transposed and sum(row > heading for row in grid.rows) == 1
    return len(words) > (under_a_name and not heads_one_column) and all(score(text) is None for text in texts)
