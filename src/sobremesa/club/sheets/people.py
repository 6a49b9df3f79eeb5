"""Reading a list of names, as an organiser pastes it or keeps it in a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import islice

from sobremesa.club.names import folded, read_names
from sobremesa.club.sheets.grid import Grid
from sobremesa.club.sheets.reading import read_grids
from sobremesa.core.errors import BadInput, at, placed, shown
from sobremesa.words import Phrase, _

MOST_NAMES = 200

_PEOPLE = "players?|members?|participants?|guests?|jugador(?:a|es|as)?|soci[oa]s?|participantes?|invitados?"
_FULL_NAME = re.compile(
    rf"(?:(?:full|{_PEOPLE})(?: s)? )?names?|{_PEOPLE}"
    rf"|nombres?(?: s| completo| y apellidos?| del? (?:la )?(?:{_PEOPLE}))?"
)
_FIRST_NAME = re.compile("first(?: ?name)?|given name|forename|(?:primer nombre|nombre de pila)")
_LAST_NAME = re.compile(
    "last(?: ?name)?|surname|family name|(?:primer |segundo )?apellidos?(?: s| paterno| materno)?"
)
_BULLET = re.compile(
    r"^(?:#?\d{1,3} ?(?:\.-|[.):]|[-–](?= ))(?!\d)|[•·◦▪●○‣☐☑✓✔]|[-–—*](?: |$)|\[[ x]?\] ) ?"
)
_CONTACT = re.compile(r"[ (<:–-]*(?:[^\s<(@]+@[^\s@]+\.\w+|\+?\(?\d[\d ().-]{5,}\d)[)>]?$")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii)\.?", re.IGNORECASE)

PlacedNames = Iterator[tuple[Phrase, str]]
"""Names, each after its place in the file, which a refusal gives."""


def read_people(content: bytes) -> list[str]:
    grids = read_grids(content)
    grid, *others = [grid for grid in grids if _heading(grid)] or grids
    if others:
        why = _(
            "The worksheets {one} and {other} could both be the list. Copy the names and paste them instead.",
            one=shown(grid.title),
            other=shown(others[0].title),
        )
        raise BadInput("ambiguous", why)
    heading = _heading(grid)
    names: dict[str, str] = {}
    for place, written in _names_under_heading(grid, *heading) if heading else _names_in_list(grid):
        with at(place):
            [name] = read_names([written])
            if folded(name) in names:
                read_names([names[folded(name)], name])
            if len(names) == MOST_NAMES:
                raise BadInput("too-many-names", _("A list may have up to {most} names.", most=MOST_NAMES))
        names[folded(name)] = name
    if not names:
        raise BadInput("no-names", _("There are no names in it."))
    return list(names.values())


def _heading(grid: Grid) -> tuple[int, list[int]] | None:
    """Find the list's heading, if it has one: its row, and the columns that make up a name."""
    found = None
    for row, cells in islice(grid.rows.items(), 10):
        words = {at: " ".join(re.findall(r"[^\W_]+", folded(text))) for at, text in cells.items()}
        whole, first, last = (
            [at for at, word in words.items() if kind.fullmatch(word)]
            for kind in (_FULL_NAME, _FIRST_NAME, _LAST_NAME)
        )
        whole.sort(key=lambda at: not re.search("name|nombre", words[at]))  # "Member" may be a number
        if given := (first or whole if last else whole or first):
            found = row, [given[0], *last]
            if len(cells) > 1:  # alone, "Players" may be a title above the heading
                break
    return found


def _names_under_heading(grid: Grid, heading: int, columns: list[int]) -> PlacedNames:
    for row, cells in grid.rows.items():
        if row > heading and (name := " ".join(cells[at] for at in columns if at in cells)):
            if grid.is_text and len(grid.rows[heading]) == 1 and len(words := _possible_names(cells)) > 1:
                raise _one_or_two(grid, row, words)
            if folded(name).rstrip(":") != "total" and (name := _stripped(name)):
                yield _place(grid, row, columns[0]), name


def _names_in_list(grid: Grid) -> PlacedNames:
    for row, cells in grid.rows.items():
        alone = len(grid.rows) == 1
        words = _possible_names(cells, numbers=alone or len(grid.columns) == 1)
        if len(words) > 1 and not alone:
            raise _one_or_two(grid, row, words)
        for column, name in words.items():
            ends_a_sentence = grid.is_text and len(words) > 1 and column == max(words)
            for each in re.split("(?:^| )(?:and|y|&) ", name) if ends_a_sentence else [name]:
                if each and not each.endswith(":"):
                    yield _place(grid, row, column), each


def _possible_names(cells: dict[int, str], numbers: bool = False) -> dict[int, str]:
    """The cells of a row that could be names, by column."""
    words: dict[int, str] = {}
    for column, text in cells.items():
        if words and _SUFFIX.fullmatch(text):
            words[max(words)] += f", {text}"
        elif (name := _stripped(text)) and (numbers or not re.fullmatch(r"[\d\s.,:/$#-]+", name)):
            words[column] = name
    return words


def _stripped(text: str) -> str:
    """Strip a name of its bullet and contact details. A code fence, copied from a chat, leaves nothing."""
    return "" if text.startswith("```") else _CONTACT.sub("", _BULLET.sub("", text[:120]))


def _one_or_two(grid: Grid, row: int, words: dict[int, str]) -> BadInput:
    (column, one), (_column, other), *_rest = words.items()
    why = _(
        "Are {one} and {other} one person or two? Write one name on each line, with no comma, "
        "or head the columns “Name” and “Last name”.",
        one=shown(one),
        other=shown(other),
    )
    return placed(BadInput("ambiguous", why), _place(grid, row, column))


def _place(grid: Grid, row: int, column: int) -> Phrase:
    return _("line {number}", number=row + 1) if grid.is_text else grid.place(row, column)
