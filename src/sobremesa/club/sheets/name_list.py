"""Reading a list of names, as an organiser pastes it or keeps it in a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from sobremesa.club.names import folded, read_names
from sobremesa.club.sheets import roster, series
from sobremesa.club.sheets.cells import label, words_of
from sobremesa.club.sheets.choices import Choices, leave_out
from sobremesa.club.sheets.grid import Grid
from sobremesa.club.sheets.reading import Reading
from sobremesa.club.sheets.roster import Block, Roster
from sobremesa.club.sheets.written_names import possible_names, stripped
from sobremesa.core.errors import BadInput, Refusal
from sobremesa.words import _

MOST_NAMES = 200

_TITLE = re.compile(
    r"(?:guest|player|member|sign ?up) list|(?:.* )?(?:roster|attendance)"
    r"|lista(?: de .*)?|list of .*|asistencia|who (?:s|is) .*"
)


class Written(NamedTuple):
    """A name, and the cells that it is in."""

    row: int
    columns: Block
    name: str


def read_people(content: bytes, choices: Choices | None = None) -> list[str]:
    return people_of(Reading.of(content, choices or Choices()))


def people_of(reading: Reading) -> list[str]:
    grid = _find_list(reading)
    found = _chosen(grid, reading.choices.names) if reading.choices.names else roster.find(grid)
    written = list(_in_list(grid) if found == Roster(None, []) else _in_sections(grid, found))
    written = _without_titles(grid, _without_a_title(grid, found, written))
    reading.names = {grid.cell(row, column) for row, columns, _name in written for column in columns}
    reading.joined = any(len(block) > 1 for block in found.blocks)
    _refuse_names_above(grid, found)
    _refuse_a_footnote(grid, written)
    names: dict[str, str] = {}
    for row, columns, text in written:
        try:
            [name] = read_names([text])
            if folded(name) in names:
                read_names([names[folded(name)], name])
            if len(names) == MOST_NAMES:
                raise BadInput("too-many-names", _("A list can have up to {most} names.", most=MOST_NAMES))
        except Refusal as error:
            cells = [grid.cell(row, column) for column in columns]
            answers = [leave_out(*cells)] if error.code == "name-twice" and len(grid.rows) > 1 else []
            raise roster.refusal(grid, row, columns[0], error.code, error.phrase, *answers) from None
        names[folded(name)] = name
    if not names:
        raise BadInput("no-names", _("There are no names in it."))
    return list(names.values())


def _find_list(reading: Reading) -> Grid:
    """Choose the worksheet, and turn it so that its names go down."""
    grids, choices = reading.worksheets(), reading.choices
    headed = [number for number, grid in grids.items() if roster.named_heading(grid) is not None]
    why = _("The worksheets {one} and {other} could both be the list.")
    grid = grids[reading.choose(headed or list(grids), why)]
    if choices.names:
        reading.transposed = choices.names[0][0].isdecimal()
    else:
        reading.transposed = choices.players == "across" if choices.players else roster.goes_across(grid)
    reading.players = "across" if reading.transposed else "down"
    return grid.transpose() if reading.transposed else grid


def _chosen(grid: Grid, names: list[str]) -> Roster:
    blocks = [
        [column for part in re.split("[+ ]", name) if (column := grid.column_named(part)) is not None]
        for name in dict.fromkeys(names)
    ]
    if not (blocks := [block for block in blocks if block]):
        raise BadInput("no-names", _("There are no names in it."))
    return Roster(roster.heading_of(grid), blocks)


def _in_sections(grid: Grid, found: Roster) -> Iterator[Written]:
    """Yield the names under the heading, and under each repeat of it, where the columns may have moved."""
    heading = {} if found.heading is None else grid.rows[found.heading]
    titles = {words_of(heading[block[0]]) for block in found.blocks if block[0] in heading}
    rows: list[int] = []
    blocks = found.blocks
    for row, cells in grid.rows.items():
        if grid.keeps_row(row):
            rows.append(row)
        elif found.heading is not None and row <= found.heading:
            continue
        elif titles.isdisjoint(map(words_of, cells.values())):
            rows.append(row)
        else:
            if rows[-1:] == [row - 1] and row - 2 not in grid.rows and len(grid.rows[row - 1]) == 1:
                rows.pop()  # the next section's title
            yield from _in_blocks(grid, rows, blocks)
            rows, blocks = [], found.blocks if cells == heading else roster.headed_blocks(cells) or blocks
    yield from _in_blocks(grid, rows, blocks)


def _in_blocks(grid: Grid, rows: list[int], blocks: list[Block]) -> Iterator[Written]:
    for block, row in product(blocks, rows):
        cells = grid.rows[row]
        name = stripped(" ".join(cells[at] for at in block if at in cells))
        if name and not re.fullmatch(r"total:? ?\d*", folded(name)) and not name.endswith(":"):
            yield Written(row, block, name)


def _in_list(grid: Grid) -> Iterator[Written]:
    for row, cells in grid.rows.items():
        words = possible_names(cells, numbers=len(grid.rows) == 1 or len(grid.columns) == 1)
        for column, name in words.items():
            ends_a_sentence = grid.is_text and len(words) > 1 and column == max(words)
            for each in re.split("(?:^| )(?:and|y|&) ", name) if ends_a_sentence else [name]:
                if each and (not each.endswith(":") or grid.keeps_row(row)):
                    yield Written(row, [column], each)


def _without_a_title(grid: Grid, found: Roster, written: list[Written]) -> list[Written]:
    """Drop a first line such as "Guest list". Ask about a long one that an empty line sets apart."""
    if found.heading is not None or len(written) < 3 or grid.keeps_row(written[0].row):
        return written
    (row, columns, text), second, third, *_rest = written
    if row < second.row and _TITLE.fullmatch(words_of(text)):
        return written[1:]
    is_apart = second.row - row > 1 and third.row - second.row == 1
    if is_apart and len(text.split()) > max(2, *(len(each.name.split()) for each in written[1:])):
        raise roster.row_or_title(grid, row, columns[0])
    return written


def _refuse_a_footnote(grid: Grid, written: list[Written]) -> None:
    """Ask about a last line such as "Total paid", or one with a date in it."""
    notes = [each for each in written if re.search(r"^total |\d[-/]\d\d?[-/]\d", folded(each.name))]
    if len(written) > 2 and len(grid.rows) > 1 and notes == written[-1:] and not grid.keeps_row(notes[0].row):
        raise roster.row_or_title(grid, notes[0].row, notes[0].columns[0])


def _without_titles(grid: Grid, written: list[Written]) -> list[Written]:
    """Drop a series that heads groups of names, such as "Table 1" and "Table 2". Ask if it may be people."""
    members = series.members({at: each.name for at, each in enumerate(written)})
    if 0 not in members or grid.keeps_row(written[0].row):
        return written
    stem = members[0][0]
    titles = [at for at, (words, _number) in members.items() if words == stem]
    sizes = [end - at - 1 for at, end in pairwise([*titles, len(written)])]
    if not all(sizes):
        return written
    if label(stem).kind == "name":
        if min(sizes) < 2:
            return written
        rows = [grid.row_name(written[at].row) for at in titles]
        cells = [grid.cell(written[at].row, written[at].columns[0]) for at in titles]
        raise roster.person_or_title(grid, written[0].row, written[0].columns[0], keep=rows, skip=cells)
    return [each for at, each in enumerate(written) if at not in titles]


def _refuse_names_above(grid: Grid, found: Roster) -> None:
    """Ask about several lines above a heading that stands alone, such as "Guests" in the middle of a list."""
    if found.heading is None or len(cells := grid.rows[found.heading]) > 1:
        return
    [(column, title)] = cells.items()
    above = [
        row
        for row in grid.rows
        if row < found.heading
        and column in possible_names(grid.rows[row])
        and not re.search(r"[\d:]", "".join(grid.rows[row].values()))
        and not roster.headed_blocks(grid.rows[row])
        and not grid.keeps_row(row)
    ]
    if len(above) > 1 and not roster.says_name(title):
        rows = [grid.row_name(row) for row in above]
        raise roster.person_or_title(grid, above[0], column, keep=rows, skip=rows)
