"""The translations. tools/lint.py checks that the catalogues have every text in the source."""

from importlib import resources
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from sobremesa.words import Voice, n_
from sobremesa.words.catalogue import LANGUAGES, catalogue


def holes(text):
    """The names of a text's placeholders."""
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_text_is_translated_with_the_same_holes(language):
    with (resources.files("sobremesa.words") / f"{language}.po").open("rb") as file:
        texts = [message.id for message in read_po(file) if message.id]
    assert texts
    for text in texts:
        english = [text] if isinstance(text, str) else list(text)
        found = catalogue(language)[english[0]]
        assert all(found.forms), f"translate {english}"
        assert list(map(holes, found.forms)) == list(map(holes, english)), english


def test_plurals_are_right_in_both_languages():
    said = [
        Voice(language).say(n_("{count} tile", "{count} tiles", n))
        for language in LANGUAGES
        for n in (0, 1, 2)
    ]
    assert said == ["0 tiles", "1 tile", "2 tiles", "0 fichas", "1 ficha", "2 fichas"]
