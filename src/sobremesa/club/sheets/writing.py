"""Writing rows as a CSV or xlsx file, in which text is never taken for a formula or a date."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from sobremesa.club.sheets.escaping import escaped

FileFormat = Literal["csv", "xlsx"]
Row = Sequence[str | int | float | datetime | None]
Rows = Sequence[Row]
Worksheets = Mapping[str, Rows]
"""Each worksheet's rows, by its title."""

_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(worksheets: Worksheets, file_format: FileFormat) -> bytes:
    """Return the file's bytes. In CSV, several worksheets go one under another, each below its title."""
    return _csv(worksheets) if file_format == "csv" else _xlsx(worksheets)


def _writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", text)


def _csv(worksheets: Worksheets) -> bytes:
    lines: list[Row] = []
    for title, rows in worksheets.items():
        if lines:
            lines.append([])
        lines += [[title], *rows] if len(worksheets) > 1 else rows
    # Some spreadsheets also split at a semicolon that is not in quotes.
    risky = any(isinstance(cell, str) and re.search("[;\t]", cell) for row in lines for cell in row)
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL).writerows(
        [escaped(_writable(cell)) if isinstance(cell, str) else cell for cell in row] for row in lines
    )
    return file.getvalue().encode("utf-8-sig")  # without a byte order mark, Excel garbles accents


def _xlsx(worksheets: Worksheets) -> bytes:
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in (worksheets or {"": []}).items():
        sheet = book.create_sheet(_tab(title))
        widths: dict[int, int] = {}
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                if value is None:
                    continue
                cell = sheet.cell(down, across, _writable(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if len(row) > 1:  # a title may run on over its neighbours
                    widths[across] = max(widths.get(across, 0), len(str(value)) + 2)
        for across, width in widths.items():
            column = sheet.column_dimensions[get_column_letter(across)]
            column.width = max(column.width, min(width, 42))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _tab(title: str) -> str:
    """Make a title into a tab name that Excel allows, with room for a number if two are the same."""
    return re.sub(r"[\\/?*:\[\]\s]+", " ", _writable(title))[:28].strip("' ") or "Sobremesa"
