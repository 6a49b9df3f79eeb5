from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.api import find_game
from sobremesa.cli.common import AsJson, HouseRuleFlags, print_json, print_table, read_options
from sobremesa.core.errors import BadInput, at, shown
from sobremesa.core.files import content_of
from sobremesa.words import _

Way = StrEnum("Way", ["across", "down"])
Blank = StrEnum("Blank", ["zero", "absent", "later"])


def pad(
    file: Annotated[Path, typer.Argument(help="A score sheet, CSV or xlsx.")],
    game: Annotated[str, typer.Option(help="Its game, unless a pad exported it.")] = "mexican-train",
    options: HouseRuleFlags = None,
    players: Annotated[Way | None, typer.Option(help="Which way the names go.")] = None,
    names: Annotated[list[str] | None, typer.Option(help="The names' row or column, such as 2 or B.")] = None,
    skip: Annotated[list[str] | None, typer.Option(help="A row, column or cell to leave out.")] = None,
    keep: Annotated[
        list[str] | None, typer.Option(help="A row or column to count, no matter how it looks.")
    ] = None,
    running_totals: Annotated[bool | None, typer.Option(help="Whether each cell is a total so far.")] = None,
    blanks: Annotated[Blank | None, typer.Option(help="What an empty cell in a played round means.")] = None,
    worksheet: Annotated[int | None, typer.Option(min=1, help="The worksheet to read, from 1.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add up a score sheet, check its totals, and say who won."""
    from pydantic import ValidationError

    from sobremesa.club.sheets.choices import ScoreChoices, as_flag, naming_answers
    from sobremesa.club.sheets.reading import LARGEST_SHEET
    from sobremesa.club.sheets.scores import read_sheet

    find_game(game)
    rules = read_options(options)
    lines = {"names": names or [], "skip": skip or [], "keep": keep or []}
    others = {"players": players, "running_totals": running_totals, "blanks": blanks, "worksheet": worksheet}
    try:
        choices = ScoreChoices.model_validate(lines | others)
    except ValidationError as error:
        first = error.errors()[0]
        why = _("--{flag} takes a row's number or a column's letter, not {value}.")
        raise BadInput("bad-option", why.filled(flag=first["loc"][0], value=shown(first["input"]))) from None
    with at(file), naming_answers(as_flag, " "):
        sheet = read_sheet(content_of(file, LARGEST_SHEET), game, choices, rules)
    if as_json:
        print_json(sheet.to_json() | ({"left_out": sheet.left_out} if sheet.left_out else {}))
        return
    people, starts = [each.name for each in sheet.pad.players], [each.start for each in sheet.pad.players]
    rows: list[list[str | int]] = [["Start", *starts]] if any(starts) else []
    for number, row in enumerate(sheet.pad.scores, 1):
        rows.append([number, *("" if each is None else each for each in row)])
    print_table(["Round", *people], [*rows, ["Total", *sheet.pad.totals]])
    if sheet.left_out:
        left_out = ", ".join(f"{'row' if line.isdecimal() else 'column'} {line}" for line in sheet.left_out)
        print(f"Not counted: {left_out}. Use --keep to count one.")
    winners = " and ".join(people[seat] for seat in sheet.winners)
    print(f"Won by {winners}." if winners else "Not finished.")
