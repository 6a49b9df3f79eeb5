"""Finding the names in a grid: under which heading, and in which columns."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from sobremesa.club.sheets import series
from sobremesa.club.sheets.cells import words_of
from sobremesa.club.sheets.choices import Answer, Unreadable
from sobremesa.club.sheets.grid import Grid
from sobremesa.club.sheets.written_names import is_a_detail, is_a_value, possible_names
from sobremesa.core.errors import shown
from sobremesa.words import Phrase, _

_PEOPLE = (
    "players?|members?|participants?|guests?|attendees?"
    "|jugador(?:a|es|as)?|soci[oa]s?|participantes?|invitad[oa]s?|asistentes?|integrantes?"
)
_YOUR = "(?:(?:.* )?(?:your|tus?|sus?) )?"
_FULL_NAME = re.compile(
    rf"(?:(?:full|{_PEOPLE})(?: s)? )?names?|{_PEOPLE}|who|quien(?:es)?"
    rf"|nombres?(?: s| completo| y apellidos?| del? (?:la )?(?:{_PEOPLE}))?"
)
_FIRST_NAME = re.compile(f"{_YOUR}(?:first(?: ?name)?|given name|forename|primer nombre|nombre de pila)")
_LAST_NAME = re.compile(
    f"{_YOUR}(?:last(?: ?name)?|surname|family name|(?:primer |segundo )?apellidos?(?: s| paterno| materno)?)"
)
_COMPANION = re.compile(
    rf"\b(?:{_PEOPLE}|partners?|spouse|wife|husband|friends?|(?:team ?)?mates?|plus one|anyone"
    r"|parejas?|compañer[oa]s?|acompañantes?|espos[oa]|amig[oa]s?|alguien)(?: s)?(?: names?)?$"
)
_CONTACT = re.compile("phone|tel|telefono|cel|celular|mobile|e ?mail|correo")

Block = list[int]
"""The columns that make up one name, in order."""


class Roster(NamedTuple):
    heading: int | None
    """The row above the names, if there is one."""
    blocks: list[Block]
    """The columns of names. With none and no heading, the names are taken wherever they are."""


def refusal(grid: Grid, row: int, column: int, code: str, why: Phrase, *answers: Answer) -> Unreadable:
    """A refusal that names the line of a text, and the cell of a workbook."""
    if not grid.is_text or grid.transposed:
        return grid.refusal(row, column, code, why, *answers)
    said = _("{place}: {cause}", place=_("line {number}", number=row + 1), cause=why)
    return Unreadable(code, said, grid.cell(row, column), answers)


def says_name(title: str) -> bool:
    return bool(re.search(r"\b(?:names?|nombres?)\b", words_of(title)))


def goes_across(grid: Grid) -> bool:
    """Whether the headings are down the side, such as "Name" above "Phone"."""
    side = [words_of(text) for text in islice(next(iter(grid.columns.values()), {}).values(), 10)]
    return len(grid.columns) > 1 and any(
        (_FULL_NAME.fullmatch(one) or _FIRST_NAME.fullmatch(one))
        and (_CONTACT.fullmatch(other) or _LAST_NAME.fullmatch(other))
        for one, other in pairwise(side)
    )


def named_heading(grid: Grid) -> int | None:
    """The first row whose words say that names are under it."""
    found = None
    for row, cells in islice(grid.rows.items(), 10):
        if headed_blocks(cells) and not grid.keeps_row(row):
            found = row
            if len(cells) > 1:  # alone, "Players" may be a title above the heading
                break
            if len(grid.rows.get(row + 1, ())) == 1 and not headed_blocks(grid.rows[row + 1]):
                break
    return found


def headed_blocks(cells: dict[int, str]) -> list[Block]:
    """The blocks that a heading's words name. A heading that comes again, numbered or not, starts another."""
    numbered = series.members(cells) if len(cells) > 1 else {}
    words = {at: numbered[at][0] if at in numbered else words_of(text) for at, text in cells.items()}
    whole, first, last = (
        [at for at, word in words.items() if kind.fullmatch(word)]
        for kind in (_FULL_NAME, _FIRST_NAME, _LAST_NAME)
    )
    whole.sort(key=lambda at: not says_name(words[at]))  # "Member" may be a number
    if not (given := (first or whole) if last else (whole or first)):
        return []
    starts = [at for at in words if words[at] == words[given[0]]]
    if len(last) % len(starts):
        return [
            [at, *(each for each in last if at < each < end)]
            for at, end in pairwise([*starts, max(cells) + 1])
        ]
    each = len(last) // len(starts)
    return [[at, *last[number * each : (number + 1) * each]] for number, at in enumerate(starts)]


