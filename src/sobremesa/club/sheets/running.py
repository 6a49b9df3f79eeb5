"""Sheets whose cells hold each player's total so far, and not the round's own score."""

from itertools import pairwise
from math import factorial, prod

from sobremesa.club.sheets.cells import is_a_dash, score
from sobremesa.club.sheets.choices import Answer
from sobremesa.club.sheets.table import ScoreTable
from sobremesa.words import _


def are_running_totals(table: ScoreTable) -> bool:
    """Whether a row of totals shows the cells to be running totals. With no such row, ask if they look it."""
    layout, played = table.layout, table.played
    columns = [
        [points for line in played if (points := line.points[seat])] for seat in range(len(table.starts))
    ]
    totals = [[layout.grid.text(row, column) for column in layout.players] for row in table.totals]
    if any(map(any, totals)):
        last = [column[-1] if column else 0 for column in columns]
        repeats_the_last = [score(text) or 0 for text in totals[-1]] == last != table.running()[-1]
        return repeats_the_last and all(column == sorted(column) for column in columns)
    if _look_like_totals(table, columns):
        raise layout.grid.refusal(
            played[-1].row,
            layout.players[max(range(len(columns)), key=played[-1].points.__getitem__)],
            "ambiguous",
            _("These numbers keep rising. Are they running totals?"),
            Answer(_("These are running totals"), {"running_totals": True}),
            Answer(_("Each is one round's score"), {"running_totals": False}),
        )
    return False


def _look_like_totals(table: ScoreTable, columns: list[list[int]]) -> bool:
    """Whether the `columns`, which have no blanks or zeros, rise more steadily than scores do by chance."""
    steps = [after - before for column in columns for before, after in pairwise(column)]
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    if falls:
        return rises >= 10 * falls  # a long sheet may have a slip
    gaps = _gaps(table)
    if (gaps and 2 * rises < len(steps)) or len({tuple(line.points) for line in table.played}) < 2:
        return False  # the same stake, won again and again
    odds = prod(factorial(len(column)) for column in columns) * 3 ** steps.count(0)
    return bool(odds >= (100 if any(text and not is_a_dash(text) for text in gaps) else 6))


def _gaps(table: ScoreTable) -> list[str]:
    """The cells with no points that come after a player's first points. A total does not go back to 0."""
    layout, played = table.layout, table.played
    return [
        layout.grid.text(line.row, column)
        for seat, column in enumerate(layout.players)
        for number, line in enumerate(played)
        if line.cells[seat] in (None, 0) and any(each.points[seat] for each in played[:number])
    ]


def to_scores(table: ScoreTable) -> None:
    """Replace each running total by what it adds. An empty cell or a 0 adds nothing."""
    for seat, start in enumerate(table.starts):
        total, joined = start or 0, not start
        for line in table.played:
            cell = line.cells[seat]
            if isinstance(cell, int) or (cell is None and joined):
                line.cells[seat], total, joined = (cell or total) - total, cell or total, True
