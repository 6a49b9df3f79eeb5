"""Reading a score sheet, as people keep it, into a pad."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sobremesa.api import find_game
from sobremesa.club.names import read_names
from sobremesa.club.pad import Pad
from sobremesa.club.sheets import absences, columns, layout, players, running, score_list, series, sums
from sobremesa.club.sheets.cells import label, score
from sobremesa.club.sheets.choices import ScoreChoices
from sobremesa.club.sheets.footer import Footer
from sobremesa.club.sheets.grid import Grid
from sobremesa.club.sheets.layout import Layout
from sobremesa.club.sheets.reading import Reading
from sobremesa.club.sheets.resuming import Progress, resumed
from sobremesa.club.sheets.score_list import ScoreList
from sobremesa.club.sheets.table import ScoreTable
from sobremesa.core.errors import BadInput, Refusal
from sobremesa.core.game import SheetClues
from sobremesa.core.moves import Seat
from sobremesa.core.validation import Json
from sobremesa.words import _


@dataclass(frozen=True)
class Sheet:
    pad: Pad
    finished: bool
    """Whether the sheet has no round or score still to come."""
    rulebook: str | None
    options: Json
    """The options, as far as the sheet shows them."""
    progress: Progress
    left_out: list[str]
    """The rows and columns with numbers that do not count, other than those called "Total"."""

    @property
    def winners(self) -> list[Seat]:
        if self.pad.over and self.rulebook:
            return self.pad.winners
        return [seat for seat, place in enumerate(self.pad.places) if place == 1 and self.finished]

    def to_json(self) -> Json:
        pad = self.pad
        starts = [player.start for player in pad.players]
        return {
            "players": [player.name for player in pad.players],
            "scores": pad.scores,
            **({"starts": starts} if any(starts) else {}),
            "totals": pad.totals,
            "winners": self.winners,
        }


def read_sheet(
    content: bytes, game: str, choices: ScoreChoices | None = None, rules: Json | None = None
) -> Sheet:
    """Read a file as a score sheet of `game`. A sheet that a pad exported names its own game instead.

    `rules` are options that hold whatever the sheet shows.
    """
    choices = choices or ScoreChoices()
    return sheet_of(Reading.of(content, choices), game, choices, rules)


def sheet_of(reading: Reading, game: str, choices: ScoreChoices, rules: Json | None = None) -> Sheet:
    reading.running_totals = bool(choices.running_totals)
    found, footer = _find_table(reading)
    table = _read_table(reading, found, may_be_running=choices.running_totals is None and not footer)
    found = table.layout
    game, rulebook = (footer.game, footer.rulebook) if footer else (game, None)
    options = (footer.options if footer else _options(table, game)) | (rules or {})
    everybody_scores = find_game(game).objective(options).lowest_wins
    absences.fill_blanks(table, choices.blanks or (None if everybody_scores else "zero"))
    names = _names(found, reading.grids[reading.worksheet] if footer and found.certain else found.grid)
    said = footer if footer and footer.state and footer.players == len(names) else None
    stays = [absences.stay_of(table, seat, said and said.stay(seat)) for seat in range(len(names))]
    scores = [[cell if isinstance(cell, int) else None for cell in line.cells] for line in table.played]
    progress = footer.progress(len(names), len(scores)) if footer else Progress()
    resume = partial(resumed, game, rulebook, options, names, scores, stays)
    if footer and not footer.state:
        progress = _progress_of_an_older_export(table, resume)
    pad = resume(progress)
    finished = not table.unplayed and 0 < pad.done + pad.tallying == len(scores)
    return Sheet(
        pad, finished and not (footer and footer.state), rulebook, options, progress, _left_out(table)
    )


def _progress_of_an_older_export(table: ScoreTable, resume: Callable[[Progress], Pad]) -> Progress:
    """Work out what a footer with only the options leaves unsaid."""
    progress = Progress()
    if table.rounds and (first := table.rounds[0].label).engine:  # it shows for how many the set was chosen
        engine = f"{first.number}-{first.number}"
        for seats in (None, *range(len(table.starts), 0, -1)):
            with suppress(Refusal):
                if resume(Progress(seats=seats)).briefing_of(0).engine == engine:
                    progress.seats = seats
                    break
    pad = resume(progress)
    if not table.unplayed and 0 < pad.done == len(pad.scores) and not pad.over:
        # It lists no round to come only if its last is still open, or it was cut short.
        progress.tallying = pad.briefing.multiple > 1
        progress.stop_after = None if progress.tallying else pad.done
    return progress


def _read_table(reading: Reading, found: Layout, may_be_running: bool) -> ScoreTable:
    """Read a table down to each round's own scores, marking its cells at each step that could refuse."""
    rows = [row for row in found.body if found.may_be_a_round(row)]
    _mark(reading, found, rows)
    found.refuse_a_rival()
    _mark(reading, found := players.settled(found), rows)
    table = columns.read(found, reading.running_totals)
    starts = [row for row in found.body if found.head(row).kind == "start"]
    _mark(reading, found, [*starts, *(line.row for line in table.rounds)])
    reading.running_totals |= may_be_running and running.are_running_totals(table)
    if reading.running_totals:
        running.to_scores(table)
    else:
        sums.check_columns(table)
    sums.check_rows(table)
    return table