def heading_of(grid: Grid) -> int | None:
    """The row above the names: one that says so, or else the first of a table, if it is unlike the others."""
    if (row := named_heading(grid)) is not None:
        return row
    first = next(iter(grid.rows.items()), (0, {}))
    row, cells = next(((row, cells) for row, cells in grid.rows.items() if len(cells) > 1), first)
    if not cells or grid.keeps_row(row) or any(map(is_a_value, cells.values())):
        return None
    if any(says_name(text) for text in cells.values()):
        return row
    below = [list(grid.below(row, column).values()) for column in cells]
    if len(cells) < 2 or not any(below):
        return None
    one_word_over_full_names = all(
        " " not in title and len(texts) > 1 and all(" " in text for text in texts)
        for title, texts in zip(cells.values(), below, strict=True)
    )
    if (
        one_word_over_full_names
        or _are_groups(cells)
        or any(texts and all(map(is_a_detail, texts)) for texts in below)
    ):
        return row
    over_values = any(texts and all(map(is_a_value, texts)) for texts in below)
    words_apart = all(" " not in text and column + 1 not in grid.columns for column, text in cells.items())
    if over_values or words_apart:
        raise row_or_title(grid, row, min(cells))
    return None


def _are_groups(titles: dict[int, str]) -> bool:
    """Whether a row heads groups of names, as "Table 1, Table 2" and "Team A, Team B" do."""
    stems = {re.sub(r" ?(?:\d+|\b\w)$", "#", words_of(text)) for text in titles.values()}
    return len(titles) > 1 and len(stems) == 1 and stems.pop()[1:].endswith("#")


def person_or_title(grid: Grid, row: int, column: int, keep: list[str], skip: list[str]) -> Unreadable:
    why = _("Is {name} a person, or a title?", name=shown(grid.text(row, column)))
    answers = Answer(_("A person"), {"keep": keep}), Answer(_("A title"), {"skip": skip})
    return refusal(grid, row, column, "ambiguous", why, *answers)


def row_or_title(grid: Grid, row: int, column: int) -> Unreadable:
    return person_or_title(grid, row, column, keep=[grid.row_name(row)], skip=[grid.row_name(row)])


def find(grid: Grid) -> Roster:
    """Find the columns of names, and ask where it could be one column or another."""
    heading = heading_of(grid)
    titles = {} if heading is None else grid.rows[heading]
    body = {
        row: possible_names(cells) for row, cells in grid.rows.items() if heading is None or row > heading
    }
    columns = sorted({column for words in body.values() for column in words})
    if heading is not None and (blocks := headed_blocks(titles)):
        if grid.is_text and len(titles) == 1:  # a comma may have cut a name in two
            for row, words in body.items():
                if len(words) > 1 and max(words) - min(words) < len(words):
                    raise one_or_two(grid, row, words)
        taken = {column for block in blocks for column in block}
        asked_for = [at for at in columns if says_name(titles.get(at, ""))]
        if taken.isdisjoint(columns) and len(asked_for) == 1:  # a form's own "Name" is often left empty
            return Roster(heading, [asked_for])
        if others := [at for at in columns if at not in taken and _may_be_people(grid, heading, at, blocks)]:
            raise _which_columns(grid, heading, [*(block[0] for block in blocks), *others], blocks)
        return Roster(heading, blocks)
    if heading is None and (len(grid.rows) == 1 or all(len(words) < 2 for words in body.values())):
        return Roster(None, [])
    if _are_groups(titles):
        return Roster(heading, [[column] for column in titles])
    if titles:
        columns = [column for column in columns if _all_differ(grid, heading or 0, column)] or columns
        columns = [column for column in columns if says_name(titles.get(column, ""))] or columns
    if len(columns) < 2 or _repeats(grid, columns):
        return Roster(heading, [[column] for column in columns])
    if heading is not None:
        raise _which_columns(grid, heading, columns, [])
    row = next(row for row, words in body.items() if len(words) > 1)
    raise one_or_two(grid, row, body[row])


