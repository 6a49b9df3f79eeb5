"""The name in a cell of a list, without what people write around it."""

import re

from sobremesa.club.sheets.cells import is_a_time

_BULLET = re.compile(
    r"^(?:#?\d{1,3} ?(?:\.-|[.):]|[-–](?= ))(?!\d)|[•·◦▪●○‣☐☑✓✔]|[-–—*](?: |$)|\[[ x]?\] ) ?"
)
_CONTACT = re.compile(r"[ (<:–-]*(?:[^\s<(@]+@[^\s@]+\.\w+|\+?\(?\d[\d ().-]{5,}\d)[)>]?$")
_VALUE = re.compile(r"[\d\s.,:/$#-]*|yes|no|s[ií]|x|true|false", re.IGNORECASE)
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii)\.?", re.IGNORECASE)


def stripped(text: str) -> str:
    """Strip a name of its bullet and contact details. A code fence, copied from a chat, leaves nothing."""
    return "" if text.startswith("```") else _CONTACT.sub("", _BULLET.sub("", text[:120]))


def is_a_detail(text: str) -> bool:
    """Whether a cell holds a time, a telephone number or an email address."""
    return is_a_time(text) or bool(re.search(r"\d:\d\d", text) or _CONTACT.fullmatch(text[:120]))


def is_a_value(text: str) -> bool:
    """Whether a cell holds a detail, a number, or a yes or no, and so no name."""
    return is_a_detail(text) or bool(_VALUE.fullmatch(stripped(text)))


def possible_names(cells: dict[int, str], numbers: bool = False) -> dict[int, str]:
    """The cells of a row that could be names, by column."""
    words: dict[int, str] = {}
    for column, text in cells.items():
        if words and _SUFFIX.fullmatch(text):
            words[max(words)] += f", {text}"
        elif (name := stripped(text)) and (not is_a_value(text) or (numbers and not is_a_time(text))):
            words[column] = name
    return words
