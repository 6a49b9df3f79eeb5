"""A table of scores, row by row, as it was written."""

from dataclasses import dataclass, field

from sobremesa.club.sheets.cells import CellScore, Label
from sobremesa.club.sheets.layout import Layout


@dataclass
class RoundRow:
    """The row of one round."""

    row: int
    label: Label
    cells: list[CellScore | None]
    """Each player's cell, or None where it is empty."""
    played: bool

    @property
    def points(self) -> list[int]:
        return [cell if isinstance(cell, int) else 0 for cell in self.cells]


@dataclass
class ScoreTable:
    layout: Layout
    starts: list[int | None]
    rounds: list[RoundRow] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    """The rows of totals and subtotals."""

    @property
    def played(self) -> list[RoundRow]:
        return [line for line in self.rounds if line.played]

    @property
    def unplayed(self) -> list[RoundRow]:
        """The rounds listed after the last one played."""
        last = max((line.row for line in self.played), default=-1)
        return [line for line in self.rounds if line.row > last]

    def running(self) -> list[list[int]]:
        """Each player's total at the start, and after each round."""
        sums = [[start or 0 for start in self.starts]]
        for line in self.rounds:
            sums.append([sum(both) for both in zip(sums[-1], line.points, strict=True)])
        return sums
