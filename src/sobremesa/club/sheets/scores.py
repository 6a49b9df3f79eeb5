"""Reading a score sheet, as people keep it, into a pad."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from sobremesa.api import find_game
from sobremesa.club.names import read_names
from sobremesa.club.pad import MOST_PLAYERS, Pad, Player
from sobremesa.club.sheets import columns, layout
from sobremesa.club.sheets.cells import label
from sobremesa.club.sheets.columns import RoundRow, ScoreTable
from sobremesa.club.sheets.footer import Footer
from sobremesa.club.sheets.grid import Grid
from sobremesa.club.sheets.layout import Layout
from sobremesa.club.sheets.reading import read_grids
from sobremesa.core.errors import BadInput, shown
from sobremesa.core.moves import Seat
from sobremesa.core.validation import Json
from sobremesa.words import _

_NOT_A_PLAYER = re.compile(r"(?:player|jugador) ?\d+|.*:.*|\S+(?: \S+){3,}", re.IGNORECASE)
"""The heading of a spare column or of a note, if there are no scores under it."""


@dataclass(frozen=True)
class Sheet:
    pad: Pad
    finished: bool
    """Whether the sheet has no round or score still to come."""
    rulebook: str | None
    options: Json
    """The options, as far as the sheet shows them."""

    @property
    def winners(self) -> list[Seat]:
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


def read_sheet(content: bytes, game: str) -> Sheet:
    """Read a file as a score sheet of `game`. A sheet that a pad exported names its own game instead."""
    found, footer = _find_table(read_grids(content))
    found = _with_every_player(found, footer)
    table = columns.read(found, exported=bool(footer))
    options = footer.options if footer else _options(table, game)
    pad = Pad.new(footer.game if footer else game, footer and footer.rulebook, options, _names(found))
    played = [line for line in table.rounds if line.played]
    if pad.objective.lowest_wins:
        _refuse_blanks(table, played)
    if not footer and not table.totals:
        _refuse_running_totals(found, played)
    unplayed = table.rounds[table.rounds.index(played[-1]) + 1 :] if played else table.rounds
    for seat, player in enumerate(pad.players):
        _set_attendance(player, table, seat, played, unplayed)
    pad.fill([[_pad_score(line, seat, table) for seat in pad.seats] for line in played])
    return Sheet(pad, not unplayed and 0 < pad.done == len(played), footer and footer.rulebook, options)


def _find_table(grids: list[Grid]) -> tuple[Layout, Footer | None]:
    """Find the one table of scores among the worksheets, and its footer if it has one."""
    found: list[tuple[Layout, Footer | None]] = []
    for grid in grids:
        footer = next(filter(None, (Footer.read(cells.get(0, "")) for cells in grid.rows.values())), None)
        if footer and label(grid.text(0, 0)).kind == "corner" and grid.text(0, 1):
            # Its players may be called anything, even "Total" or "7".
            found.append(
                (Layout(grid, 0, 0, [at for at in grid.rows[0] if 0 < at <= footer.players]), footer)
            )
        elif table := layout.find(grid):
            found.append((table, footer))
    if not found:
        why = _(
            "No scores were found in it. It needs the players' names, and a row or a column for each round."
        )
        raise BadInput("no-scores", why)
    first, *others = [each for each in found if any(map(each[0].has_scores, each[0].players))] or found
    if others:
        why = _(
            "The worksheets {one} and {other} both hold scores. Save the one that you want as CSV.",
            one=shown(first[0].grid.title),
            other=shown(others[0][0].grid.title),
        )
        raise BadInput("ambiguous", why)
    return first


def _with_every_player(found: Layout, footer: Footer | None) -> Layout:
    """Correct the players' columns, so that no scores are passed over and no note is taken for a player."""
    grid = found.grid
    players: list[int] = []
    begun = any(map(found.has_scores, found.players))
    for column in grid.columns:
        text = grid.text(found.heading, column)
        if column in found.players:
            apart = bool(players) and not grid.text(found.heading, column - 1)
            is_note = apart or _NOT_A_PLAYER.fullmatch(text) or found.has_only_words(column)
            if footer or found.has_scores(column) or not (begun and is_note):
                players.append(column)
        elif column > (-1 if found.labels is None else found.labels) and found.has_scores(column):
            if not text and not found.names_rounds(column):
                raise grid.refusal(
                    found.heading, column, "no-name", _("Whose scores are these? Write a name.")
                )
            if text and label(text).kind in ("round", "other"):
                players.append(column)
    if len(players) > MOST_PLAYERS:
        why = _("A score pad is for 1 to {most} players.", most=MOST_PLAYERS)
        raise grid.refusal(found.heading, players[MOST_PLAYERS], "bad-seats", why)
    return replace(found, players=players)


