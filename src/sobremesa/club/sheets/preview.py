"""A sheet as it was read, for a page to show before anything is made of it."""

from collections.abc import Callable
from itertools import islice

from sobremesa.club.sheets.choices import Unreadable
from sobremesa.club.sheets.reading import Reading
from sobremesa.core.errors import Refusal
from sobremesa.core.validation import Json
from sobremesa.words import Voice

SHOWN_ROWS = 250
SHOWN_COLUMNS = 40
SHOWN_LETTERS = 60


def preview(reading: Reading, read: Callable[[], Json], voice: Voice) -> Json:
    """Give what `read` makes of the sheet, or else its refusal, with the grid and the use of each cell."""
    try:
        found, problem = read(), None
    except Refusal as error:
        found, problem = None, _problem(error, voice)
    sheet = reading.grids[reading.worksheet]
    grid = sheet.transpose() if reading.transposed else sheet
    rows, columns = list(islice(grid.rows, SHOWN_ROWS)), list(islice(grid.columns, SHOWN_COLUMNS))
    uses = {"name": reading.names, "score": reading.scores, "label": reading.labels}

    def cell(row: int, column: int) -> Json:
        name = grid.cell(row, column)
        use = next((use for use, cells in uses.items() if name in cells), None)
        return {"cell": name, "text": grid.text(row, column)[:SHOWN_LETTERS], "use": use}

    return {
        "found": found,
        "problem": problem,
        "worksheets": [each.title for each in reading.grids],
        "worksheet": reading.worksheet + 1,
        "players": reading.players,
        "joined": reading.joined,
        "running_totals": reading.running_totals,
        "rows": [grid.row_name(row) for row in rows],
        "columns": [grid.column_name(column) for column in columns],
        "cells": [[cell(row, column) for column in columns] for row in rows],
        "whole": len(rows) == len(grid.rows) and len(columns) == len(grid.columns),
    }


def _problem(error: Refusal, voice: Voice) -> Json:
    cell, answers = (error.cell, error.answers) if isinstance(error, Unreadable) else ("", ())
    return {
        "code": error.code,
        "detail": voice.say(error.phrase),
        "cell": cell,
        "answers": [{"label": voice.say(label), "choices": choices} for label, choices in answers],
    }