def _all_differ(grid: Grid, heading: int, column: int) -> bool:
    """Whether most of a column's cells differ, as names do and a form's "Yes" and "No" do not."""
    texts = list(grid.below(heading, column).values())
    return 3 * len(set(texts)) > 2 * len(texts)


def _may_be_people(grid: Grid, heading: int, column: int, blocks: list[Block]) -> bool:
    """Whether words beside the names may be more people, by their heading, their place or their surnames."""
    title, texts = words_of(grid.text(heading, column)), grid.below(heading, column).values()
    names = blocks[0][0]
    if not title:
        apart = column - 1 not in grid.columns and column > names
        return apart and (len(texts) > 1 or len(grid.rows[heading]) == 1)
    if len(blocks[0]) > 1 or not _all_differ(grid, heading, column) or re.search(r"\d", "".join(texts)):
        return False
    if "contact" in title:
        return False
    if (
        _FULL_NAME.fullmatch(title)
        or _COMPANION.search(title)
        or title.startswith(words_of(grid.text(heading, names)))
    ):
        return True
    beside = grid.text(heading, names + 1)
    another_block = column > names + 1 and bool(beside) and grid.text(heading, column + 1) == beside
    surnames = {text.split()[-1] for text in grid.below(heading, names).values() if " " in text}
    return another_block or 2 * sum(text.split()[-1] in surnames for text in texts) > len(texts)


def _repeats(grid: Grid, names: list[int]) -> bool:
    """Whether the columns of `names` are evenly spaced blocks, each with the same columns around it."""
    steps = {after - before for before, after in pairwise(names)}
    first, step = min(grid.columns), steps.pop()
    shapes = {
        tuple(column in grid.columns for column in range(start, start + step))
        for start in range(first, first + step * len(names), step)
    }
    return not steps and step > 1 and len(shapes) == 1 and max(grid.columns) < first + step * len(names)


def _names(grid: Grid, blocks: list[Block]) -> dict[str, list[str]]:
    return {"names": ["+".join(map(grid.column_name, block)) for block in blocks]}


def _which_columns(grid: Grid, heading: int, columns: list[int], known: list[Block]) -> Unreadable:
    blocks = [*known, *([column] for column in columns[len(known) :])]
    answers = [
        Answer(
            _("Only {name}", name=shown(grid.text(heading, each[0][0]) or grid.column_name(each[0][0]))),
            _names(grid, each),
        )
        for each in [*([known] if known else []), *([block] for block in blocks[len(known) :])][:4]
    ]
    everybody = Answer(_("All of them"), _names(grid, blocks))
    why = _("Which column has the names?")
    return grid.refusal(heading, columns[1], "ambiguous", why, *answers, everybody)


def one_or_two(grid: Grid, row: int, words: dict[int, str]) -> Unreadable:
    (first, one), (second, other), *_rest = words.items()
    why = _("Are {one} and {other} one person or two?", one=shown(one), other=shown(other))
    answers = [
        Answer(_("One person: {name}", name=one + " " + other), _names(grid, [[first, second]])),
        Answer(_("One person: {name}", name=other + " " + one), _names(grid, [[second, first]])),
        Answer(_("Two people"), _names(grid, [[column] for column in words])),
        Answer(_("Only {name}", name=shown(one)), _names(grid, [[first]])),
    ]
    return refusal(grid, row, first, "ambiguous", why, *answers)
