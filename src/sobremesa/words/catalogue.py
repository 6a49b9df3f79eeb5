"""The translations. They are read from the .po files as they stand, so there is nothing to compile."""

from functools import cache
from importlib import resources
from typing import NamedTuple

LANGUAGES = {"en": "English", "es": "Español"}


class Translation(NamedTuple):
    forms: list[str]
    """The text, or its singular and plural."""
    scripts: frozenset[str]
    """The scripts that use the text."""

    @property
    def in_scripts(self) -> bool:
        return bool(self.scripts)


@cache
def catalogue(language: str) -> dict[str, Translation]:
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    with (resources.files(__package__) / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    return {
        _forms(message.id)[0]: Translation(
            _forms(message.string or ""),
            frozenset(path for path, _line in message.locations if path.endswith(".js")),
        )
        for message in messages
    }


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def translate(language: str, one: str, many: str | None = None, count: int = 1) -> str:
    # English and Spanish both keep the singular for exactly one.
    plural = many is not None and count != 1
    found = catalogue(language).get(one)
    return (found and found.forms[-1 if plural else 0]) or (many if many and plural else one)


def for_scripts(language: str, scripts: set[str]) -> dict[str, list[str]]:
    return {english: found.forms for english, found in catalogue(language).items() if found.scripts & scripts}