def _mark(reading: Reading, found: Layout, rows: list[int]) -> None:
    if not found.grid.moved:  # a list of scores was marked before it was rearranged
        reading.transposed = found.grid.transposed
        reading.players = "down" if reading.transposed else "across"
        if found.labels is not None:
            reading.labels = {found.grid.cell(row, found.labels) for row in (found.heading, *rows)}
        reading.names = {found.grid.cell(found.heading, column) for column in found.players}
        reading.scores = {found.grid.cell(row, column) for row in rows for column in found.players}


def _find_table(reading: Reading) -> tuple[Layout, Footer | None]:
    """Find the one table of scores among the worksheets, and its footer if it has one."""
    found: dict[int, tuple[Layout | ScoreList, Footer | None]] = {}
    for number, grid in reading.worksheets().items():
        footer = next(filter(None, (Footer.read(cells[min(cells)]) for cells in grid.rows.values())), None)
        if table := (
            (footer and _as_exported(grid, footer, reading))
            or score_list.find(grid, reading.choices)
            or layout.find(grid, reading.choices)
        ):
            found[number] = table, footer
    if not found:
        why = _(
            "No scores were found in it. It needs the players' names, and a row or a column for each round."
        )
        raise BadInput("no-scores", why)
    begun = [
        number
        for number, (each, _footer) in found.items()
        if isinstance(each, ScoreList) or any(map(each.has_scores, each.players))
    ]
    why = _("The worksheets {one} and {other} both have scores.")
    table, footer = found[reading.choose(begun or list(found), why)]
    if isinstance(table, ScoreList):
        reading.players, reading.transposed = "down", False
        reading.names, reading.scores, reading.labels = (
            {table.grid.cell(row, column) for row in table.rows for column in part}
            for part in (table.names, table.scores, [] if table.rounds is None else [table.rounds])
        )
        table = score_list.as_table(table)
    return table, footer


def _as_exported(grid: Grid, footer: Footer, reading: Reading) -> Layout | None:
    """The layout of an export that is where it was written. A player may be called "Total" or "7"."""
    named = [column for column in grid.rows.get(0, ()) if 0 < column <= footer.players]
    as_written = reading.choices.players != "down" and reading.choices.names in ([], ["1"])
    if as_written and named and label(grid.text(0, 0)).kind == "corner":
        return Layout(grid, 0, 0, named, certain=True)
    return None


def _names(found: Layout, grid: Grid) -> list[str]:
    names: list[str] = []
    for column in found.players:
        try:
            names = read_names([*names, grid.text(found.heading, column)])
        except Refusal as error:
            raise found.grid.refusal(found.heading, column, error.code, error.phrase) from None
    return names


def _options(table: ScoreTable, game: str) -> Json:
    """Ask the game which options the sheet shows. Labels that count down, or up from 0, are engines."""
    if not (labels := [line.label for line in table.rounds]):
        return {}
    numbers = [each.number or 0 for each in labels]
    step = series.step_of(numbers)
    are_engines = step < 0 or (step > 0 and numbers[0] == 0) or (len(labels) == 1 and labels[0].engine)
    clues = SheetClues(
        rounds=len(labels),
        all_played=table.rounds[-1].played,
        engines=numbers if are_engines else [],
        below_zero={points for line in table.played for points in line.points if points < 0},
        pairs=_pairs(table),
    )
    return dict(find_game(game).sheet_options(clues))


def _pairs(table: ScoreTable) -> int:
    """The number of pairs, if everybody has the cells of the player opposite, too often for chance."""
    half, rows = len(table.starts) // 2, [line.cells for line in table.played]
    if half < 2 or sum(any(line.points) for line in table.played) < 2:
        return 0
    starts_match = table.starts[:half] == table.starts[half:]
    return half if starts_match and all(row[:half] == row[half:] for row in rows) else 0


def _left_out(table: ScoreTable) -> list[str]:
    found, grid = table.layout, table.layout.grid
    rounds = {line.row for line in table.rounds}
    rows = [
        grid.row_name(row)
        for row in found.body
        if row not in rounds
        and found.head(row).kind not in ("total", "start")
        and any(score(grid.text(row, column)) is not None for column in found.players)
    ]
    others = [
        grid.column_name(column)
        for column in grid.columns
        if column > found.players[0]
        and column not in found.players
        and label(grid.text(found.heading, column)).kind != "total"
        and any(score(grid.text(row, column)) is not None for row in rounds)
    ]
    return [*rows, *others]
