"""A page of a spreadsheet: the text of its cells, and what each cell is called."""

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
"""No name or score is near this, so a longer note is cut."""

Rows = dict[int, dict[int, str]]

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


def tidied(text: str) -> str:
    return " ".join(text[:LONGEST_CELL].translate(_UNSEEN).split())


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
    rows: Rows = field(repr=False)
    """Only the cells that hold something, in order, counted from 0."""
    title: str = ""
    """The worksheet's name, where there are several."""
    plain: bool = False
    """It was text, so it has lines."""
    turned: bool = False
    """Its rows are the file's columns."""

    def text(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")

    @cached_property
    def columns(self) -> Rows:
        columns: Rows = {}
        for row, cells in self.rows.items():
            for column, text in cells.items():
                columns.setdefault(column, {})[row] = text
        return dict(sorted(columns.items()))

    def turn(self) -> "Grid":
        return replace(self, rows=self.columns, turned=not self.turned)

    def cell(self, row: int, column: int) -> str:
        """Such as C7."""
        if self.turned:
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
