"""Sheets whose cells hold a total so far, or what is left to go, and not the round's own score."""

from itertools import pairwise
from math import factorial, prod

from sobremesa.club.sheets.cells import is_a_dash, score
from sobremesa.club.sheets.choices import Answer, Unreadable
from sobremesa.club.sheets.table import ScoreTable
from sobremesa.words import Phrase, _

TARGETS = (100, 150, 200, 250, 300, 500)
"""The totals to which games are usually played."""
BONUSES = range(5, 51, 5)
"""What going out may take off a total."""


def are_running_totals(table: ScoreTable) -> bool:
    """Whether a row of totals shows the cells to be running totals. With no such row, ask if they look it."""
    layout, columns = table.layout, _columns(table)
    totals = [[layout.grid.text(row, column) for column in layout.players] for row in table.totals]
    if any(map(any, totals)):
        last = _totals_so_far(table)[-1]
        repeats_the_last = [score(text) or 0 for text in totals[-1]] == last != table.running()[-1]
        may_fall = _has_a_bonus(table)
        return repeats_the_last and (may_fall or all(column == sorted(column) for column in columns))
    if _fall_by_a_bonus(table):
        why = _("These numbers only go down by a bonus. Are they running totals?")
        raise _question(table, why, _("These are running totals"))
    if _rise_steadily(table, columns):
        why = _("These numbers keep rising. Are they running totals?")
        raise _question(table, why, _("These are running totals"))
    if (top := _counted_down_from(table)) and _odds(columns) >= 100:
        why = _("These numbers keep falling. Do they count down from {number}?", number=top)
        raise _question(table, why, _("They count down"))
    return False


def _question(table: ScoreTable, why: Phrase, yes: Phrase) -> Unreadable:
    last = table.played[-1]
    return table.layout.grid.refusal(
        last.row,
        table.layout.players[last.points.index(max(last.points))],
        "ambiguous",
        why,
        Answer(yes, {"running_totals": True}),
        Answer(_("Each is one round's score"), {"running_totals": False}),
    )


def _columns(table: ScoreTable) -> list[list[int]]:
    """Each player's numbers, without blanks and zeros."""
    rounds = [line.points for line in table.played]
    return [[points[seat] for points in rounds if points[seat]] for seat in range(len(table.starts))]


def _steps(columns: list[list[int]]) -> list[int]:
    return [after - before for column in columns for before, after in pairwise(column)]


def _odds(columns: list[list[int]]) -> int:
    """Roughly the odds against scores being in order by chance. A repeated number is rarer still."""
    return int(prod(factorial(len(column)) for column in columns) * 3 ** _steps(columns).count(0))


def _rise_steadily(table: ScoreTable, columns: list[list[int]]) -> bool:
    steps, gaps = _steps(columns), _gaps(table)
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    if falls:
        return rises >= 10 * falls  # a long sheet may have a slip
    if (gaps and 2 * rises <= len(steps)) or len({tuple(line.points) for line in table.played}) < 2:
        return False  # the same stake, won again and again
    if any(len(column) > 1 and column[-1] >= TARGETS[0] for column in columns):
        return True  # one round seldom brings so much
    return _odds(columns) >= (100 if any(text and not is_a_dash(text) for text in gaps) else 6)


def _totals_so_far(table: ScoreTable) -> list[list[int]]:
    """The totals at the start and after each round, if the cells are totals.

    An empty cell or a 0 leaves a total as it was, unless it can have come to 0 in a game with a bonus.
    """
    has_bonus = _has_a_bonus(table)
    rows = [[start or 0 for start in table.starts]]
    for line in table.played:
        rows.append([])
        for column, cell, total in zip(table.layout.players, line.cells, rows[-2], strict=True):
            is_a_0 = cell == 0 and not is_a_dash(table.layout.grid.text(line.row, column))
            came_to_0 = is_a_0 and has_bonus and (total < 0 or total in BONUSES)
            rows[-1].append(cell if isinstance(cell, int) and (cell or came_to_0) else total)
    return rows


def _has_a_bonus(table: ScoreTable) -> bool:
    return any(min(line.points) < 0 for line in table.played) or _drop_alike(table)


def _fall_by_a_bonus(table: ScoreTable) -> bool:
    """Whether the numbers rise, but for drops that could each be a bonus for going out."""
    rounds = [line.points for line in table.played]
    if (lowest := min(map(min, rounds), default=0)) >= 0:
        return _drop_alike(table)
    steps = _steps([list(column) for column in zip(*_totals_so_far(table)[1:], strict=True)])
    drops = {-step for step in steps if step < 0}
    shows_as_it_is = all(min(points) == lowest for points in rounds)  # as in each round's own scores
    return bool(drops) and drops.issubset(BONUSES) and max(steps) > 0 and not shows_as_it_is


def _drop_alike(table: ScoreTable) -> bool:
    """Whether numbers that begin above 0 mostly rise, and only ever drop by the same bonus."""
    columns = [list(column) for column in zip(*(line.points for line in table.played), strict=True)]
    steps = _steps(columns)
    drops = [-step for step in steps if step < 0]
    if len(set(drops)) != 1 or drops[0] not in BONUSES or not all(table.played[0].points):
        return False
    if len(drops) == 1 and not any(step % 5 for step in steps):
        return False  # where all scores are fives, any drop looks like a bonus
    zeros = sum(column.count(0) for column in columns)
    return zeros < len(drops) <= sum(step > 0 for step in steps)


def _gaps(table: ScoreTable) -> list[str]:
    """The cells with no points that come after a player's first points. A total does not go back to 0."""
    layout, played = table.layout, table.played
    return [
        layout.grid.text(line.row, column)
        for seat, column in enumerate(layout.players)
        for number, line in enumerate(played)
        if line.cells[seat] in (None, 0) and any(each.points[seat] for each in played[:number])
    ]


def _counted_down_from(table: ScoreTable) -> int | None:
    """The number from which everybody counts down, if the numbers begin high and only fall."""
    columns = _columns(table)
    steps = _steps(columns)
    if not any(steps) or max(steps) > 0 or 2 * (highest := max(map(max, filter(None, columns)))) < TARGETS[0]:
        return None
    if len(set(table.starts)) == 1 and (start := table.starts[0] or 0) >= highest:
        return start
    return next((target for target in TARGETS if target >= highest), highest)


def to_scores(table: ScoreTable) -> None:
    """Replace each running total by what it adds."""
    if top := _counted_down_from(table):
        _count_up(table, top)
    totals = _totals_so_far(table)
    for seat, start in enumerate(table.starts):
        joined = not start
        for line, (before, after) in zip(table.played, pairwise(totals), strict=True):
            cell = line.cells[seat]
            if isinstance(cell, int) or (cell is None and joined):
                line.cells[seat], joined = after[seat] - before[seat], True


def _count_up(table: ScoreTable, top: int) -> None:
    """Replace what is left of `top` by what has been made. A sheet's only 0, at its end, is nothing left."""
    played = table.played
    zeros = [line for line in played for cell in line.cells if cell == 0]
    table.starts = [None] * len(table.starts)
    if set(played[0].points) == {top}:
        table.rounds.remove(played[0])
    for line in played:
        got_there = zeros == [line] and line is played[-1]
        line.cells = [
            top - cell if isinstance(cell, int) and (cell or got_there) else cell for cell in line.cells
        ]
