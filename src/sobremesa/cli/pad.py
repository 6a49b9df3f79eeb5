from pathlib import Path
from typing import Annotated

import typer

from sobremesa.api import find_game
from sobremesa.cli.common import AsJson, print_json, print_table
from sobremesa.core.errors import at
from sobremesa.core.files import content_of


def pad(
    file: Annotated[Path, typer.Argument(help="A score sheet, CSV or xlsx.")],
    game: Annotated[str, typer.Option(help="Its game, unless a pad exported it.")] = "mexican-train",
    as_json: AsJson = False,
) -> None:
    """Add up a score sheet, check its totals, and say who won."""
    from sobremesa.club.sheets.reading import LARGEST_SHEET
    from sobremesa.club.sheets.scores import read_sheet

    find_game(game)
    with at(file):
        sheet = read_sheet(content_of(file, LARGEST_SHEET), game)
    if as_json:
        print_json(sheet.to_json())
        return
    names, starts = [each.name for each in sheet.pad.players], [each.start for each in sheet.pad.players]
    rows: list[list[str | int]] = [["Start", *starts]] if any(starts) else []
    for number, row in enumerate(sheet.pad.scores, 1):
        rows.append([number, *("" if each is None else each for each in row)])
    print_table(["Round", *names], [*rows, ["Total", *sheet.pad.totals]])
    winners = " and ".join(names[seat] for seat in sheet.winners)
    print(f"Won by {winners}." if winners else "Not finished.")
