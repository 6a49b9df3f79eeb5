"""Rows as a file that a spreadsheet opens, with text still text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import Literal

from sobremesa.club.sheets.text import guarded

Form = Literal["csv", "xlsx"]
Rows = Sequence[Sequence[str | int | float | None]]
Pages = Mapping[str, Rows]

_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(pages: Pages, form: Form) -> bytes:
    """`pages` has the rows under each title. In CSV, several go one under another, each below its title."""
    return _csv(pages) if form == "csv" else _xlsx(pages)


def _writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", text)


def _csv(pages: Pages) -> bytes:
    lines: list[Sequence[str | int | float | None]] = []
    for title, rows in pages.items():
        if lines:
            lines.append([])
        lines += [[title], *rows] if len(pages) > 1 else rows
    # Some spreadsheets also split at a semicolon that is not in quotes.
    risky = any(isinstance(cell, str) and re.search("[;\t]", cell) for row in lines for cell in row)
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL).writerows(
        [guarded(_writable(cell)) if isinstance(cell, str) else cell for cell in row] for row in lines
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _xlsx(pages: Pages) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in (pages or {"": []}).items():
        sheet = book.create_sheet(_tab(title))
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                if value is None:
                    continue
                cell = sheet.cell(down, across, _writable(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if len(row) > 1:  # a title may run on over its neighbours
                    column = sheet.column_dimensions[cell.column_letter]
                    column.width = max(column.width, min(len(str(value)) + 2, 42))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _tab(title: str) -> str:
    """As Excel allows it, with room for the number that tells twins apart."""
    return re.sub(r"[\\/?*:\[\]\s]+", " ", _writable(title))[:28].strip("' ") or "Sobremesa"
