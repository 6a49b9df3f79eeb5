"""Checks on JSON that came from outside."""

import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from sobremesa.core.errors import BadInput, shown
from sobremesa.words import Phrase, _

Json = dict[str, Any]
T = TypeVar("T")

LONGEST_NAME = 200

_KINDS = {
    dict: _("an object"),
    list: _("a list"),
    str: _("text"),
    int: _("a whole number"),
    bool: _("true or false"),
}


def expect(value: object, kind: type[T], what: object) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        why = _("{what} must be {kind}, not {value}.", what=what, kind=_KINDS[kind], value=shown(value))
        raise BadInput("wrong-type", why)
    return value


def required(data: Mapping[str, object], key: str, kind: type[T]) -> T:
    if key not in data:
        raise BadInput("missing-field", _("{what} is missing.", what=shown(key)))
    return expect(data[key], kind, f'"{key}"')


def optional(data: Mapping[str, object], key: str, kind: type[T], default: T) -> T:
    return default if data.get(key) is None else expect(data[key], kind, f'"{key}"')


def read_name(value: object, longest: int = LONGEST_NAME) -> str:
    return read_line(value, _("A name"), longest, "bad-name")


def read_line(value: object, what: Phrase, longest: int, code: str) -> str:
    """What a person typed, tidied to one line."""
    line = " ".join(unicodedata.normalize("NFC", expect(value, str, what)).split())
    if not 0 < len(line) <= longest:
        raise BadInput(code, _("{what} must have 1 to {most} letters.", what=what, most=longest))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
        raise BadInput(code, _("{text} has a letter that cannot be shown.", text=shown(line)))
    return line
