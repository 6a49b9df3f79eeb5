"""The errors that people and programs are shown."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from sobremesa.words import Phrase, _


class Refusal(Exception):
    """An error that the user is shown. Its `code` is stable, for programs, and its text may change."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase

    def __str__(self) -> str:
        return str(self.phrase)


class IllegalMove(Refusal, ValueError):
    """A move that the rules do not allow now. Raising this means that nothing has changed."""


class BadInput(Refusal, ValueError):
    """A record, an option or a name that cannot be used."""


def no_such_seat(seat: object, kind: type[Refusal] = BadInput) -> Refusal:
    return kind("no-such-seat", _("There is no seat {seat}.", seat=shown(seat)))


def placed(error: Refusal, place: object) -> BadInput:
    return BadInput(error.code, _("{place}: {cause}", place=place, cause=error.phrase))


@contextmanager
def at(place: object) -> Iterator[None]:
    """Say where in somebody's input a refusal arose."""
    try:
        yield
    except Refusal as error:
        raise placed(error, place) from None


def shown(value: object) -> str:
    """Somebody's input, short and on one line, to quote in a message."""
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and abs(value) > 10**40:
        return "…"
    text = json.dumps(value[:60] if isinstance(value, str) else value, ensure_ascii=False, default=repr)
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= 40 else text[:39] + "…"
