import re
from string import Formatter

import pytest

from sobremesa.words import Voice, n_
from sobremesa.words.catalogue import LANGUAGES, catalogue
from tools.words import PACKAGE, in_source

TEXTS = [message for message in in_source() if message.id]


def holes(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_text_is_translated_with_the_same_holes(language):
    assert {path.rsplit(".")[-1] for message in TEXTS for path, _line in message.locations} == {
        "py",
        "html",
        "js",
    }
    assert len(catalogue(language)) == len(TEXTS), "run `make words`"
    for message in TEXTS:
        english = [message.id] if isinstance(message.id, str) else list(message.id)
        found = catalogue(language).get(english[0])
        assert found, f"run `make words`, and translate {english}"
        assert all(found.forms), f"translate {english}"
        assert list(map(holes, found.forms)) == list(map(holes, english)), english
        assert found.in_scripts == any(path.endswith(".js") for path, _line in message.locations), english


def test_no_template_has_words_outside_the_catalogue():
    for path in PACKAGE.glob("web/templates/**/*.html"):
        bare = re.sub(r"{{.*?}}|{%.*?%}|<[^>]*>|Sobremesa", "", path.read_text("utf-8"), flags=re.DOTALL)
        assert not re.search("[A-Za-z]", bare), path


def test_plurals_are_right_in_both_languages():
    said = [
        Voice(language).say(n_("{count} tile", "{count} tiles", n))
        for language in LANGUAGES
        for n in (0, 1, 2)
    ]
    assert said == ["0 tiles", "1 tile", "2 tiles", "0 fichas", "1 ficha", "2 fichas"]
