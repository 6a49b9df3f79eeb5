"""The translations. They are read from the .po files as they stand, so there is nothing to compile."""

from functools import cache
from importlib import resources

LANGUAGES = {"en": "English"}


@cache
def catalogue(language: str) -> dict[str, list[str]]:
    """Each English text with its translation, or with its singular and plural."""
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    with (resources.files(__package__) / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    return {_forms(message.id)[0]: _forms(message.string or "") for message in messages}


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def translate(language: str, one: str, many: str | None = None, count: int = 1) -> str:
    # English and Spanish both keep the singular for exactly one.
    plural = many is not None and count != 1
    english = many if many and plural else one
    forms = catalogue(language).get(one)
    return (forms and forms[-1 if plural else 0]) or english
