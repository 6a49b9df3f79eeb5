"""What a table's empty cells mean, and who was there in which rounds."""

from sobremesa.club.sheets.cells import CellScore
from sobremesa.club.sheets.choices import Answer, Blank
from sobremesa.club.sheets.resuming import Stay
from sobremesa.club.sheets.table import ScoreTable
from sobremesa.core.errors import shown
from sobremesa.words import _

_MEANINGS: dict[Blank, CellScore] = {"zero": 0, "absent": "absent", "later": "missing"}


def fill_blanks(table: ScoreTable, meaning: Blank | None) -> None:
    """Give each blank in a played round its `meaning`, or ask for one. A latecomer's first are absences."""
    layout = table.layout
    for seat, column in enumerate(layout.players):
        has_joined = not table.starts[seat]
        for line in table.played:
            if line.cells[seat] is not None:
                has_joined |= line.cells[seat] != "absent"
            elif not has_joined:
                line.cells[seat] = "absent"
            elif meaning:
                line.cells[seat] = _MEANINGS[meaning]
            else:
                name = shown(layout.grid.text(layout.heading, column))
                raise layout.grid.refusal(
                    line.row,
                    column,
                    "ambiguous",
                    _("{name} has no score. What does an empty cell mean?", name=name),
                    Answer(_("No points"), {"blanks": "zero"}),
                    Answer(_("They missed that round"), {"blanks": "absent"}),
                    Answer(_("It will be filled in later"), {"blanks": "later"}),
                )


def stay_of(table: ScoreTable, seat: int, said: Stay | None) -> Stay:
    """The player's start, and the rounds in which they joined and left: as `said`, if the cells agree."""
    lines, start = [*table.played, *table.unplayed[:1]], table.starts[seat] or 0
    there = [number for number, line in enumerate(lines) if line.cells[seat] != "absent"]
    if said and there == list(range(len(lines)))[said.joined : said.left]:
        return Stay(start=start, joined=said.joined, left=said.left)
    if not there:
        return Stay(start=start, left=0 if lines else None)
    for number in range(there[0], there[-1]):
        if number not in there:
            why = _("A player can only miss the first rounds or the last. Enter a score.")
            raise table.layout.grid.refusal(lines[number].row, table.layout.players[seat], "ambiguous", why)
    return Stay(start=start, joined=there[0], left=there[-1] + 1 if there[-1] + 1 < len(lines) else None)
