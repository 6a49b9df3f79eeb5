"""What the program says. Every layer makes a `Phrase`; a `Voice` says it once the reader is known."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sobremesa.words.catalogue import translate


@dataclass(frozen=True)
class Phrase:
    """English text with `{holes}`. A hole takes a plain value, a phrase, or a function of the voice."""

    text: str
    values: Mapping[str, object] = field(default_factory=dict)
    many: str | None = None
    count: int = 1

    def __str__(self) -> str:
        return Voice().say(self)

    def filled(self, **values: object) -> Phrase:
        return Phrase(self.text, {**self.values, **values}, self.many, self.count)


def _(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def n_(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """A phrase whose wording depends on `{count}`."""
    return Phrase(one, {"count": count, **values}, many, count)


@dataclass(frozen=True)
class Voice:
    """A reader's language, and what the people and things at the reader's table are called."""

    language: str = "en"
    names: Sequence[str] = ()
    colours: Sequence[str] = ()
    terms: Mapping[str, Phrase] = field(default_factory=dict)
    deck: str = "spanish"
    """The deck in which the reader sees cards: "spanish" or "standard"."""

    def say(self, what: object) -> str:
        if callable(what):
            return self.say(what(self))
        if not isinstance(what, Phrase):
            return str(what)
        text = translate(self.language, what.text, what.many, what.count)
        return text.format_map({hole: self.say(value) for hole, value in what.values.items()})


Late = Callable[[Voice], object]


def player(seat: int) -> Late:
    """The name of whoever sits in `seat`, to fill a phrase's hole."""
    return partial(_player, seat)


def _player(seat: int, voice: Voice) -> object:
    return voice.names[seat] if seat < len(voice.names) else _("seat {seat}", seat=seat)


def term(name: str, usual: Phrase) -> Late:
    """A word that a rulebook may replace with its own, to fill a phrase's hole."""
    return partial(_term, name, usual)


def _term(name: str, usual: Phrase, voice: Voice) -> Phrase:
    return voice.terms.get(name, usual)


def capitalised(what: object) -> Late:
    """Some words with a capital first letter, for the start of a sentence."""
    return partial(_capitalised, what)


def _capitalised(what: object, voice: Voice) -> str:
    text = voice.say(what)
    return text[:1].upper() + text[1:]
