"""Reading a table whose layout is known. Whatever could mean two things is refused, with its cell."""

import re
from dataclasses import dataclass, field

from sobremesa.club.pad import HIGHEST_SCORE, MOST_ROUNDS
from sobremesa.club.sheets.cells import CellScore, Label, is_a_dash, label, score
from sobremesa.club.sheets.layout import Layout
from sobremesa.core.errors import shown
from sobremesa.words import Phrase, _

FEWEST_DOUBLES = 7
"""The doubles in the smallest set. A long game repeats a round's label, but never sooner than this."""


@dataclass(frozen=True)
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
    totals: dict[int, int] = field(default_factory=dict)
    """The number of rounds above each row of totals, by that row."""

    def running(self) -> list[list[int]]:
        """Each player's total at the start, and after each round."""
        sums = [[start or 0 for start in self.starts]]
        for line in self.rounds:
            sums.append([sum(both) for both in zip(sums[-1], line.points, strict=True)])
        return sums


def read(layout: Layout, exported: bool = False) -> ScoreTable:
    """Read the rounds, starts and totals. In a table that a pad `exported`, a round's label may repeat."""
    grid, table = layout.grid, ScoreTable(layout, [None] * len(layout.players))
    scored = {
        row for row in layout.body if any(score(grid.text(row, at)) is not None for at in layout.players)
    }
    last = max(scored, default=0)
    for row in layout.body:
        text = layout.label_of(row)
        head = label(text)
        if head.kind == "total":
            table.totals[row] = len(table.rounds)
        elif head.kind == "start":
            table.starts = [cell if isinstance(cell, int) else None for cell in _cells(layout, row)]
        elif head.kind == "round":
            if not exported and any(line.label == head for line in table.rounds[1 - FEWEST_DOUBLES :]):
                raise _bad_label(layout, row, _("The round {round} is there twice.", round=shown(text)))
            _add(table, row, head)
        elif head.kind == "ignored" or not (
            row in scored or (row < last and _is_an_unnamed_round(layout, row))
        ):
            continue
        elif not text and row == last and _adds_up(table, row):
            table.totals[row] = len(table.rounds)
        elif layout.labels is None:
            _add(table, row, head)
        else:
            why = _("Are these scores a round? Name it, such as 12 or “Round 1”, or write “Total”.")
            raise _bad_label(layout, row, why)
    _check_totals(table)
    return table


def _is_an_unnamed_round(layout: Layout, row: int) -> bool:
    """Whether a row with no score is a round whose scores are all mistyped, where rounds have no labels."""
    return layout.labels is None and any(layout.grid.text(row, column) for column in layout.players)


def _bad_label(layout: Layout, row: int, why: Phrase) -> Exception:
    return layout.grid.refusal(row, layout.labels or 0, "ambiguous", why)


def _cells(layout: Layout, row: int) -> list[CellScore | None]:
    cells = []
    for column in layout.players:
        cells.append(cell := score(text := layout.grid.text(row, column)))
        if (text and cell is None) or (isinstance(cell, int) and abs(cell) > HIGHEST_SCORE):
            why = _(
                "{text} is not a score. Write a whole number up to {most}, or a dash for 0.",
                text=shown(text),
                most=HIGHEST_SCORE,
            )
            raise layout.grid.refusal(row, column, "not-a-score", why)
    return cells


def _add(table: ScoreTable, row: int, head: Label) -> None:
    layout = table.layout
    if len(table.rounds) == MOST_ROUNDS:
        why = _("A score pad holds up to {most} rounds.", most=MOST_ROUNDS)
        raise layout.grid.refusal(row, layout.players[0], "too-large", why)
    cells = _cells(layout, row)
    ruled_out = len(cells) > 1 and all(is_a_dash(layout.grid.text(row, at)) for at in layout.players)
    played = not ruled_out and any(isinstance(cell, int) for cell in cells)
    table.rounds.append(RoundRow(row, head, cells, played))


def _adds_up(table: ScoreTable, row: int) -> bool:
    """Whether a row holds the totals of the rounds above it, as a last row with no label may."""
    written = [score(table.layout.grid.text(row, column)) for column in table.layout.players]
    return (
        len(table.rounds) > (table.layout.labels is None) and written == table.running()[-1] and any(written)
    )


def _check_totals(table: ScoreTable) -> None:
    """Refuse a total that is wrong.

    A row may sum all rounds, those above it, or those since the last such row. A column may sum its row, or
    the scores so far in the column to its left.
    """
    layout, grid, sums = table.layout, table.layout.grid, table.running()
    since = 0
    for row, above in table.totals.items():
        is_last = row == next(reversed(table.totals))
        for seat, column in enumerate(layout.players):
            so_far, whole = sums[above or -1][seat], sums[-1][seat]
            _check(layout, row, column, so_far, whole, *([] if is_last else [so_far - sums[since][seat]]))
        since = above
    for column, text in grid.rows[layout.heading].items():
        if label(text).kind == "total" and column > layout.players[0] and column not in layout.players:
            left = max(seat for seat, each in enumerate(layout.players) if each < column)
            for number, line in enumerate(table.rounds, 1):
                if line.played:
                    _check(layout, line.row, column, sum(line.points), sums[number][left])


def _check(layout: Layout, row: int, column: int, *right: int) -> None:
    text = layout.grid.text(row, column)
    uncalculated = re.match("=.*[A-Za-z]", text)
    if text and not uncalculated and score(text) not in right:
        why = _("The total says {written}, but the scores add up to {sum}.", written=text[:20], sum=right[0])
        raise layout.grid.refusal(row, column, "wrong-total", why)