def _names(found: Layout) -> list[str]:
    names: list[str] = []
    for column in found.players:
        with found.grid.at(found.heading, column):
            names = read_names([*names, found.grid.text(found.heading, column)])
    return names


def _options(table: ScoreTable, game: str) -> Json:
    """Ask the game which options the rounds' labels show. Labels that count down are engines."""
    if not (labels := [line.label for line in table.rounds]):
        return {}
    numbers = [each.number or 0 for each in labels]
    are_engines = layout.step_of(numbers) < 0 or (len(labels) == 1 and labels[0].engine)
    first_engine = numbers[0] if are_engines else None
    return dict(find_game(game).sheet_options(first_engine, len(labels), table.rounds[-1].played))


def _refuse_blanks(table: ScoreTable, played: list[RoundRow]) -> None:
    """Refuse a blank in a played round. Where everybody scores, it may mean 0, absent or not entered."""
    found = table.layout
    for seat, column in enumerate(found.players):
        for line in played:
            if line.cells[seat] is None and not _has_not_joined(line, seat, table):
                why = _(
                    "{name} has no score. Write 0 or a dash for no points, “absent” for a round missed, "
                    "or “?” to fill it in later.",
                    name=shown(found.grid.text(found.heading, column)),
                )
                raise found.grid.refusal(line.row, column, "ambiguous", why)


def _has_not_joined(line: RoundRow, seat: int, table: ScoreTable) -> bool:
    """Whether a latecomer has yet to join in this round: they have a start, and no score so far."""
    so_far = (each.cells[seat] for each in table.rounds if each.row <= line.row)
    return bool(table.starts[seat]) and all(cell in (None, "absent") for cell in so_far)


def _refuse_running_totals(found: Layout, played: list[RoundRow]) -> None:
    """Refuse scores that look like running totals: none ever falls, and in every round one stays the same."""
    steps = [[b - a for a, b in zip(one.points, two.points, strict=True)] for one, two in pairwise(played)]
    if (
        len(steps) > 3
        and all(min(step) == 0 < max(step) for step in steps)
        and all(map(any, zip(*steps, strict=True)))
    ):
        why = _("These look like running totals. Write each round's own scores, or add a row “Total”.")
        raise found.grid.refusal(played[1].row, found.players[0], "ambiguous", why)


def _pad_score(line: RoundRow, seat: int, table: ScoreTable) -> int | None:
    cell = line.cells[seat]
    if cell is None and not _has_not_joined(line, seat, table):
        return 0
    return cell if isinstance(cell, int) else None


def _set_attendance(
    player: Player, table: ScoreTable, seat: int, played: list[RoundRow], unplayed: list[RoundRow]
) -> None:
    """Set the player's starting total, and the rounds in which they joined and left."""
    lines = [*played, *unplayed[:1]]
    there = [
        number
        for number, line in enumerate(lines)
        if line.cells[seat] != "absent" and not (line.played and _has_not_joined(line, seat, table))
    ]
    player.start = table.starts[seat] or 0
    if not there:
        player.left = 0 if lines else None
        return
    player.joined = there[0]
    player.left = there[-1] + 1 if there[-1] + 1 < len(lines) else None
    for number in range(there[0], there[-1]):
        if number not in there:
            why = _("A player can only miss the first rounds or the last. Write a score.")
            raise table.layout.grid.refusal(lines[number].row, table.layout.players[seat], "ambiguous", why)
