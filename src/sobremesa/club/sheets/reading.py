"""Reading a file's bytes as grids. It may be a workbook, or text with commas, semicolons or tabs."""

import csv
import io
import re

from sobremesa.club.sheets import workbook
from sobremesa.club.sheets.escaping import unescaped
from sobremesa.club.sheets.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Cells,
    Grid,
    tidied,
    too_many_cells,
)
from sobremesa.core.errors import BadInput, placed
from sobremesa.core.files import MB, decoded, too_large
from sobremesa.words import _

LARGEST_SHEET = 2 * MB

_SEPARATORS = "\t;,"
"""The separators of cells, the rarest in ordinary writing first."""


def read_grids(content: bytes) -> list[Grid]:
    """Return a grid for each worksheet that is not empty. A text file is one worksheet."""
    if len(content) > LARGEST_SHEET:
        raise too_large(LARGEST_SHEET)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise workbook.unsupported_format()
    grids = workbook.read(content) if content.startswith(b"PK\x03\x04") else [_read_text(decoded(content))]
    if not (grids := [grid for grid in grids if grid.rows]):
        raise BadInput("empty-file", _("The file is empty."))
    return grids


def _read_text(text: str) -> Grid:
    if "\0" in text:
        raise workbook.unsupported_format()
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text).rstrip(_SEPARATORS + " \n\x1a")
    if said := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        text = text[said.end() :]  # a spreadsheet does not count that line either
    separator = said[1] if said else max(_SEPARATORS, key=lambda each: _cells_made(text[:20_000], each))
    rows: Cells = {}
    count = 0
    for number, cells in enumerate(_split(text, separator)):
        if row := {at: tidy for at, cell in enumerate(cells) if cell and (tidy := tidied(unescaped(cell)))}:
            rows[number] = row
            if max(row) >= MOST_COLUMNS or (count := count + len(row)) > MOST_CELLS:
                raise too_many_cells()
    return Grid(rows, is_text=True)


def _cells_made(sample: str, separator: str) -> int:
    """Count the cells that a separator makes, leaving out those that a rarer separator would split again."""
    rarer = _SEPARATORS[: _SEPARATORS.index(separator)]
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    return sum(not any(each in cell.strip() for each in rarer) for row in rows for cell in row)


def _split(text: str, separator: str) -> list[list[str]]:
    if text.count("\n") >= MOST_ROWS:
        raise too_many_cells()
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise too_many_cells() from None
    if rows[-1]:  # the added empty line ended up inside quotation marks
        refusal = BadInput("open-quote", _("A quotation mark is opened and never closed."))
        raise placed(refusal, _("line {number}", number=len(rows)))
    return rows
