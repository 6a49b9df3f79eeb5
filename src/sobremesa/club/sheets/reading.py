"""Reading a file's bytes as grids. It may be a workbook, or text with commas, semicolons or tabs."""

import csv
import io
import re
from dataclasses import dataclass, field, replace
from typing import Self

from sobremesa.club.sheets import workbook
from sobremesa.club.sheets.choices import Answer, Choices, Unreadable, Way
from sobremesa.club.sheets.escaping import unescaped
from sobremesa.club.sheets.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Cells,
    Grid,
    letters,
    tidied,
    too_many_cells,
)
from sobremesa.core.errors import BadInput, placed, shown
from sobremesa.core.files import MB, decoded, too_large
from sobremesa.words import Phrase, _

LARGEST_SHEET = 2 * MB

_SEPARATORS = "\t;,"
"""The separators of cells, the rarest in ordinary writing first."""


@dataclass
class Reading:
    """A file being read, and what has been made of it so far. A page shows this even after a refusal."""

    grids: list[Grid]
    choices: Choices
    worksheet: int = 0
    players: Way = "across"
    transposed: bool = False
    """Whether the grid was turned in order to read it."""
    names: set[str] = field(default_factory=set)
    """The cells that hold names."""
    scores: set[str] = field(default_factory=set)
    """The cells that hold the scores which count."""
    labels: set[str] = field(default_factory=set)
    """The cells that name those scores' rounds."""
    running_totals: bool = False
    joined: bool = False
    """Whether a name is made of several cells."""

    @classmethod
    def of(cls, content: bytes, choices: Choices) -> Self:
        grids = read_grids(content)
        if (choices.worksheet or 1) > len(grids):
            why = _("There is no worksheet {number} with anything in it.", number=choices.worksheet)
            raise BadInput("no-worksheet", why)
        way = choices.players or "across"
        return cls(grids, choices, (choices.worksheet or 1) - 1, way, way == "down")

    def worksheets(self) -> dict[int, Grid]:
        """The worksheets that may be meant, by number, each without what the person has left out."""
        numbers = [self.worksheet] if self.choices.worksheet else range(len(self.grids))
        return {number: self._chosen(self.grids[number]) for number in numbers}

    def _chosen(self, grid: Grid) -> Grid:
        skip = set(self.choices.skip)
        left = grid.only(lambda row, at: skip.isdisjoint((str(row + 1), letters(at), grid.cell(row, at))))
        return replace(left.without_invisibles(), kept=set(self.choices.keep))

    def choose(self, numbers: list[int], why: Phrase) -> int:
        """Take the only worksheet among `numbers`. Of several, ask: `why` has `{one}` and `{other}`."""
        self.worksheet = numbers[0]
        if len(numbers) > 1:
            titles = [shown(self.grids[number].title) for number in numbers]
            answers = [
                Answer(_("Read {title}", title=title), {"worksheet": number + 1})
                for number, title in zip(numbers[:4], titles, strict=False)
            ]
            raise Unreadable("ambiguous", why.filled(one=titles[0], other=titles[1]), answers=answers)
        return self.worksheet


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
    said = said or re.match(f'"[^"]*"([{_SEPARATORS}])"', text)  # what is in quotes may be full of others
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
