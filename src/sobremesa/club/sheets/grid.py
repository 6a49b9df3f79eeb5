"""One worksheet, or one CSV file: the text of its cells, and each cell's name."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase

from sobremesa.core.errors import BadInput, at, placed
from sobremesa.words import Phrase, _

MOST_ROWS = 5000
MOST_COLUMNS = 256
MOST_CELLS = 50_000
LONGEST_CELL = 1000
"""The length at which a cell's text is cut. Only a note can be so long."""

Cells = dict[int, dict[int, str]]
"""The text of cells, by row and then by column."""

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


def tidied(text: str) -> str:
    return " ".join(text[:LONGEST_CELL].translate(_INVISIBLE).split())


def too_many_cells() -> BadInput:
    why = _(
        "It is too large. The limits are {rows} rows, {columns} columns and {cells} cells.",
        rows=MOST_ROWS,
        columns=MOST_COLUMNS,
        cells=MOST_CELLS,
    )
    return BadInput("too-large", why)


@dataclass(frozen=True)
class Grid:
    rows: Cells = field(repr=False)
    """The cells that hold something, in order, counted from 0."""
    title: str = ""
    """The worksheet's name, where there are several."""
    is_text: bool = False
    """Whether the file was text, so that a refusal can name a line."""
    transposed: bool = False
    """Whether `rows` holds the file's columns."""

    def text(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")

    @cached_property
    def columns(self) -> Cells:
        columns: Cells = {}
        for row, cells in self.rows.items():
            for column, text in cells.items():
                columns.setdefault(column, {})[row] = text
        return dict(sorted(columns.items()))

    def transpose(self) -> "Grid":
        return replace(self, rows=self.columns, transposed=not self.transposed)

    def cell(self, row: int, column: int) -> str:
        """A cell's name in the file, such as C7."""
        if self.transposed:
            row, column = column, row
        first, last = divmod(column, 26)
        name = f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{row + 1}"
        return f"{self.title}!{name}" if self.title else name

    def place(self, row: int, column: int) -> Phrase:
        return _("Cell {cell}", cell=self.cell(row, column))

    def at(self, row: int, column: int) -> AbstractContextManager[None]:
        return at(self.place(row, column))

    def refusal(self, row: int, column: int, code: str, why: Phrase) -> BadInput:
        return placed(BadInput(code, why), self.place(row, column))
